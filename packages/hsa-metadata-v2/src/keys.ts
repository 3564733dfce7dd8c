// The metadata keys of code object v2, in the order in which LLVM 16 prints them.
import type { Access, AddressSpace, KernelPlan, ValueType } from "@hsaco/core";
import {
  ARGUMENTS,
  BOOLEAN,
  getEffectiveAccess,
  createInlineListShape,
  KERNELS,
  createListShape,
  getPointeeAlignment,
  createChoiceShape,
  STRING,
  createUnsignedShape,
  type Keys,
  type KeyTables,
} from "@hsaco/hsa-metadata";
import { mayBeOn } from "@hsaco/isa-info";

const VALUE_KIND = createChoiceShape({
  by_value: "ByValue",
  global_buffer: "GlobalBuffer",
  dynamic_shared_pointer: "DynamicSharedPointer",
  sampler: "Sampler",
  image: "Image",
  pipe: "Pipe",
  queue: "Queue",
  hidden_global_offset_x: "HiddenGlobalOffsetX",
  hidden_global_offset_y: "HiddenGlobalOffsetY",
  hidden_global_offset_z: "HiddenGlobalOffsetZ",
  hidden_none: "HiddenNone",
  hidden_printf_buffer: "HiddenPrintfBuffer",
  hidden_hostcall_buffer: "HiddenHostcallBuffer",
  hidden_default_queue: "HiddenDefaultQueue",
  hidden_completion_action: "HiddenCompletionAction",
  hidden_multigrid_sync_arg: "HiddenMultiGridSyncArg",
});

const VALUE_TYPE = createChoiceShape({
  struct: "Struct",
  i8: "I8",
  u8: "U8",
  i16: "I16",
  u16: "U16",
  f16: "F16",
  i32: "I32",
  u32: "U32",
  f32: "F32",
  i64: "I64",
  u64: "U64",
  f64: "F64",
} as const satisfies Record<ValueType, string>);

const ADDRESS_SPACE = createChoiceShape({
  private: "Private",
  global: "Global",
  constant: "Constant",
  local: "Local",
  generic: "Generic",
  region: "Region",
} as const satisfies Record<AddressSpace, string>);

const ACCESS = createChoiceShape({
  none: "Default",
  read_only: "ReadOnly",
  write_only: "WriteOnly",
  read_write: "ReadWrite",
} as const satisfies Record<Access | "none", string>);

const OPTIONAL_STRING = { shape: STRING, default: "" } as const;
const OPTIONAL_U32_LIST = { shape: createInlineListShape(createUnsignedShape(32)), default: [] as number[] } as const;
const OPTIONAL_BOOLEAN = { shape: BOOLEAN, default: false } as const;
const REQUIRED_U32 = { shape: createUnsignedShape(32), required: true } as const;
const OPTIONAL_U16 = { shape: createUnsignedShape(16), default: 0 } as const;
const OPTIONAL_REGISTER = { shape: createUnsignedShape(16), default: 0xffff } as const;

export const ROOT_KEYS = {
  Version: { shape: OPTIONAL_U32_LIST.shape, required: true, write: () => [1, 0] },
  Printf: {
    shape: createListShape(STRING),
    default: [],
    accumulates: true,
    write: (_, { printfFormats }) => printfFormats,
  },
  Kernels: { shape: KERNELS, default: [], accumulates: true },
} as const satisfies KeyTables["root"];

const ATTRIBUTE_KEYS = {
  ReqdWorkGroupSize: {
    ...OPTIONAL_U32_LIST,
    field: "requiredWorkgroupSize",
    write: ({ fn }) => fn.requiredWorkgroupSize,
  },
  WorkGroupSizeHint: { ...OPTIONAL_U32_LIST, write: ({ fn }) => fn.workgroupSizeHint },
  VecTypeHint: { ...OPTIONAL_STRING, write: ({ fn }) => fn.vecTypeHint },
  RuntimeHandle: { ...OPTIONAL_STRING, field: "runtimeHandle", write: ({ fn }) => fn.runtimeHandle },
} as const satisfies Keys<KernelPlan>;

const CODE_PROPERTY_KEYS = {
  KernargSegmentSize: {
    shape: createUnsignedShape(64),
    required: true,
    field: "kernargSize",
    write: ({ kernarg }) => kernarg.size,
  },
  GroupSegmentFixedSize: { ...REQUIRED_U32, field: "lds", write: ({ usage }) => usage.lds },
  PrivateSegmentFixedSize: { ...REQUIRED_U32, field: "scratch", write: ({ usage }) => usage.scratch },
  KernargSegmentAlign: { ...REQUIRED_U32, field: "kernargAlign", write: ({ kernarg }) => kernarg.align },
  WavefrontSize: { ...REQUIRED_U32, field: "wavefrontSize", write: ({ mode }) => mode.wavefrontSize },
  NumSGPRs: { ...OPTIONAL_U16, field: "sgprs", write: ({ usage }) => usage.sgprs },
  NumVGPRs: { ...OPTIONAL_U16, field: "vgprs", write: ({ usage }) => usage.vgprs },
  MaxFlatWorkGroupSize: {
    shape: createUnsignedShape(32),
    default: 0,
    field: "maxWorkgroupSize",
    write: ({ workgroupSize }) => workgroupSize.max,
  },
  IsDynamicCallStack: { ...OPTIONAL_BOOLEAN, field: "dynamicStack", write: ({ usage }) => usage.dynamicStack },
  IsXNACKEnabled: { ...OPTIONAL_BOOLEAN, write: (_, { target }) => mayBeOn(target.xnack) },
  NumSpilledSGPRs: { ...OPTIONAL_U16, field: "sgprSpills", write: ({ usage }) => usage.sgprSpills },
  NumSpilledVGPRs: { ...OPTIONAL_U16, field: "vgprSpills", write: ({ usage }) => usage.vgprSpills },
} as const satisfies Keys<KernelPlan>;

const DEFAULT_CODE_PROPERTIES = {
  KernargSegmentSize: 0,
  GroupSegmentFixedSize: 0,
  PrivateSegmentFixedSize: 0,
  KernargSegmentAlign: 0,
  WavefrontSize: 0,
};

const DEBUG_KEYS = {
  DebuggerABIVersion: { ...OPTIONAL_U32_LIST, enablesGroup: true },
  ReservedNumVGPRs: OPTIONAL_U16,
  ReservedFirstVGPR: OPTIONAL_REGISTER,
  PrivateSegmentBufferSGPR: OPTIONAL_REGISTER,
  WavefrontPrivateSegmentOffsetSGPR: OPTIONAL_REGISTER,
} as const satisfies Keys<KernelPlan>;

export const KERNEL_KEYS = {
  Name: { shape: STRING, required: true, field: "name", write: ({ fn }) => fn.name },
  // No symbol of this name exists: the descriptor is at the kernel's own symbol.
  SymbolName: { shape: STRING, required: true, write: ({ fn }) => `${fn.name}@kd` },
  Language: { ...OPTIONAL_STRING, write: (_, { language }) => language?.name },
  LanguageVersion: { ...OPTIONAL_U32_LIST, write: (_, { language }) => language?.version },
  Attrs: { shape: { kind: "group", keys: ATTRIBUTE_KEYS } },
  Args: { shape: ARGUMENTS, default: [] },
  CodeProps: { shape: { kind: "group", keys: CODE_PROPERTY_KEYS }, default: DEFAULT_CODE_PROPERTIES },
  DebugProps: { shape: { kind: "group", keys: DEBUG_KEYS } },
} as const satisfies KeyTables["kernel"];

export const ARGUMENT_KEYS = {
  Name: { ...OPTIONAL_STRING, field: "name", write: (arg) => arg.name },
  TypeName: { ...OPTIONAL_STRING, field: "typeName", write: (arg) => arg.typeName },
  Size: { ...REQUIRED_U32, field: "size", write: (arg) => arg.size },
  Align: { ...REQUIRED_U32, field: "align", write: (arg) => arg.align },
  ValueKind: { shape: VALUE_KIND, required: true, field: "valueKind", write: (arg) => arg.valueKind },
  ValueType: {
    shape: VALUE_TYPE,
    isDroppedByAssembler: true,
    field: "valueType",
    write: (arg, { rules }) => (rules.writesValueType ? (arg.valueType ?? "struct") : undefined),
  },
  PointeeAlign: { shape: createUnsignedShape(32), default: 0, field: "pointeeAlign", write: getPointeeAlignment },
  AddrSpaceQual: { shape: ADDRESS_SPACE, field: "addressSpace", write: (arg) => arg.addressSpace },
  AccQual: { shape: ACCESS, field: "access", write: getEffectiveAccess },
  ActualAccQual: { shape: ACCESS, field: "actualAccess" },
  IsConst: { ...OPTIONAL_BOOLEAN, field: "isConst", write: (arg) => arg.isConst },
  IsRestrict: { ...OPTIONAL_BOOLEAN, field: "isRestrict", write: (arg) => arg.isRestrict },
  IsVolatile: { ...OPTIONAL_BOOLEAN, field: "isVolatile", write: (arg) => arg.isVolatile },
  IsPipe: { ...OPTIONAL_BOOLEAN, field: "isPipe", write: (arg) => arg.isPipe },
} as const satisfies KeyTables["argument"];
