// The generated declaration file refers to types of core, which this import makes resolvable.
import type {} from "@hsaco/core";
import { extendVersion, createHiddenArgument, type DocumentOf } from "@hsaco/hsa-metadata";
import { v4 } from "@hsaco/hsa-metadata-v4";

export * from "@hsaco/hsa-metadata/version-exports";

const HIDDEN_BLOCK_SIZE = 256;
const { root, kernel } = v4.keys;

/** Code object v5: one block of hidden arguments in which unused ones leave gaps, and a flag for dynamic stacks. */
export const v5 = extendVersion(v4, {
  name: "5",
  abiVersion: 3,
  capabilities: ["dynamicStack", "hiddenQueuePointer"],
  rules: { defaultHiddenBytes: HIDDEN_BLOCK_SIZE },
  hiddenBlockSize: HIDDEN_BLOCK_SIZE,
  hiddenArguments: [
    createHiddenArgument(0, "hidden_block_count_x"),
    createHiddenArgument(4, "hidden_block_count_y"),
    createHiddenArgument(8, "hidden_block_count_z"),
    createHiddenArgument(12, "hidden_group_size_x"),
    createHiddenArgument(14, "hidden_group_size_y"),
    createHiddenArgument(16, "hidden_group_size_z"),
    createHiddenArgument(18, "hidden_remainder_x"),
    createHiddenArgument(20, "hidden_remainder_y"),
    createHiddenArgument(22, "hidden_remainder_z"),
    createHiddenArgument(40, "hidden_global_offset_x"),
    createHiddenArgument(48, "hidden_global_offset_y"),
    createHiddenArgument(56, "hidden_global_offset_z"),
    createHiddenArgument(64, "hidden_grid_dims"),
    createHiddenArgument(72, "hidden_printf_buffer"),
    createHiddenArgument(80, "hidden_hostcall_buffer"),
    createHiddenArgument(88, "hidden_multigrid_sync_arg"),
    createHiddenArgument(96, "hidden_heap_v1"),
    createHiddenArgument(104, "hidden_default_queue"),
    createHiddenArgument(112, "hidden_completion_action"),
    createHiddenArgument(120, "hidden_dynamic_lds_size"),
    createHiddenArgument(192, "hidden_private_base"),
    createHiddenArgument(196, "hidden_shared_base"),
    createHiddenArgument(200, "hidden_queue_ptr"),
  ],
  rootKeys: { "amdhsa.version": { ...root["amdhsa.version"], write: () => [1, 2] } },
  kernelKeys: {
    ".uniform_work_group_size": {
      ...kernel[".uniform_work_group_size"],
      write: ({ fn }) => (fn.attributes.get("uniform-work-group-size") === "true" ? 1 : undefined),
    },
    ".uses_dynamic_stack": { ...kernel[".uses_dynamic_stack"], write: ({ usage }) => usage.dynamicStack },
    ".workgroup_processor_mode": {
      ...kernel[".workgroup_processor_mode"],
      write: ({ mode }, { target }) => (target.processor.features.has("wgpMode") ? Number(mode.wgpMode) : undefined),
    },
  },
});

export type V5Document = DocumentOf<typeof v5>;
