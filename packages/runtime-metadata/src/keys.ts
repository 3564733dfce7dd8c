// The keys of runtime metadata 2.1, in the order in which LLVM printed them.
import { VALUE_TYPES, type AbiContext, type KernelPlan, type PlacedArgument, type Processor } from "@hsaco/core";
import {
  ARGUMENTS,
  FLAG,
  createInlineListShape,
  KERNELS,
  getPointeeAlignment,
  createChoiceShape,
  STRING,
  createUnsignedShape,
  type Key,
  type Keys,
  type KeyTables,
} from "@hsaco/hsa-metadata";
import { LIMITS_2017 } from "./limits.ts";

/** Creates the shape of a choice that is stored as its index in `names`. */
function createIndexedChoiceShape<const Name extends string>(
  names: readonly Name[],
): ReturnType<typeof createChoiceShape<Record<Name, number>>> {
  return createChoiceShape(Object.fromEntries(names.map((name, index) => [name, index])) as Record<Name, number>);
}

const VALUE_KIND = createIndexedChoiceShape([
  "by_value",
  "global_buffer",
  "dynamic_shared_pointer",
  "sampler",
  "image",
  "pipe",
  "queue",
  "hidden_global_offset_x",
  "hidden_global_offset_y",
  "hidden_global_offset_z",
  "hidden_none",
  "hidden_printf_buffer",
  "hidden_default_queue",
  "hidden_completion_action",
]);
const ACCESS = createIndexedChoiceShape(["none", "read_only", "write_only", "read_write"]);
const ADDRESS_SPACE = createIndexedChoiceShape(["private", "global", "constant", "local", "generic", "region"]);

const U32 = createUnsignedShape(32);
const NO_QUALIFIER = 0xff;
const OPTIONAL_STRING = { shape: STRING, default: "" } as const;
const VERSION = createInlineListShape(createUnsignedShape(8));
const DIMENSIONS = { shape: createInlineListShape(U32), default: [] } as const;
const OPTIONAL_FLAG = { shape: FLAG, default: 0 } as const;

function createIsaInfoKey(
  getValue: (processor: Processor) => number,
): Key<unknown> & { shape: typeof U32; required: true } {
  return { shape: U32, required: true, write: (_, { target }: AbiContext) => getValue(target.processor) };
}

const ISA_KEYS = {
  "amd.IsaInfoWavefrontSize": createIsaInfoKey(({ wavefrontSizes }) => wavefrontSizes[0]!),
  "amd.IsaInfoLocalMemorySize": createIsaInfoKey(({ lds }) => lds.size),
  "amd.IsaInfoEUsPerCU": createIsaInfoKey(({ eusPerCU }) => eusPerCU),
  "amd.IsaInfoMaxWavesPerEU": createIsaInfoKey(({ maxWavesPerEU }) => maxWavesPerEU),
  "amd.IsaInfoMaxFlatWorkGroupSize": createIsaInfoKey(() => LIMITS_2017.maxWorkgroupSize),
  "amd.IsaInfoSGPRAllocGranule": createIsaInfoKey(({ sgprs }) => sgprs.allocationGranule),
  "amd.IsaInfoTotalNumSGPRs": createIsaInfoKey(({ sgprs }) => sgprs.total),
  "amd.IsaInfoAddressableNumSGPRs": createIsaInfoKey(({ sgprs }) => sgprs.addressable),
  "amd.IsaInfoVGPRAllocGranule": createIsaInfoKey(({ vgprs }) => vgprs.allocationGranule),
  "amd.IsaInfoTotalNumVGPRs": createIsaInfoKey(({ vgprs }) => vgprs.total),
  "amd.IsaInfoAddressableNumVGPRs": createIsaInfoKey(({ vgprs }) => vgprs.addressable),
} as const satisfies Keys<readonly KernelPlan[]>;

export const ROOT_KEYS = {
  "amd.MDVersion": { shape: VERSION, required: true, write: () => [2, 1] },
  "amd.IsaInfo": { shape: { kind: "group", keys: ISA_KEYS }, required: true },
  "amd.PrintfInfo": {
    shape: createInlineListShape(STRING),
    default: [],
    accumulates: true,
    write: (_, { printfFormats }) => printfFormats,
  },
  "amd.Kernels": { shape: KERNELS, default: [], accumulates: true },
} as const satisfies KeyTables["root"];

export const KERNEL_KEYS = {
  "amd.KernelName": { shape: STRING, required: true, field: "name", write: ({ fn }) => fn.name },
  "amd.Language": { ...OPTIONAL_STRING, write: (_, { language }) => language?.name },
  "amd.LanguageVersion": { shape: VERSION, default: [], write: (_, { language }) => language?.version },
  "amd.ReqdWorkGroupSize": {
    ...DIMENSIONS,
    field: "requiredWorkgroupSize",
    write: ({ fn }) => fn.requiredWorkgroupSize,
  },
  "amd.WorkGroupSizeHint": { ...DIMENSIONS, write: ({ fn }) => fn.workgroupSizeHint },
  "amd.VecTypeHint": { ...OPTIONAL_STRING, write: ({ fn }) => fn.vecTypeHint },
  "amd.KernelIndex": { shape: U32, default: 0xffffffff },
  "amd.NoPartialWorkGroups": OPTIONAL_FLAG,
  "amd.Args": { shape: ARGUMENTS, required: true },
} as const satisfies KeyTables["kernel"];

function createQualifierKey<Name extends "isVolatile" | "isConst" | "isRestrict" | "isPipe">(
  field: Name,
): Key<PlacedArgument> & typeof OPTIONAL_FLAG {
  return { ...OPTIONAL_FLAG, field, write: (arg) => Number(arg[field] === true) };
}

export const ARGUMENT_KEYS = {
  "amd.ArgSize": { shape: U32, required: true, field: "size", write: (arg) => arg.size },
  "amd.ArgAlign": { shape: U32, required: true, field: "align", write: (arg) => arg.align },
  "amd.ArgPointeeAlign": { shape: U32, default: 0, field: "pointeeAlign", write: getPointeeAlignment },
  "amd.ArgKind": { shape: VALUE_KIND, required: true, field: "valueKind", write: (arg) => arg.valueKind },
  "amd.ArgValueType": {
    shape: createIndexedChoiceShape(VALUE_TYPES),
    required: true,
    field: "valueType",
    write: (arg) => arg.valueType ?? "struct",
  },
  "amd.ArgTypeName": { ...OPTIONAL_STRING, field: "typeName", write: (arg) => arg.typeName },
  "amd.ArgName": { ...OPTIONAL_STRING, field: "name", write: (arg) => (arg.hasValueName ? undefined : arg.name) },
  "amd.ArgAddrQual": {
    shape: ADDRESS_SPACE,
    default: NO_QUALIFIER,
    field: "addressSpace",
    write: (arg) => arg.addressSpace,
  },
  "amd.ArgAccQual": { shape: ACCESS, default: NO_QUALIFIER, field: "access", write: (arg) => arg.access },
  "amd.ArgIsVolatile": createQualifierKey("isVolatile"),
  "amd.ArgIsConst": createQualifierKey("isConst"),
  "amd.ArgIsRestrict": createQualifierKey("isRestrict"),
  "amd.ArgIsPipe": createQualifierKey("isPipe"),
} as const satisfies KeyTables["argument"];
