// Random accesses against direct models. Masks that include lane 0 take the fast paths, and the others the plain ones.

import { HsacoError } from "@hsaco/core";
import { Random, TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { expect, test } from "vitest";
import { createSequence, runAssembly } from "./run-assembly.ts";

const LANE_COUNT = 32;
const WIDTH_SUFFIXES = new Map([
  [1, "b8"],
  [2, "b16"],
  [4, "b32"],
  [8, "b64"],
  [12, "b96"],
  [16, "b128"],
]);

const formatData = (size: number): string => `v[4:${3 + Math.ceil(size / 4)}]`;
const listLanes = (mask: number): number[] =>
  createSequence(LANE_COUNT, (lane) => lane).filter((lane) => (mask >>> lane) & 1);

function generateMask(random: Random): number {
  return random.nextBoolean(0.6) ? 2 ** random.pick([1, 3, 32]) - 1 : ((random.nextUint32() | 2) & ~1) >>> 0;
}

/** Returns the rule of the run's fault, if it has one. */
function findFaultRule(run: Promise<void>): Promise<string | undefined> {
  return run.then(
    () => undefined,
    (error: unknown) =>
      error instanceof HsacoError ? (error.diagnostics[0]!.rule ?? error.message) : Promise.reject(error),
  );
}

test("every kind of load returns the bytes at its address, or faults exactly if one is outside", async () => {
  const random = new Random(TEST_SEED);
  for (let count = 0; count < 60 * TEST_SCALE; count++) {
    const [size, mask, offset] = [random.pick([4, 8, 12, 16]), generateMask(random), random.nextInteger(0, 16)];
    const [suffix, data] = [WIDTH_SUFFIXES.get(size)!, formatData(size)];
    const input = random.nextBytes(128);
    const addresses = Int32Array.from(createSequence(LANE_COUNT, () => random.nextInteger(0, 128 - size - offset)));
    if (random.nextBoolean(0.3)) addresses[random.pick(listLanes(mask))] = 129 - size - offset;
    const load = random.pick([
      `global_load_${suffix} ${data}, v4, s[20:21]`,
      `v_add_nc_u32 v4, s20, v4\nv_mov_b32 v5, s21\nflat_load_${suffix} ${data}, v[4:5]`,
      `s_mov_b32 s22, 4096\ns_mov_b32 s23, 0x31014000\nbuffer_load_${suffix} ${data}, v4, s[20:23], 0 offen`,
      `ds_load_${suffix} ${data}, v4`,
    ]);
    const body = `global_load_b32 v4, v1, s[20:21]
      ds_store_b32 v1, v4
      global_load_b32 v4, v1, s[22:23]
      s_mov_b32 exec_lo, ${mask}
      ${load} offset:${offset}
      v_lshlrev_b32 v1, 4, v0
      global_store_${suffix} v1, ${data}, s[24:25]`;
    const [out, expected] = [new Uint8Array(16 * LANE_COUNT), new Uint8Array(16 * LANE_COUNT)];
    const rule = await findFaultRule(
      runAssembly("gfx1100", body, { input, addresses, out }, { properties: { resources: { lds: 128 } } }),
    );
    const isInside = listLanes(mask).every((lane) => addresses[lane]! + offset + size <= 128);
    for (const lane of isInside ? listLanes(mask) : [])
      expected.set(input.subarray(addresses[lane]! + offset).subarray(0, size), 16 * lane);
    expect({ rule, out }, body).toEqual({ rule: isInside ? undefined : "out-of-bounds", out: expected });
  }
});

interface LdsAccess {
  readonly wave: number;
  readonly kind: "load" | "store" | "atomic";
  readonly bytes: ReadonlySet<number>;
  readonly text: string;
}

/** Each store writes bytes of the value `id`, so that it changes every byte that it writes. An atomic adds 0. */
function generateAccess(random: Random, id: number): LdsAccess {
  const [wave, mask] = [random.nextInteger(0, 2), generateMask(random)];
  const kind = random.pick(["load", "load", "load", "store", "store", "atomic"] as const);
  const size = kind === "atomic" ? 4 : random.pick([1, 2, 4, 4, 8, 16]);
  const [stride, offset] = [size * random.nextInteger(0, 1), size * random.nextInteger(0, 384 / size)];
  const distance = kind === "load" && size === 4 && random.nextBoolean(0.5) ? 4 * random.nextInteger(1, 60) : 0;
  const instruction = {
    store: `ds_store_${WIDTH_SUFFIXES.get(size)} v2, ${formatData(size)}`,
    atomic: "v_mov_b32 v4, 0\nds_add_u32 v2, v4",
    load: distance
      ? `ds_load_2addr_b32 v[4:5], v2 offset1:${distance / 4}`
      : `ds_load_${WIDTH_SUFFIXES.get(size)!.replace(/b(8|16)/, "u$1")} ${formatData(size)}, v2`,
  }[kind];
  const text = `s_cmp_eq_u32 s30, ${wave}
    s_cselect_b32 exec_lo, ${mask}, 0
    v_mad_u32_u24 v2, v3, ${stride}, ${offset}
    ${[4, 5, 6, 7].map((register) => `v_mov_b32 v${register}, ${id * 0x01010101}`).join("\n")}
    ${instruction}`;
  const starts = listLanes(mask).flatMap((lane) => [offset + lane * stride, offset + lane * stride + distance]);
  return {
    wave,
    kind,
    text,
    bytes: new Set(starts.flatMap((start) => createSequence(size, (byte) => start + byte))),
  };
}

test("a race is reported exactly if two waves access a byte between two barriers, unless both load or both are atomic", async () => {
  const random = new Random(TEST_SEED);
  const outcomes = new Set<boolean>();
  for (let count = 0; count < 120 * TEST_SCALE; count++) {
    const epochs = random.generateList(1, 3, (epoch) =>
      random.generateList(1, 5, (index) => generateAccess(random, 1 + 8 * epoch + index)),
    );
    const isConflict = (a: LdsAccess, b: LdsAccess): boolean =>
      a.wave !== b.wave && (a.kind === "store" || a.kind !== b.kind) && !a.bytes.isDisjointFrom(b.bytes);
    const hasRace = epochs.some((accesses) => accesses.some((a) => accesses.some((b) => isConflict(a, b))));
    const code = epochs.map((accesses) => accesses.map(({ text }) => text).join("\n")).join("\ns_barrier\n");
    const body = `v_readfirstlane_b32 s30, v0\ns_lshr_b32 s30, s30, 5\nv_and_b32 v3, 31, v0\n${code}`;
    const options = { grid: 192, workgroupSize: 96, properties: { resources: { lds: 1024 } } };
    expect(await findFaultRule(runAssembly("gfx1100", body, {}, options)), body).toBe(hasRace ? "lds-race" : undefined);
    outcomes.add(hasRace);
  }
  expect(outcomes.size).toBe(2);
});

test("the fast path of atomic addition equals the subtraction of the negated data", async () => {
  const random = new Random(TEST_SEED);
  const data = Int32Array.from(createSequence(LANE_COUNT, () => random.nextUint32()));
  const mask = generateMask(random);
  const runAtomic = async (operation: string, values: Int32Array): Promise<Int32Array[]> => {
    const sums = new Int32Array(4);
    const body = `global_load_b32 v2, v1, s[20:21]
      v_and_b32 v3, 12, v1
      s_mov_b32 exec_lo, ${mask}
      global_atomic_${operation}_u32 v2, v3, v2, s[22:23] glc
      global_store_b32 v1, v2, s[20:21]`;
    await runAssembly("gfx1100", body, { values, sums });
    return [sums, values.filter((_, lane) => (mask >>> lane) & 1)];
  };
  const negatedData = data.map((value) => -value);
  expect(await runAtomic("add", data)).toEqual(await runAtomic("sub", negatedData));
});
