import { expect, test } from "vitest";
import { IMPLICIT_INPUT_NAMES, type ImplicitInput, type InitialRegisters, type PlacedArgument } from "@hsaco/core";
import { findProcessor, PROCESSORS } from "@hsaco/isa-info";
import { Random, TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { initialRegisters, type AllocationOptions } from "./allocate.ts";
import { MAX_PRELOADED_SGPRS } from "./inputs.ts";
import type { FunctionProperties } from "./select.ts";

function declineAllExcept(
  uses: readonly ImplicitInput[],
  otherAttributes: Record<string, string> = {},
): Pick<FunctionProperties, "attributes"> {
  const declinedInputs = IMPLICIT_INPUT_NAMES.filter((input) => !uses.includes(input));
  return {
    attributes: new Map([
      ...declinedInputs.map((input) => [`amdgpu-no-${input}`, ""] as const),
      ...Object.entries(otherAttributes),
    ]),
  };
}

function allocateRegisters(
  name: string,
  fn: Partial<FunctionProperties> = {},
  options: AllocationOptions = {},
): InitialRegisters {
  return initialRegisters(findProcessor(name), { callingConvention: "kernel", attributes: new Map(), ...fn }, options);
}

const formatRegisters = ({ registers }: InitialRegisters): string =>
  registers.map(({ name, file, first }) => `${name}=${file}${first}`).join(" ");

const RULES_2023 = {
  queuePointerSgprs: "unless-hidden",
  flatScratchInit: "for-stack",
  clusterIds: false,
  kernargPreload: true,
} as const;

test("a kernel that declines nothing gets every input, in LLVM's order", () => {
  expect(formatRegisters(allocateRegisters("gfx900"))).toBe(
    "private_segment_buffer=s0 dispatch_ptr=s4 queue_ptr=s6 kernarg_segment_ptr=s8 dispatch_id=s10 " +
      "flat_scratch_init=s12 workgroup_id_x=s14 workgroup_id_y=s15 workgroup_id_z=s16 " +
      "private_segment_wavefront_offset=s17 workitem_id_x=v0 workitem_id_y=v1 workitem_id_z=v2",
  );
  expect(MAX_PRELOADED_SGPRS).toBe(22);
});

test("work-item ID z enables y, and a required size of 1 disables its dimension", () => {
  const countIds = (fn: Partial<FunctionProperties>): number =>
    allocateRegisters("gfx900", fn).registers.filter(({ file }) => file === "v").length;
  expect(countIds(declineAllExcept(["workitem-id-z"]))).toBe(3);
  expect(countIds({ requiredWorkgroupSize: [64, 2, 1] })).toBe(2);
});

test("the scratch offset is disabled if the resources include no stack", () => {
  const resources = {
    vgprs: 1,
    agprs: 0,
    sgprs: 1,
    usesVcc: false,
    usesFlatScratch: false,
    lds: 0,
    dynamicStack: false,
  };
  const hasOffset = (scratch: number): boolean =>
    formatRegisters(allocateRegisters("gfx900", { resources: { ...resources, scratch } })).includes("wavefront_offset");
  expect([hasOffset(0), hasOffset(4)]).toEqual([false, true]);
});

test("older rules skip a hidden queue pointer but count it, and tie flat-scratch init to the stack", () => {
  const options = { rules: RULES_2023, hiddenQueuePointer: true };
  expect(allocateRegisters("gfx900", {}, options)).toMatchObject({
    userSgprCount: 10,
    requestedUserSgprs: 12,
    freeUserSgprs: 6,
  });
  expect(
    formatRegisters(allocateRegisters("gfx900", declineAllExcept([], { "amdgpu-stack-objects": "" }), options)),
  ).toContain("flat_scratch_init=s4");
});

test("the init16 workaround pads only wave32 on the processors with the bug", () => {
  expect(allocateRegisters("gfx1100", declineAllExcept([]))).toMatchObject({
    userSgprCount: 15,
    requestedUserSgprs: 0,
  });
  expect(allocateRegisters("gfx1100").userSgprCount).toBe(13);
  expect(allocateRegisters("gfx1101").userSgprCount).toBe(8);
  expect(
    allocateRegisters("gfx1100", declineAllExcept([], { "target-features": "+wavefrontsize64" })).userSgprCount,
  ).toBe(0);
});

test("gfx12 passes work-group IDs in trap temporaries", () => {
  expect(formatRegisters(allocateRegisters("gfx1200", declineAllExcept(["workgroup-id-z"])))).toBe(
    "workgroup_id_x=ttmp9 workgroup_id_z=ttmp7 workitem_id_x=v0",
  );
});

test("a callee's inputs have fixed registers", () => {
  const fn = { callingConvention: "function", ...declineAllExcept(["dispatch-id", "workitem-id-y"]) } as const;
  expect(formatRegisters(allocateRegisters("gfx900", fn))).toBe(
    "private_segment_buffer=s0 dispatch_id=s10 workitem_id_y=v31",
  );
});

test.each([
  [{}, { mode: { wavefrontSize: 32, wgpMode: false } }, "gfx942 has no wavefront size 32"],
  [{}, { mode: { wavefrontSize: 64, wgpMode: true } }, "gfx942 has no WGP mode"],
  [
    { attributes: new Map([["target-features", "+wavefrontsize32"]]), callingConvention: "function" },
    {},
    "no wavefront size 32",
  ],
  [{}, { os: "amdhas" }, 'did you mean "amdhsa"'],
  [{}, { kernargs: {} }, 'did you mean "kernarg"'],
  [{ callingConvention: "kernal" }, {}, 'did you mean "kernel"'],
  [{ attributes: {} }, {}, "attributes must be a Map"],
])("impossible arguments are rejected: %#", (fn, options, message) => {
  expect(() => allocateRegisters("gfx942", fn, options)).toThrow(message);
});

test("shaders differ by operating system", () => {
  const shader = { callingConvention: "ps" } as const;
  expect(formatRegisters(allocateRegisters("gfx1100", shader, { os: "mesa3d" }))).toBe("implicit_buffer_ptr=s0");
  expect(formatRegisters(allocateRegisters("gfx1100", shader, { os: "amdpal" }))).toBe("");
  expect(() => allocateRegisters("gfx1100", shader)).toThrow("which HSA does not run");
});

test("preloaded arguments mirror the kernarg segment until one does not fit", () => {
  const createArgument = (name: string, offset: number, size: number): PlacedArgument => ({
    name,
    offset,
    size,
    align: size,
    valueKind: "by_value",
    inRegister: true,
  });
  const args = [
    createArgument("a", 0, 1),
    createArgument("b", 2, 2),
    createArgument("c", 8, 8),
    { ...createArgument("d", 64, 64), vectorLength: 16 },
  ];
  const initial = allocateRegisters("gfx942", declineAllExcept([]), { kernarg: { args, hiddenSize: 0 } });
  expect(initial).toMatchObject({ preloadLength: 4, userSgprCount: 6, freeUserSgprs: 10 });
  expect(formatRegisters(initial)).toContain("a=s2 b=s2 c=s4 workgroup_id_x=s6");
  expect(initial.registers[2]!.bits).toEqual({ bit: 16, width: 16 });
  const hidden = { args: args.slice(0, 1), hiddenSize: 256, preloadedHidden: [createArgument("count", 8, 4)] };
  expect(formatRegisters(allocateRegisters("gfx942", declineAllExcept([]), { kernarg: hidden }))).toContain(
    "a=s2 count=s4 workgroup_id_x=s5",
  );
  expect(allocateRegisters("gfx908", declineAllExcept([]), { kernarg: { args, hiddenSize: 0 } }).preloadLength).toBe(0);
});

test("a kernel's SGPRs follow one another without a gap", () => {
  const random = new Random(TEST_SEED);
  for (let round = 0; round < 500 * TEST_SCALE; round++) {
    const { registers } = allocateRegisters(
      random.pick(PROCESSORS).name,
      declineAllExcept(random.pickSubset(IMPLICIT_INPUT_NAMES)),
    );
    const sgprs = registers.filter(({ file }) => file === "s");
    expect(sgprs.map(({ first }) => first)).toEqual(
      [0, ...sgprs.map(({ first, count }) => first + count)].slice(0, -1),
    );
  }
});
