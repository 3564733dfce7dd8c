// Checks a metadata document against a version's key tables.
import {
  formatKeyPath,
  LIMITS,
  memoizeByIdentity,
  findNearestName,
  quoteName,
  formatUnknownName,
  type MetadataMap,
  type MetadataViolation,
  type MetadataValue,
} from "@hsaco/core";
import { HIDDEN_KINDS } from "./hidden-arguments.ts";
import { isMap } from "./maps.ts";
import { findFloatValue, isInteger } from "./scalars.ts";
import { findItemShape, type Key, type Keys, type Schema, type Shape } from "./schema.ts";

/** `assembler` reports only what LLVM's assembler rejects, which has one schema for all versions of a format. */
export type Strictness = "schema" | "assembler";

const POWERS_OF_TWO = Array.from({ length: 65 }, (_, exponent) => 2 ** exponent);

function describeValue(value: MetadataValue): string {
  if (typeof value === "string") return `the string ${quoteName(value)}`;
  if (typeof value === "boolean") return `the boolean ${value}`;
  if (isInteger(value)) return `the integer ${value}`;
  if (value === null) return "nil";
  if (Array.isArray(value)) return value.length > 0 ? "a list" : "empty";
  if (value instanceof Uint8Array) return "binary data";
  return isMap(value) ? "a map" : `the float ${findFloatValue(value)}`;
}

/** A key definition with a fixed set of properties, so that access to it is monomorphic. */
interface PreparedKey extends Pick<Key, "shape" | "default"> {
  readonly kind: Shape["kind"];
  readonly isChecked: boolean;
  readonly isRequired: boolean;
}

interface PreparedTable {
  readonly rowsByName: ReadonlyMap<string, PreparedKey>;
  readonly requiredNames: readonly string[];
}

function prepareTable(keys: Keys, isStrict: boolean): PreparedTable {
  const rows = Object.entries(keys).map(([name, { shape, default: defaultValue, required = false, unchecked }]) => {
    const isChecked = isStrict || !unchecked;
    return [
      name,
      { shape, default: defaultValue, kind: shape.kind, isChecked, isRequired: required && isChecked },
    ] as const;
  });
  return {
    rowsByName: new Map(rows),
    requiredNames: rows.filter(([, { isRequired }]) => isRequired).map(([name]) => name),
  };
}

const getStrictTable = memoizeByIdentity((keys: Keys) => prepareTable(keys, true));
const getLenientTable = memoizeByIdentity((keys: Keys) => prepareTable(keys, false));

/** Accepts the most common values without the general check: strings, and integers from 0 to 255. */
function isTriviallyValid(value: MetadataValue, kind: Shape["kind"]): boolean {
  return typeof value === "number"
    ? kind === "integer" && (value & 0xff) === value
    : kind === "string" && typeof value === "string";
}

class Validator {
  readonly violations: MetadataViolation[] = [];
  readonly #path: (string | number)[] = [];
  readonly #schema: Schema;
  readonly #isStrict: boolean;
  /** The frozen maps and lists that were valid, each with the definition that it was checked against. */
  readonly #validValues = new Map<object, Keys | Shape>();

  constructor(schema: Schema, strictness: Strictness) {
    this.#schema = schema;
    this.#isStrict = strictness === "schema";
  }

  checkMap(map: MetadataMap, keys: Keys): void {
    if (this.#validValues.get(map) === keys || this.violations.length >= LIMITS.metadataProblems) return;
    const previousCount = this.violations.length;
    const { rowsByName, requiredNames } = this.#isStrict ? getStrictTable(keys) : getLenientTable(keys);
    let missingCount = requiredNames.length;
    for (const name in map) {
      const key = rowsByName.get(name);
      const value = map[name];
      if (value === undefined) continue;
      if (key?.isRequired) missingCount--;
      if (key && (value === key.default || !key.isChecked || isTriviallyValid(value, key.kind))) continue;
      this.#path.push(name);
      if (key) this.#checkValue(value, key.shape);
      else this.#reportUnknownKey(name, keys);
      this.#path.pop();
    }
    for (const name of missingCount > 0 ? requiredNames : []) {
      if (map[name] !== undefined) continue;
      this.#path.push(name);
      this.#reportViolation("missing-key", "is required, but missing");
      this.#path.pop();
    }
    if (this.violations.length === previousCount && Object.isFrozen(map)) this.#validValues.set(map, keys);
  }

  #reportViolation(kind: MetadataViolation["kind"], description: string): void {
    this.violations.push({ kind, path: [...this.#path], message: `${formatKeyPath(this.#path)} ${description}` });
  }

  #reportUnknownKey(name: string, keys: Keys): void {
    if (!this.#isStrict) return;
    const suggestion = findNearestName(name, Object.keys(keys));
    this.#reportViolation(
      "unknown-key",
      `is an unknown key${suggestion ? `; did you mean ${quoteName(suggestion)}?` : ""}`,
    );
  }

  #reportMismatch(expected: string, value: MetadataValue): void {
    this.#reportViolation("bad-value", `must be ${expected}, but is ${describeValue(value)}`);
  }

  #checkValue(value: MetadataValue, shape: Shape): void {
    switch (shape.kind) {
      case "string":
        if (typeof value === "string") return;
        return this.#reportMismatch(typeof value === "object" ? "a string" : "a string (in YAML, tag it !str)", value);
      case "boolean":
        return typeof value === "boolean" ? undefined : this.#reportMismatch("true or false", value);
      case "integer":
        return this.#checkInteger(value, shape.bits ?? (this.#isStrict ? 64 : undefined));
      case "flag":
        return this.#checkInteger(value, this.#isStrict ? 1 : undefined);
      case "choice":
        if (typeof value === "string" && shape.spellings[value] === value) return;
        return this.#checkChoice(value, Object.values(shape.spellings));
      case "value-kind":
        if (typeof value === "string" && this.#schema.valueKinds.has(value)) return;
        if (typeof value === "string" && !this.#isStrict && Object.hasOwn(HIDDEN_KINDS, value)) return;
        return this.#checkChoice(value, [...this.#schema.valueKinds]);
      case "group":
        return isMap(value) ? this.checkMap(value, shape.keys) : this.#reportMismatch("a map", value);
      case "list":
      case "entries":
        return Array.isArray(value) ? this.#checkList(value, shape) : this.#reportMismatch("a list", value);
    }
  }

  #checkInteger(value: MetadataValue, bits: number | undefined): void {
    if (!isInteger(value)) this.#reportMismatch("an integer", value);
    else if (bits !== undefined && (value < 0 || value >= POWERS_OF_TWO[bits]!)) {
      this.#reportMismatch(`from 0 to ${2n ** BigInt(bits) - 1n}`, value);
    }
  }

  #checkChoice(value: MetadataValue, choices: readonly (string | number)[]): void {
    if (choices.includes(value as string)) return;
    if (typeof value !== "string") this.#reportMismatch(`one of ${choices.join(", ")}`, value);
    else this.#reportViolation("bad-value", `has an ${formatUnknownName("value", value, choices.map(String))}`);
  }

  #checkList(list: readonly MetadataValue[], shape: Shape): void {
    if (this.#validValues.get(list) === shape) return;
    const previousCount = this.violations.length;
    if (shape.kind === "list" && shape.length !== undefined && list.length !== shape.length) {
      this.#reportViolation("bad-value", `must have ${shape.length} items, but has ${list.length}`);
    }
    const itemShape = findItemShape(shape, this.#schema)!;
    for (let index = 0; index < list.length; index++) {
      this.#path.push(index);
      this.#checkValue(list[index]!, itemShape);
      this.#path.pop();
    }
    if (this.violations.length === previousCount && Object.isFrozen(list)) this.#validValues.set(list, shape);
  }
}

/** Each message starts with the path of its key. To check a nested map, pass its table as `keys`. */
export function validateDocument(
  document: MetadataMap,
  schema: Schema,
  strictness: Strictness,
  keys: Keys = schema.root,
): MetadataViolation[] {
  const validator = new Validator(schema, strictness);
  validator.checkMap(document, keys);
  return validator.violations;
}
