// The Valibot schema of a manifest. The TypeScript types and the JSON Schema for editors are derived from it.
import * as v from "valibot";
import {
  ACCESS_QUALIFIERS,
  ADDRESS_SPACES,
  EXPLICIT_VALUE_KINDS,
  IMPLICIT_INPUT_NAMES,
  type ImplicitInput,
  OsAbi,
  RELOCATIONS,
  RULES_NAMES,
  SHADER_CONVENTIONS,
} from "@hsaco/core";
import { DENORMAL_MODES, ROUNDING_MODES } from "./float-modes.ts";
import {
  createChoiceSchema,
  flag,
  createIntegerSchema,
  name,
  signed64,
  text,
  createOpenChoiceSchema,
} from "./scalars.ts";

const getKeys = <Key extends string>(table: Readonly<Record<Key, unknown>>): Key[] => Object.keys(table) as Key[];

function addDescription<Input, Output>(
  schema: v.GenericSchema<Input, Output>,
  description: string,
): v.GenericSchema<Input, Output> {
  return v.pipe(schema, v.description(description));
}

/** Allows the key to be absent or null. */
function makeOptional<Input, Output>(
  schema: v.GenericSchema<Input, Output>,
  description: string,
): v.NullishSchema<v.GenericSchema<Input, Output>, undefined> {
  return v.nullish(addDescription(schema, description));
}

function createListSchema<Input, Output>(
  item: v.GenericSchema<Input, Output>,
): v.GenericSchema<readonly Input[], Output[]> {
  return v.array(item);
}

const count = createIntegerSchema(0);
const positive = createIntegerSchema(1);
const dimensions = v.pipe(createListSchema(positive), v.length(3, "must list x, y and z"));
const freeForm = v.pipe(
  v.custom<Readonly<Record<string, unknown>>>(
    (value) => typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype,
    "must be a map",
  ),
  v.metadata({ type: "object" }),
);

const argument = v.strictObject({
  name: makeOptional(text, "The argument's name"),
  type: makeOptional(text, "In OpenCL C spelling, such as uchar3, global const float* or image2d_t"),
  size: makeOptional(positive, "Bytes of an opaque by-value argument"),
  align: makeOptional(positive, "Alignment in bytes"),
  preload: makeOptional(flag, "Load it into user SGPRs before the kernel starts"),
  typeName: makeOptional(text, "The type name that metadata records; empty for none"),
  valueKind: makeOptional(createChoiceSchema(EXPLICIT_VALUE_KINDS), "Replaces the kind that the type gives"),
  addressSpace: makeOptional(
    createChoiceSchema(getKeys(ADDRESS_SPACES)),
    "Replaces the address space that the type gives",
  ),
  pointeeAlign: makeOptional(positive, "Alignment of what a local pointer points to"),
  access: makeOptional(createChoiceSchema(ACCESS_QUALIFIERS), "The declared access"),
  actualAccess: makeOptional(createChoiceSchema(ACCESS_QUALIFIERS), "The access that the code makes"),
});

const relocation = v.strictObject({
  offset: addDescription(count, "From the start of the code or data as supplied"),
  type: addDescription(createChoiceSchema(getKeys(RELOCATIONS)), "An R_AMDGPU_* type without its prefix"),
  symbol: addDescription(name, "A kernel, function or data name"),
  addend: makeOptional(signed64, "Added to the symbol's address"),
});

const content = {
  file: makeOptional(name, "A file of raw bytes, relative to the manifest"),
  hex: makeOptional(text, "Bytes in file order, as pairs of hexadecimal digits"),
  bytes: makeOptional(
    v.instance(Uint8Array, "must be a Uint8Array; in a file, use hex") as v.GenericSchema<Uint8Array>,
    "The bytes themselves",
  ),
};

const symbol = {
  name: addDescription(name, "The symbol's name"),
  linkage: makeOptional(createChoiceSchema(["external", "weak", "internal"]), "Defaults to external"),
  visibility: makeOptional(
    createChoiceSchema(["default", "hidden", "protected"]),
    "Defaults to protected, or to default if extern",
  ),
  relocations: makeOptional(createListSchema(relocation), "References to data and functions"),
};

const extern = makeOptional(flag, "Defined elsewhere: in another input, or by the loader");

const executionMode = {
  wavefrontSize: makeOptional(createChoiceSchema([32, 64]), "Defaults to the processor's"),
  cuMode: makeOptional(flag, "Keep each work-group on one CU, where the processor has WGP mode"),
};

const resources = v.strictObject({
  vgprs: makeOptional(count, "The next free VGPR"),
  sgprs: makeOptional(count, "The next free numbered SGPR; VCC and the other reserved ones are added"),
  agprs: makeOptional(count, "The next free AGPR"),
  vcc: makeOptional(flag, "Reserve VCC; defaults to true"),
  flatScratch: makeOptional(flag, "Reserve FLAT_SCRATCH; defaults to whether uses names flat-scratch-init"),
  lds: makeOptional(count, "Bytes of static LDS"),
  dynamicLds: makeOptional(flag, "The kernel uses LDS that is sized at launch"),
  scratch: makeOptional(count, "Bytes of this function's own stack frame, for each work-item"),
  frameAlign: makeOptional(positive, "Alignment of the stack frame"),
  dynamicStack: makeOptional(flag, "The stack has no known bound"),
  dynamicAlloca: makeOptional(flag, "The frame holds an object whose size is known only at run time"),
  sgprSpills: makeOptional(count, "Reported in metadata"),
  vgprSpills: makeOptional(count, "Reported in metadata"),
});

const call = v.strictObject({
  callee: makeOptional(name, "Left out for an indirect call"),
  tail: makeOptional(flag, "A tail call"),
});

const callable = {
  ...symbol,
  ...executionMode,
  args: makeOptional(createListSchema(argument), "The explicit arguments, in order"),
  uses: makeOptional(
    createListSchema(createOpenChoiceSchema(IMPLICIT_INPUT_NAMES)),
    "The implicit inputs that the code reads",
  ),
  attributes: makeOptional(
    freeForm,
    "LLVM function attributes: text, true for one with no value, or false to remove one",
  ),
  calls: makeOptional(
    createListSchema(v.union([name, call], "must be a name, or a map of callee and tail")),
    "The functions that this one calls",
  ),
  resources: makeOptional(resources, "What this function's own code needs"),
  code: makeOptional(
    v.strictObject({
      asm: makeOptional(
        v.union(
          [text, v.strictObject({ file: addDescription(name, "Relative to the manifest") })],
          "must be text, or a map with a file",
        ),
        "The instructions, or a file that holds them; registers and calls are then counted",
      ),
      ...content,
      insertWaits: makeOptional(flag, "Add the waits and wait states that the assembly lacks"),
      hasPreloadPrologue: makeOptional(flag, "The code starts with the 256 bytes that preloading firmware skips"),
    }),
    "The instructions, as assembly or as machine code",
  ),
};

const floatMode = v.strictObject({
  denormals32: makeOptional(createChoiceSchema(getKeys(DENORMAL_MODES)), "Defaults to preserve"),
  denormals16And64: makeOptional(createChoiceSchema(getKeys(DENORMAL_MODES)), "Defaults to preserve"),
  round32: makeOptional(createChoiceSchema(ROUNDING_MODES), "Defaults to nearest-even"),
  round16And64: makeOptional(createChoiceSchema(ROUNDING_MODES), "Defaults to nearest-even"),
  ieee: makeOptional(flag, "Quiet signalling NaNs; defaults to true where the processor has the mode"),
  dx10Clamp: makeOptional(flag, "Clamp NaN to zero; defaults to true where the processor has the mode"),
});

const kernel = v.strictObject({
  ...callable,
  minWorkgroupSize: makeOptional(positive, "The minimum work-items in a work-group; defaults to 1"),
  maxWorkgroupSize: makeOptional(positive, "The maximum work-items in a work-group; defaults to 1024"),
  requiredWorkgroupSize: makeOptional(dimensions, "The only work-group size allowed"),
  workgroupSizeHint: makeOptional(dimensions, "OpenCL's work_group_size_hint"),
  uniformWorkgroupSize: makeOptional(flag, "Every grid is a multiple of the work-group size"),
  maxWorkgroups: makeOptional(dimensions, "The maximum work-groups in a grid"),
  vecTypeHint: makeOptional(text, "OpenCL's vec_type_hint"),
  wavesPerEU: makeOptional(
    v.strictObject({
      min: makeOptional(positive, "The minimum waves per EU that the register counts must allow"),
      max: makeOptional(positive, "The maximum waves per EU; register counts are padded to enforce it"),
    }),
    "The required range of occupancy",
  ),
  hiddenBytes: makeOptional(count, "Bytes of hidden arguments, if uses requires them"),
  floatMode: makeOptional(floatMode, "The initial floating-point mode"),
  runtimeHandle: makeOptional(name, "The data symbol through which the device enqueues this kernel"),
  descriptor: makeOptional(freeForm, "Descriptor fields that replace the generated ones"),
  metadata: makeOptional(freeForm, "Extra keys for this kernel's metadata"),
});

const callableFunction = v.strictObject({
  ...callable,
  extern,
  callingConvention: makeOptional(
    createChoiceSchema(["function", "gfx", "cs-chain", ...SHADER_CONVENTIONS]),
    "Defaults to function",
  ),
  recursive: makeOptional(flag, "It may be re-entered by a path that calls does not show"),
});

const data = v.strictObject({
  ...symbol,
  ...content,
  extern,
  constant: makeOptional(flag, "Read-only; defaults to false"),
  size: makeOptional(count, "Defaults to the size of the content; the rest is zero"),
  align: makeOptional(positive, "Defaults to 16"),
});

export const manifestSchema = v.strictObject({
  $schema: makeOptional(text, "For editors; ignored"),
  target: makeOptional(name, "A target ID, such as gfx942:xnack-"),
  codeObjectVersion: makeOptional(
    text as v.GenericSchema<string | number, string>,
    "Defaults to 5, or to 6 for a generic target",
  ),
  rules: makeOptional(createChoiceSchema(RULES_NAMES), "Which LLVM era's ABI rules apply; defaults to current"),
  os: makeOptional(createChoiceSchema(getKeys(OsAbi)), "Defaults to amdhsa, the only one that can be built"),
  ...executionMode,
  ir: makeOptional(name, "An LLVM IR file that declares the functions, relative to the manifest"),
  language: makeOptional(
    v.strictObject({
      name: addDescription(text, "Such as OpenCL C or HIP"),
      version: makeOptional(
        v.pipe(createListSchema(count), v.length(2, "must list the major and the minor version")),
        "Major and minor",
      ),
    }),
    "The source language that metadata records",
  ),
  printf: makeOptional(createListSchema(text), "printf formats, each as ID:N:SIZE1:…:SIZEN:FORMAT"),
  metadata: makeOptional(freeForm, "Extra top-level metadata keys"),
  kernels: makeOptional(createListSchema(kernel), "The kernels"),
  functions: makeOptional(createListSchema(callableFunction), "Functions that kernels call"),
  data: makeOptional(createListSchema(data), "Variables and constants"),
});

/** Restricts `uses` to the built-in implicit inputs and `AddedInput`. */
type WithInputs<Callable, AddedInput extends string> = Omit<Callable, "uses"> & {
  uses?: readonly (ImplicitInput | AddedInput)[] | null;
};

export type ManifestKernel<AddedInput extends string = never> = WithInputs<v.InferInput<typeof kernel>, AddedInput>;

/** `AddedInput` names the implicit inputs that a version plugin adds. */
export type Manifest<AddedInput extends string = never> = Omit<
  v.InferInput<typeof manifestSchema>,
  "kernels" | "functions"
> & {
  kernels?: readonly ManifestKernel<AddedInput>[] | null;
  functions?: readonly WithInputs<v.InferInput<typeof callableFunction>, AddedInput>[] | null;
};

export type ManifestArgument = v.InferInput<typeof argument>;

export type ValidManifest = v.InferOutput<typeof manifestSchema>;
export type ValidKernel = v.InferOutput<typeof kernel>;
export type ValidFunction = v.InferOutput<typeof callableFunction>;
export type ValidData = v.InferOutput<typeof data>;
export type ValidArgument = v.InferOutput<typeof argument>;
export type ValidRelocation = v.InferOutput<typeof relocation>;
/** A kernel or a function. */
export type ValidCallable = ValidKernel & ValidFunction;
