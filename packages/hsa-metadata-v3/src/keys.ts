// The metadata keys of code object v3, which every later version extends.
import { ACCESS_QUALIFIERS, ADDRESS_SPACES, DESCRIPTOR_KINDS, VALUE_TYPES, type AddressSpace } from "@hsaco/core";
import {
  ARGUMENTS,
  BOOLEAN,
  getEffectiveAccess,
  FLAG,
  INTEGER,
  KERNELS,
  createListShape,
  createEnumShape,
  getPointeeAlignment,
  STRING,
  type KeyTables,
} from "@hsaco/hsa-metadata";

const LANGUAGES = ["OpenCL C", "OpenCL C++", "HCC", "HIP", "OpenMP", "Assembler"] as const;
const ACCESS = createEnumShape(ACCESS_QUALIFIERS);
const VERSION_NUMBER = createListShape(INTEGER, 2);
const DIMENSIONS = createListShape(INTEGER, 3);
const REQUIRED_INTEGER = { shape: INTEGER, required: true } as const;

export const ROOT_KEYS = {
  "amdhsa.kernels": { shape: KERNELS, required: true, accumulates: true },
  "amdhsa.printf": {
    shape: createListShape(STRING),
    accumulates: true,
    write: (_, { printfFormats }) => printfFormats,
  },
  "amdhsa.version": { shape: VERSION_NUMBER, required: true, write: () => [1, 0] },
} as const satisfies KeyTables["root"];

export const KERNEL_KEYS = {
  ".agpr_count": {
    shape: INTEGER,
    unchecked: true,
    field: "agprs",
    write: ({ usage }, { target }) => (target.processor.features.has("agprs") ? usage.agprs : undefined),
  },
  ".args": { shape: ARGUMENTS },
  ".device_enqueue_symbol": { shape: STRING, field: "runtimeHandle", write: ({ fn }) => fn.runtimeHandle },
  ".group_segment_fixed_size": { ...REQUIRED_INTEGER, field: "lds", write: ({ usage }) => usage.lds },
  ".kernarg_segment_align": { ...REQUIRED_INTEGER, field: "kernargAlign", write: ({ kernarg }) => kernarg.align },
  ".kernarg_segment_size": { ...REQUIRED_INTEGER, field: "kernargSize", write: ({ kernarg }) => kernarg.size },
  ".kind": {
    shape: createEnumShape(["normal", "init", "fini"]),
    unchecked: true,
    write: ({ fn }) =>
      fn.attributes.has("device-init") ? "init" : fn.attributes.has("device-fini") ? "fini" : undefined,
  },
  ".language": { shape: createEnumShape(LANGUAGES), write: (_, { language }) => language?.name },
  ".language_version": { shape: VERSION_NUMBER, write: (_, { language }) => language?.version },
  ".max_flat_workgroup_size": {
    ...REQUIRED_INTEGER,
    field: "maxWorkgroupSize",
    write: ({ workgroupSize }) => workgroupSize.max,
  },
  ".name": { shape: STRING, required: true, field: "name", write: ({ fn }) => fn.name },
  ".private_segment_fixed_size": { ...REQUIRED_INTEGER, field: "scratch", write: ({ usage }) => usage.scratch },
  ".reqd_workgroup_size": {
    shape: DIMENSIONS,
    field: "requiredWorkgroupSize",
    write: ({ fn }) => fn.requiredWorkgroupSize,
  },
  ".sgpr_count": { ...REQUIRED_INTEGER, field: "sgprs", write: ({ usage }) => usage.sgprs },
  ".sgpr_spill_count": { shape: INTEGER, field: "sgprSpills", write: ({ usage }) => usage.sgprSpills },
  ".symbol": {
    shape: STRING,
    required: true,
    field: "symbol",
    write: ({ fn }, { version }) => fn.name + DESCRIPTOR_KINDS[version.descriptor.kind].symbolSuffix,
  },
  ".vec_type_hint": { shape: STRING, write: ({ fn }) => fn.vecTypeHint },
  ".vgpr_count": { ...REQUIRED_INTEGER, field: "vgprs", write: ({ usage }) => usage.vgprs },
  ".vgpr_spill_count": { shape: INTEGER, field: "vgprSpills", write: ({ usage }) => usage.vgprSpills },
  ".wavefront_size": { ...REQUIRED_INTEGER, field: "wavefrontSize", write: ({ mode }) => mode.wavefrontSize },
  ".workgroup_size_hint": { shape: DIMENSIONS, write: ({ fn }) => fn.workgroupSizeHint },

  // Only later versions generate these keys, but LLVM's assembler checks them in every version, and some libraries have
  // them in v3 and v4.
  ".uniform_work_group_size": { shape: FLAG },
  ".uses_dynamic_stack": { shape: BOOLEAN, field: "dynamicStack" },
  ".workgroup_processor_mode": { shape: FLAG, field: "wgpMode" },
} as const satisfies KeyTables["kernel"];

export const ARGUMENT_KEYS = {
  ".access": {
    shape: ACCESS,
    field: "access",
    write: (arg) => (getEffectiveAccess(arg) === "none" ? undefined : getEffectiveAccess(arg)),
  },
  ".actual_access": { shape: ACCESS, field: "actualAccess" },
  ".address_space": {
    shape: createEnumShape(Object.keys(ADDRESS_SPACES) as AddressSpace[]),
    field: "addressSpace",
    write: ({ valueKind, addressSpace }) =>
      valueKind === "global_buffer" || valueKind === "dynamic_shared_pointer" ? addressSpace : undefined,
  },
  ".is_const": { shape: BOOLEAN, field: "isConst", write: (arg) => arg.isConst || undefined },
  ".is_pipe": { shape: BOOLEAN, field: "isPipe", write: (arg) => arg.isPipe || undefined },
  ".is_restrict": { shape: BOOLEAN, field: "isRestrict", write: (arg) => arg.isRestrict || undefined },
  ".is_volatile": { shape: BOOLEAN, field: "isVolatile", write: (arg) => arg.isVolatile || undefined },
  ".name": { shape: STRING, field: "name", write: (arg) => arg.name || undefined },
  ".offset": { ...REQUIRED_INTEGER, field: "offset", write: (arg) => arg.offset },
  ".pointee_align": { shape: INTEGER, field: "pointeeAlign", write: getPointeeAlignment },
  ".size": { ...REQUIRED_INTEGER, field: "size", write: (arg) => arg.size },
  ".type_name": { shape: STRING, field: "typeName", write: (arg) => arg.typeName || undefined },
  ".value_kind": { shape: { kind: "value-kind" }, required: true, field: "valueKind", write: (arg) => arg.valueKind },
  ".value_type": { shape: createEnumShape(VALUE_TYPES), unchecked: true, field: "valueType" },
} as const satisfies KeyTables["argument"];
