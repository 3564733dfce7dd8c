/** The size in registers of each user SGPR input, in allocation order from s0. */
export const USER_SGPRS = Object.freeze({
  implicit_buffer_ptr: 2,
  private_segment_buffer: 4,
  dispatch_ptr: 2,
  queue_ptr: 2,
  kernarg_segment_ptr: 2,
  dispatch_id: 2,
  flat_scratch_init: 2,
  private_segment_size: 1,
  grid_workgroup_count_x: 1,
  grid_workgroup_count_y: 1,
  grid_workgroup_count_z: 1,
} as const);
export type UserSgpr = keyof typeof USER_SGPRS;

export const USER_SGPR_NAMES = Object.freeze(Object.keys(USER_SGPRS)) as readonly UserSgpr[];

/** User SGPRs in allocation order, each with its size in registers. */
export type UserSgprTable = readonly { readonly name: string; readonly size: number; readonly isAdded?: boolean }[];

/** Not frozen, because V8 does not inline the methods of a frozen array. */
export const USER_SGPR_SIZES: UserSgprTable = USER_SGPR_NAMES.map((name) => ({ name, size: USER_SGPRS[name] }));

/** The system SGPR inputs, in allocation order after the user SGPRs. Each occupies one register. */
export const SYSTEM_SGPRS = Object.freeze([
  "workgroup_id_x",
  "workgroup_id_y",
  "workgroup_id_z",
  "workgroup_info",
  "private_segment_wavefront_offset",
] as const);
export type SystemSgpr = (typeof SYSTEM_SGPRS)[number];

export const WORKITEM_IDS = Object.freeze(["workitem_id_x", "workitem_id_y", "workitem_id_z"] as const);
export type WorkitemId = (typeof WORKITEM_IDS)[number];

/** The inputs that only a callable function receives in registers. */
type CalleeInput = "implicitarg_ptr" | "lds_kernel_id";

export type Input = UserSgpr | SystemSgpr | WorkitemId | CalleeInput;

/** Returns the built-in user SGPRs, followed by those of `addedSgprs` that have another name. */
export function createUserSgprTable(addedSgprs: UserSgprTable = []): UserSgprTable {
  if (addedSgprs.length === 0) return USER_SGPR_SIZES;
  const newSgprs = addedSgprs.filter(({ name }) => !Object.hasOwn(USER_SGPRS, name));
  return [...USER_SGPR_SIZES, ...newSgprs.map(({ name, size }) => ({ name, size, isAdded: true }))];
}

export function countUserSgprs(inputs: readonly string[], table = USER_SGPR_SIZES): number {
  return table.reduce((count, { name, size }) => (inputs.includes(name) ? count + size : count), 0);
}

/**
 * The greatest number of SGPRs that LLVM initializes on entry, excluding kernel arguments and including the LDS kernel
 * ID.
 */
export const MAX_PRELOADED_SGPRS: number =
  countUserSgprs(USER_SGPR_NAMES.slice(0, USER_SGPR_NAMES.indexOf("private_segment_size"))) + SYSTEM_SGPRS.length + 1;
