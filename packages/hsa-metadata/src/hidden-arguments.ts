import type { AbiContext, HiddenArgument, ModuleFunction } from "@hsaco/core";

type HiddenKind = Omit<HiddenArgument, "valueKind" | "offset">;

const GLOBAL_POINTER = { size: 8, addressSpace: "global", valueType: "i8" } as const;
const GLOBAL_OFFSET = { size: 8, valueType: "i64" } as const;

const usesPrintf = (_: ModuleFunction, { printfFormats }: AbiContext): boolean => printfFormats !== undefined;

const lacksApertureRegisters = (_: ModuleFunction, { target }: AbiContext): boolean =>
  !target.processor.features.has("apertureRegisters");

export const usesDynamicLds = ({ args, body, resources, totalResources }: ModuleFunction): boolean =>
  body?.usesDynamicLds === true ||
  (totalResources ?? resources)?.usesDynamicLds === true ||
  args.some((argument) => argument.addressSpace === "local");

/** Every hidden argument that LLVM defines. A version selects some of them, and assigns their offsets. */
export const HIDDEN_KINDS = {
  hidden_block_count_x: { size: 4 },
  hidden_block_count_y: { size: 4 },
  hidden_block_count_z: { size: 4 },
  hidden_group_size_x: { size: 2 },
  hidden_group_size_y: { size: 2 },
  hidden_group_size_z: { size: 2 },
  hidden_remainder_x: { size: 2 },
  hidden_remainder_y: { size: 2 },
  hidden_remainder_z: { size: 2 },
  hidden_global_offset_x: GLOBAL_OFFSET,
  hidden_global_offset_y: GLOBAL_OFFSET,
  hidden_global_offset_z: GLOBAL_OFFSET,
  hidden_grid_dims: { size: 2 },
  hidden_none: GLOBAL_POINTER,
  hidden_printf_buffer: { ...GLOBAL_POINTER, when: usesPrintf },
  hidden_hostcall_buffer: { ...GLOBAL_POINTER, input: "hostcall-ptr" },
  hidden_multigrid_sync_arg: { ...GLOBAL_POINTER, input: "multigrid-sync-arg" },
  hidden_heap_v1: { ...GLOBAL_POINTER, input: "heap-ptr" },
  hidden_default_queue: { ...GLOBAL_POINTER, input: "default-queue" },
  hidden_completion_action: { ...GLOBAL_POINTER, input: "completion-action" },
  hidden_dynamic_lds_size: { size: 4, when: usesDynamicLds },
  hidden_private_base: { size: 4, when: lacksApertureRegisters },
  hidden_shared_base: { size: 4, when: lacksApertureRegisters },
  hidden_queue_ptr: { ...GLOBAL_POINTER, input: "queue-ptr" },
} as const satisfies Record<`hidden_${string}`, HiddenKind>;

/** Creates a row of a version's hidden-argument table. `when` replaces the default condition of `valueKind`. */
export function createHiddenArgument(
  offset: number,
  valueKind: keyof typeof HIDDEN_KINDS,
  when?: HiddenArgument["when"],
): HiddenArgument {
  return { ...HIDDEN_KINDS[valueKind], valueKind, offset, ...(when && { when }) };
}

const ENQUEUE_SLOTS_END = 48;

const fitsEnqueueSlots: HiddenArgument["when"] = (_, { rules }, hiddenSize) =>
  !rules.pairedEnqueueSlots || hiddenSize >= ENQUEUE_SLOTS_END;

const hasHostcallAndMultigridSlots: HiddenArgument["when"] = (_, { rules }) => rules.hostcallAndMultigridSlots;

/** The hidden arguments of code objects v2 to v4: eight-byte slots, with `hidden_none` in each unused one. */
export const HIDDEN_SLOTS: readonly HiddenArgument[] = [
  createHiddenArgument(0, "hidden_global_offset_x"),
  createHiddenArgument(8, "hidden_global_offset_y"),
  createHiddenArgument(16, "hidden_global_offset_z"),
  createHiddenArgument(24, "hidden_printf_buffer"),
  createHiddenArgument(24, "hidden_hostcall_buffer", hasHostcallAndMultigridSlots),
  createHiddenArgument(24, "hidden_none"),
  createHiddenArgument(32, "hidden_default_queue", fitsEnqueueSlots),
  createHiddenArgument(32, "hidden_none", fitsEnqueueSlots),
  createHiddenArgument(40, "hidden_completion_action"),
  createHiddenArgument(40, "hidden_none"),
  createHiddenArgument(48, "hidden_multigrid_sync_arg", hasHostcallAndMultigridSlots),
  createHiddenArgument(48, "hidden_none", hasHostcallAndMultigridSlots),
];
