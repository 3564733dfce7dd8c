import { describe, expect, test } from "vitest";
import {
  HsacoError,
  LLVM_16_RULES,
  createDataView,
  type DescriptorDirective,
  type DescriptorFormat,
} from "@hsaco/core";
import { createTarget, executionMode, parseTarget, PROCESSORS } from "@hsaco/isa-info";
import { Random, TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { descriptorFormat, type FormatOptions } from "./format.ts";

const createFormat = (target: string, options?: FormatOptions): DescriptorFormat =>
  descriptorFormat(parseTarget(target), options);

function assembleValues(target: string, values: Record<string, number | bigint>, options?: FormatOptions): Uint8Array {
  const directives = Object.entries({ next_free_vgpr: 0, next_free_sgpr: 0, ...values }).map(
    ([name, value]): DescriptorDirective => ({ name: `.amdhsa_${name}`, value, location: { path: [name] } }),
  );
  return createFormat(target, options).fromDirectives(directives, executionMode(parseTarget(target).processor));
}

describe("fields", () => {
  test("have the offsets of the specification", () => {
    const bytes = createFormat("gfx942").encode({
      entryOffset: -256n,
      tgSplit: 1,
      sgprBlocks: 3,
      kernargPreloadOffset: 1,
    });
    const view = createDataView(bytes);
    expect(view.getBigInt64(16, true)).toBe(-256n);
    expect([44, 48, 56].map((index) => view.getUint32(index, true))).toEqual([1 << 16, 3 << 6, 1 << 23]);
  });

  test.each([
    [{ vgprBlocks: 64 }, "vgprBlocks is 64, which does not fit its 6-bit field"],
    [{ kernargSize: -1 }, "does not fit"],
    [{ entryOffset: 2n ** 64n }, "does not fit its 64-bit field"],
    [{ entryOffset: 0.5 }, "does not fit"],
    [{ ieeMode: 1 }, 'did you mean "ieeeMode"?'],
    [{ constructor: 1 }, "unknown descriptor field"],
    [{ tgSplit: 1 }, 'gfx900 has no descriptor field "tgSplit"'],
  ])("%o is rejected", (values, message) => {
    expect(() => createFormat("gfx900").encode(values)).toThrow(message);
  });

  test("a descriptor of the wrong size is rejected", () => {
    expect(() => createFormat("gfx900").summarize(new Uint8Array(63))).toThrow("a descriptor has 64 bytes, not 63");
  });

  test.each(["kernel-descriptor", "amd-kernel-code"] as const)("and reserved bits cover any %s", (kind) => {
    const random = new Random(TEST_SEED);
    for (const processor of PROCESSORS) {
      const format = descriptorFormat(createTarget(processor), { kind });
      for (let round = 0; round < 3 * TEST_SCALE; round++) {
        const bytes = random.nextBytes(format.encode({}).length);
        const rebuilt = format.encode(format.decode(bytes));
        for (const { bit, width, value } of format.reservedBits(bytes)) {
          for (let index = 0; index < width; index++)
            rebuilt[(bit + index) >> 3]! |= ((value >>> index) & 1) << ((bit + index) & 7);
        }
        expect(rebuilt).toEqual(bytes);
        expect(format.toDirectives(bytes)).toBeUndefined();
        expect(format.initialRegisters(bytes).userSgprCount).toBe(format.summarize(bytes).userSgprCount);
      }
    }
  });
});

describe("reading", () => {
  test("names reserved bits, and marks the harmless ones", () => {
    const bytes = createFormat("gfx1030").encode({ sgprBlocks: 2, priority: 1, workgroupProcessorMode: 1 });
    bytes[12] = 1;
    expect(createFormat("gfx1030").reservedBits(bytes)).toEqual([
      { name: "reserved", bit: 96, width: 32, value: 1, harmless: false },
      { name: "sgprBlocks", bit: 390, width: 4, value: 2, harmless: true },
      { name: "priority", bit: 394, width: 2, value: 1, harmless: false },
    ]);
    const onGfx9 = createFormat("gfx900").reservedBits(bytes);
    expect(onGfx9.map(({ name }) => name)).toEqual(["reserved", "priority", "workgroupProcessorMode"]);
  });

  test.each(["kernel-descriptor", "amd-kernel-code"] as const)("summarises a %s", (kind) => {
    const format = createFormat("gfx803", { kind });
    const sizes = { groupSegmentFixedSize: 512, privateSegmentFixedSize: 16, kernargSize: 24 };
    const enables = { userSgprDispatchPtr: 1, userSgprCount: 4, systemSgprWorkgroupIdY: 1, enablePrivateSegment: 1 };
    const bytes = format.encode({ ...sizes, ...enables, vgprBlocks: 2, sgprBlocks: 1, usesDynamicStack: 1 });
    expect(format.summarize(bytes)).toMatchObject({ vgprs: 12, sgprs: 16, lds: 512, scratch: 16, kernargSize: 24 });
    expect(format.summarize(bytes)).toMatchObject({
      impliedUserSgprCount: 2,
      scratchEnabled: true,
      dynamicStack: true,
    });
    expect(format.initialRegisters(bytes).registers.map(({ name, first }) => `${name} ${first}`)).toEqual([
      "dispatch_ptr 0",
      "padding 2",
      "workgroup_id_y 4",
      "private_segment_wavefront_offset 5",
      "workitem_id_x 0",
    ]);
  });
});

describe("directives", () => {
  test("default as llvm-mc's do", () => {
    const readWords = (bytes: Uint8Array): number[] =>
      [48, 52, 56].map((index) => createDataView(bytes).getUint32(index, true));
    expect(readWords(assembleValues("gfx802", {}))).toEqual([0x00ac02c0, 0x80, 0]);
    expect(readWords(assembleValues("gfx1100", {}))).toEqual([0xe0ac0000, 0x80, 0x400]);
    expect(readWords(assembleValues("gfx1100", {}, { rules: LLVM_16_RULES }))).toEqual([0x60ac0000, 0x80, 0]);
  });

  test.each([
    ["gfx900", { next_free_vgpr: 257 }, "next_free_vgpr: error: .amdhsa_next_free_vgpr is 257, but must be 0 to 256"],
    ["gfx900", { ieee_mod: 1 }, 'did you mean ".amdhsa_ieee_mode"?'],
    ["gfx900", { tg_split: 0 }, ".amdhsa_tg_split is not available on gfx900"],
    ["gfx900", { user_sgpr_count: 1, user_sgpr_queue_ptr: 1 }, "the enabled user SGPRs take 2"],
    ["gfx900:xnack-", { reserve_xnack_mask: 1 }, "the target's xnack setting is off"],
    ["gfx90a", {}, ".amdhsa_accum_offset is required"],
    ["gfx90a", { next_free_vgpr: 8, accum_offset: 6 }, "must be a multiple of 4"],
    ["gfx1250", { named_barrier_count: 8 }, "must be 0 to 7"],
  ])("on %s reject %o", (target, values, message) => {
    expect(() => assembleValues(target, values)).toThrow(message);
  });

  test("include the dynamic stack only if the version has it, but assemble it in any version", () => {
    const withoutDynamicStack = { capabilities: new Set<string>() };
    const printsDirective = (options?: FormatOptions): boolean =>
      createFormat("gfx900", options)
        .toDirectives(assembleValues("gfx900", {}))!
        .some(({ name }) => name.includes("dynamic_stack"));
    expect([printsDirective(), printsDirective(withoutDynamicStack)]).toEqual([true, false]);
    const bytes = assembleValues("gfx900", { uses_dynamic_stack: 1 }, withoutDynamicStack);
    expect(createDataView(bytes).getUint16(56, true)).toBe(1 << 11);
    expect(createFormat("gfx900", withoutDynamicStack).toDirectives(bytes)).toBeUndefined();
  });

  test("with mutated values assemble or are rejected", () => {
    const random = new Random(TEST_SEED);
    for (let round = 0; round < 100 * TEST_SCALE; round++) {
      const target = createTarget(random.pick(PROCESSORS));
      const format = descriptorFormat(target, { kind: random.pick(["kernel-descriptor", "amd-kernel-code"] as const) });
      const mode = executionMode(target.processor);
      const directives =
        format.toDirectives(format.encode(mode.wavefrontSize === 32 ? { wavefrontSize32: 1 } : {})) ?? [];
      const values = [-1, 0, 1, 4, 0.5, NaN, 2 ** 32, -(2n ** 63n), 2n ** 64n];
      const mutated = directives.map((directive) =>
        random.nextBoolean(0.03) ? { ...directive, value: random.pick(values) } : directive,
      );
      try {
        expect(format.decode(format.fromDirectives(mutated, mode))).toHaveProperty("vgprBlocks");
      } catch (error) {
        expect(error).toBeInstanceOf(HsacoError);
      }
    }
  });
});

describe("a version's extra field", () => {
  const extraFields = { turbo: { word: "codeProperties", bit: 12, width: 2, directive: "turbo" } };

  test("is encoded, assembled, printed and no longer reserved", () => {
    const format = createFormat("gfx900", { extraFields });
    const bytes = assembleValues("gfx900", { turbo: 3 }, { extraFields });
    expect(createDataView(bytes).getUint16(56, true)).toBe(3 << 12);
    expect(format.encode(format.decode(bytes))).toEqual(bytes);
    expect(format.toDirectives(bytes)).toContainEqual({ name: ".amdhsa_turbo", value: 3 });
    expect(format.reservedBits(bytes)).toEqual([]);
    expect(createFormat("gfx900").reservedBits(bytes)).toHaveLength(1);
  });

  test("must lie in a word of the descriptor", () => {
    expect(() => createFormat("gfx900", { extraFields: { turbo: { word: "rsrc4", bit: 0 } } })).toThrow(
      'unknown word "rsrc4"',
    );
    expect(() => createFormat("gfx900", { extraFields: { turbo: { word: "rsrc1", bit: 31, width: 2 } } })).toThrow(
      "one dword",
    );
  });
});

test.each<[() => unknown, string]>([
  [() => descriptorFormat({} as never), "target must be a target ID, or a Target"],
  [() => createFormat("gfx942", { knd: "amd-kernel-code" } as never), 'did you mean "kind"?'],
  [() => createFormat("gfx942", { kind: "v2" as never }), 'unknown descriptor kind "v2"'],
  [() => createFormat("gfx942").fromDirectives([], { wavefrontSize: 32, wgpMode: false }), "gfx942 supports 64"],
  [() => createFormat("gfx942").fromDirectives([], { wavefrontSize: 64, wgpMode: true }), "no WGP mode"],
  [() => createFormat("gfx942").decode("x".repeat(64) as never), "must be a Uint8Array"],
  [() => createFormat("gfx942").encode({ vgprBlocks: null as never }), '"vgprBlocks" must be a number'],
])("impossible argument %# is rejected", (call, message) => expect(call).toThrow(message));

// The expected byte is that of llvm-mc-22 -mcpu=gfx90a -mattr=+tgsplit.
test("TG_SPLIT defaults to the execution mode", () => {
  const directives = Object.entries({ next_free_vgpr: 4, next_free_sgpr: 4, accum_offset: 4 }).map(([name, value]) => ({
    name: `.amdhsa_${name}`,
    value,
  }));
  expect(
    createFormat("gfx90a").fromDirectives(directives, {
      wavefrontSize: 64,
      wgpMode: false,
      threadgroupSplit: true,
    })[46],
  ).toBe(1);
});
