import {
  fail,
  type CallingConvention,
  type InitialRegister,
  type InitialRegisters,
  type Processor,
  WORKITEM_ID_BITS,
} from "@hsaco/core";
import { countUserSgprs, SYSTEM_SGPRS, USER_SGPR_SIZES, WORKITEM_IDS, type Input } from "./inputs.ts";
import type { Preloads } from "./preload.ts";

/** The trap temporaries that hold the work-group IDs on processors with architected SGPRs. */
const TRAP_TEMPORARIES: Partial<Record<Input, Pick<InitialRegister, "first" | "bits">>> = {
  workgroup_id_x: { first: 9 },
  workgroup_id_y: { first: 7, bits: { bit: 0, width: 16 } },
  workgroup_id_z: { first: 7, bits: { bit: 16, width: 16 } },
};

/** The fixed SGPRs of a callable function's inputs, which do not depend on which inputs are enabled. */
const CALLEE_SGPRS: readonly (readonly [Input, InitialRegister["kind"], first: number, count: number])[] = [
  ["private_segment_buffer", "user", 0, 4],
  ["dispatch_ptr", "user", 4, 2],
  ["queue_ptr", "user", 6, 2],
  ["implicitarg_ptr", "user", 8, 2],
  ["dispatch_id", "user", 10, 2],
  ["workgroup_id_x", "system", 12, 1],
  ["workgroup_id_y", "system", 13, 1],
  ["workgroup_id_z", "system", 14, 1],
  ["lds_kernel_id", "system", 15, 1],
];
const CALLEE_WORKITEM_VGPR = 31;

/** A chained shader's arguments start at s0, so its private segment buffer starts at this SGPR. */
const CHAIN_BUFFER_SGPR = 48;

function findTrapTemporary(processor: Processor, name: Input, usesWholeRegister = false): InitialRegister | undefined {
  const position = processor.features.has("architectedSgprs") ? TRAP_TEMPORARIES[name] : undefined;
  return (
    position && {
      name,
      kind: "system",
      file: "ttmp",
      count: 1,
      ...(usesWholeRegister ? { first: position.first } : position),
    }
  );
}

function createPackedWorkitemId(name: Input, dimension: number, first: number): InitialRegister {
  const bits = { bit: dimension * WORKITEM_ID_BITS, width: WORKITEM_ID_BITS };
  return { name, kind: "workitem", file: "v", first, count: 1, bits };
}

/** Allocates the user SGPRs among `inputs` consecutively from s0. */
export function layOutUserSgprs(inputs: readonly string[], table = USER_SGPR_SIZES): InitialRegister[] {
  const registers: InitialRegister[] = [];
  let first = 0;
  for (const { name, size, isAdded } of table) {
    if (!inputs.includes(name)) continue;
    const register: InitialRegister = { name, kind: "user", file: "s", first, count: size };
    registers.push(isAdded ? { ...register, isOpaque: true } : register);
    first += size;
  }
  return registers;
}

/** Allocates the system SGPRs and work-item IDs among `inputs` for an entry point. */
export function layOutSystemRegisters(
  processor: Processor,
  inputs: readonly string[],
  userSgprCount: number,
): InitialRegister[] {
  const registers: InitialRegister[] = [];
  let nextSgpr = userSgprCount;
  for (let index = 0; index < SYSTEM_SGPRS.length; index++) {
    const name = SYSTEM_SGPRS[index]!;
    if (!inputs.includes(name)) continue;
    // If the z ID is disabled, LLVM reads the y ID from the whole register.
    const temporary = findTrapTemporary(
      processor,
      name,
      name === "workgroup_id_y" && !inputs.includes("workgroup_id_z"),
    );
    registers.push(temporary ?? { name, kind: "system", file: "s", first: nextSgpr++, count: 1 });
  }
  const isPacked = processor.features.has("packedWorkitemIds") && inputs.includes("workitem_id_y");
  for (let dimension = 0; dimension < WORKITEM_IDS.length; dimension++) {
    const name = WORKITEM_IDS[dimension]!;
    if (!inputs.includes(name)) continue;
    registers.push(
      isPacked
        ? createPackedWorkitemId(name, dimension, 0)
        : { name, kind: "workitem", file: "v", first: dimension, count: 1 },
    );
  }
  return registers;
}

/**
 * Allocates a kernel's registers: the user SGPRs of `inputs`, then `preloads`, then padding up to `userSgprCount`, then
 * the system SGPRs and work-item IDs.
 */
export function layOutKernel(
  processor: Processor,
  inputs: readonly string[],
  preloads: Preloads,
  userSgprCount: number,
  table = USER_SGPR_SIZES,
): InitialRegisters {
  if (!Number.isInteger(userSgprCount) || userSgprCount < 0)
    fail(`userSgprCount must be a non-negative integer, not ${userSgprCount}`);
  const registers = layOutUserSgprs(inputs, table);
  const requestedUserSgprs = countUserSgprs(inputs, table);
  const usedSgprCount = requestedUserSgprs + preloads.length;
  registers.push(...preloads.registers);
  if (usedSgprCount < userSgprCount) {
    registers.push({
      name: "padding",
      kind: "padding",
      file: "s",
      first: usedSgprCount,
      count: userSgprCount - usedSgprCount,
    });
  }
  registers.push(...layOutSystemRegisters(processor, inputs, userSgprCount));
  const freeUserSgprs = Math.max(0, processor.maxUserSgprs - usedSgprCount);
  return { registers, userSgprCount, requestedUserSgprs, freeUserSgprs, preloadLength: preloads.length };
}

/** Assigns the fixed registers of a callable function's `inputs`. */
export function layOutCallee(
  processor: Processor,
  inputs: readonly Input[],
  convention: CallingConvention,
): InitialRegister[] {
  const sgprOffset = convention === "cs-chain" ? CHAIN_BUFFER_SGPR : 0;
  const sgprs = CALLEE_SGPRS.filter(([name]) => inputs.includes(name)).map(
    ([name, kind, first, count]): InitialRegister =>
      findTrapTemporary(processor, name) ?? { name, kind, file: "s", first: first + sgprOffset, count },
  );
  const workitemIds = WORKITEM_IDS.map((name, dimension) =>
    createPackedWorkitemId(name, dimension, CALLEE_WORKITEM_VGPR),
  );
  return [...sgprs, ...workitemIds.filter((_, dimension) => inputs.includes(WORKITEM_IDS[dimension]!))];
}
