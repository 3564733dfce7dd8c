import type { Random } from "@hsaco/testing/random";
import { BOUNDARY_NAMES, BOUNDARY_NUMBERS } from "./boundary-values.ts";

type Parent = Record<string, unknown>;

const isParent = (value: unknown): value is Parent =>
  typeof value === "object" && value !== null && !(value instanceof Uint8Array);

function collectSlots(parent: Parent, slots: [Parent, string][] = []): [Parent, string][] {
  for (const [key, value] of Object.entries(parent)) {
    slots.push([parent, key]);
    if (isParent(value)) collectSlots(value, slots);
  }
  return slots;
}

function cloneTree(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(cloneTree);
  return isParent(value)
    ? Object.fromEntries(Object.entries(value).map(([key, item]) => [key, cloneTree(item)]))
    : value;
}

function pickBoundaryNumber(random: Random): number {
  return random.nextBoolean(0.3) ? random.nextInteger(0, 300) : Number(random.pick(BOUNDARY_NUMBERS));
}

/** Returns a copy of a document that is still well formed, but has values that are missing, extreme or of another type. */
export function mutateTree<Tree extends object>(sample: Tree, random: Random): Tree {
  const tree = cloneTree(sample) as Parent;
  const slots = collectSlots(tree);
  do {
    const [parent, key] = random.pick(slots);
    const [sourceParent, sourceKey] = random.pick(slots);
    const oldValue = parent[key];
    const kind = random.nextInteger(0, 7);
    if (kind === 0 && Array.isArray(parent)) parent.splice(Number(key), 1);
    else if (kind === 0) Reflect.deleteProperty(parent, key);
    else if (kind === 1 && Array.isArray(parent)) parent.push(cloneTree(oldValue) ?? null);
    else if (kind === 1)
      parent[Array.isArray(sourceParent) ? key : sourceKey] = cloneTree(sourceParent[sourceKey]) ?? null;
    else if (Array.isArray(parent) && Number(key) >= parent.length) continue;
    else if (kind === 2) parent[key] = random.pick([null, true, 0.5, [], {}, [null], [[]], [{}], "x", 1]);
    else if (typeof oldValue === "number") parent[key] = pickBoundaryNumber(random);
    else if (typeof oldValue === "boolean") parent[key] = !oldValue;
    else if (typeof oldValue === "string" && kind < 5) parent[key] = random.pick(BOUNDARY_NAMES);
    else parent[key] = cloneTree(sourceParent[sourceKey]) ?? null;
  } while (random.nextBoolean(0.5));
  return tree as Tree;
}
