import {
  alignUp,
  fail,
  HsacoError,
  isHiddenKind,
  type KernelMetadata,
  LIMITS,
  type PlacedArgument,
  quoteName,
  type Range,
  formatUnknownName,
} from "@hsaco/core";
import { HIDDEN_KINDS, typedArguments, KERNARG_GRANULE } from "@hsaco/hsa-metadata";
import { WORKGROUP_SIZES } from "@hsaco/isa-info";
import { type Launch, validateLaunchKeys, computeLaunchValues, validateInteger } from "./launch.ts";
import { type KernargValue, type LdsRequest, storeValue } from "./values.ts";

/** A kernel from the result of `read`, of `inspect` with `args`, or of `abi`. */
export interface PackableKernel {
  readonly name: string;
  readonly metadata?: KernelMetadata;
  readonly args?: readonly PlacedArgument[] | null;
  readonly kernargSize?: number | null;
  readonly lds?: number | null;
  readonly maxWorkgroupSize?: number | null;
  readonly workgroupSize?: Range;
  readonly requiredWorkgroupSize?: readonly number[];
}

/** The values of the explicit arguments, by position or by name. */
export type KernargValues = readonly KernargValue[] | Readonly<Record<string, KernargValue>>;

/** The hidden arguments that the ROCm runtime sets to 0 in an ordinary launch. */
const OPTIONAL_KINDS = ["hidden_none", "hidden_default_queue", "hidden_completion_action", "hidden_multigrid_sync_arg"];
/** The alignment that the ROCm runtime assumes for a `local` pointer without `pointeeAlign`. */
const DEFAULT_LDS_ALIGNMENT = 128;

const isHidden = ({ valueKind }: PlacedArgument): boolean => isHiddenKind(valueKind);
const getEndOffset = ({ offset, size }: PlacedArgument): number => offset + size;
const formatLabel = ({ name }: PlacedArgument, index: number): string => `argument ${name ? quoteName(name) : index}`;

function toPositionalValues(explicit: readonly PlacedArgument[], values: KernargValues): readonly unknown[] {
  if (Array.isArray(values)) {
    if (values.length !== explicit.length) fail(`it takes ${explicit.length} arguments, but got ${values.length}`);
    return values;
  }
  if (typeof values !== "object" || !values) fail("its values must be a list or an object");
  const valuesByName = new Map(Object.entries(values));
  const names = new Set<string>();
  for (const [index, { name }] of explicit.entries()) {
    if (!name) fail(`argument ${index} has no name, so the values must be a list`);
    if (names.has(name)) fail(`several arguments are called ${quoteName(name)}, so the values must be a list`);
    names.add(name);
  }
  for (const name of valuesByName.keys()) if (!names.has(name)) fail(formatUnknownName("argument", name, names));
  return explicit.map(({ name }) => valuesByName.get(name!));
}

/** Validates the layout and returns a zeroed segment. Hidden arguments may be past `declaredSize`; the runtime omits them. */
function createSegment(
  args: readonly PlacedArgument[],
  declaredSize: number | null | undefined,
): Uint8Array<ArrayBuffer> {
  let end = 0;
  for (const argument of args.filter(({ size }) => size > 0).sort((a, b) => a.offset - b.offset)) {
    const getLabel = (): string => formatLabel(argument, args.indexOf(argument));
    if (argument.offset < end) fail(`${getLabel()} overlaps the one before it`);
    end = getEndOffset(argument);
    if (declaredSize && end > declaredSize && !isHidden(argument))
      fail(`${getLabel()} ends at ${end}, past the kernarg segment of ${declaredSize} bytes`);
  }
  const size = declaredSize || alignUp(end, KERNARG_GRANULE);
  if (size > LIMITS.kernargBytes)
    fail(`its kernarg segment has ${size} bytes, but the limit is ${LIMITS.kernargBytes}`);
  return new Uint8Array(size);
}

/** Allocates LDS for each `local` pointer after the kernel's static LDS. Returns the values with the offsets filled in. */
function allocateLds(
  kernel: PackableKernel,
  explicit: readonly PlacedArgument[],
  values: readonly unknown[],
): { values: unknown[]; end: number | null } {
  let end = kernel.lds ?? null;
  const resolvedValues = explicit.map((argument, index) => {
    const value = values[index];
    if (argument.valueKind !== "dynamic_shared_pointer" || value === undefined) return value;
    const label = formatLabel(argument, index);
    if (typeof value !== "object" || !value)
      fail(`${label} points into LDS; pass { lds: BYTES } to allocate that many, or { u32: OFFSET }`);
    if (!("lds" in value)) return value;
    const offset = alignUp(
      end ?? fail(`its own LDS size is not known, so ${label} cannot be allocated`),
      argument.pointeeAlign || DEFAULT_LDS_ALIGNMENT,
    );
    end = offset + validateInteger((value as LdsRequest).lds, 0, `the LDS size of ${label}`);
    return offset;
  });
  return { values: resolvedValues, end };
}

function resolveHiddenValues(kernel: PackableKernel, hidden: readonly PlacedArgument[], launch: Launch): unknown[] {
  validateLaunchKeys(launch);
  const { min, max } = kernel.workgroupSize ?? { min: 1, max: kernel.maxWorkgroupSize || WORKGROUP_SIZES.max };
  const launchValues = computeLaunchValues(launch, { min, max, required: kernel.requiredWorkgroupSize });
  const runtimeValues = new Map(Object.entries(launch.hidden ?? {}));
  for (const kind of runtimeValues.keys()) {
    if (launchValues.has(kind)) fail(`${kind} is computed from the launch, and cannot be set`);
    if (Object.hasOwn(HIDDEN_KINDS, kind) || hidden.some(({ valueKind }) => valueKind === kind)) continue;
    fail(formatUnknownName("hidden argument", kind, Object.keys(HIDDEN_KINDS)));
  }
  const values = hidden.map(({ valueKind: kind }) => {
    if (launchValues.has(kind))
      return (
        launchValues.get(kind) ??
        fail(`it takes ${kind}, so the launch needs "workgroupSize", and "grid" or "workgroups"`)
      );
    return runtimeValues.get(kind) === undefined && OPTIONAL_KINDS.includes(kind) ? null : runtimeValues.get(kind);
  });
  const missingKinds = hidden.filter((_, index) => values[index] === undefined).map(({ valueKind }) => valueKind);
  if (missingKinds[0])
    fail(`the launch's "hidden" needs ${missingKinds.join(", ")}; pass 0 for any that the code never reads`);
  return values;
}

function getTypedArguments({ args }: PackableKernel): PlacedArgument[] {
  return typedArguments(
    args ?? fail('its arguments are not known: it has no metadata, or was inspected without "args"'),
  );
}

/** Runs `action` on the metadata of `kernel`, and prefixes the message of an `HsacoError` with the kernel's name. */
function withKernelContext<Result>(kernel: PackableKernel, action: (metadata: PackableKernel) => Result): Result {
  if (typeof kernel?.name !== "string") fail("kernel must be one of the kernels that read, abi or inspect returns");
  try {
    return action(kernel.metadata ?? kernel);
  } catch (error) {
    if (!(error instanceof HsacoError)) throw error;
    return fail(`kernel ${quoteName(kernel.name)}: ${error.diagnostics[0]!.message}`);
  }
}

/** Returns the kernarg segment of one launch. Padding is 0. A missing, extra or out-of-range value throws an `HsacoError`. */
export function packKernarg(
  kernel: PackableKernel,
  values: KernargValues,
  launch: Launch = {},
): Uint8Array<ArrayBuffer> {
  return withKernelContext(kernel, (metadata) => {
    const args = getTypedArguments(metadata);
    const segment = createSegment(args, metadata.kernargSize);
    const storeArgument = (argument: PlacedArgument, value: unknown, label: string): void =>
      storeValue(segment.subarray(argument.offset, getEndOffset(argument)), argument, value, label);
    const explicit = args.filter((argument) => !isHidden(argument));
    allocateLds(metadata, explicit, toPositionalValues(explicit, values)).values.forEach((value, index) => {
      const label = formatLabel(explicit[index]!, index);
      storeArgument(explicit[index]!, value === undefined ? fail(`${label} has no value`) : value, label);
    });
    const hidden = args.filter((argument) => isHidden(argument) && getEndOffset(argument) <= segment.length);
    resolveHiddenValues(metadata, hidden, launch).forEach((value, index) =>
      storeArgument(hidden[index]!, value, hidden[index]!.valueKind),
    );
    return segment;
  });
}

/** Returns the dispatch packet's `group_segment_size`: the static LDS, the `local` pointers, and `dynamicLds`. */
export function groupSegmentSize(kernel: PackableKernel, values: KernargValues, launch: Launch = {}): number {
  return withKernelContext(kernel, (metadata) => {
    validateLaunchKeys(launch);
    const { dynamicLds = 0 } = launch;
    const explicit = getTypedArguments(metadata).filter((argument) => !isHidden(argument));
    const { end } = allocateLds(metadata, explicit, toPositionalValues(explicit, values));
    return (end ?? fail("its own LDS size is not known")) + validateInteger(dynamicLds, 0, "dynamicLds");
  });
}
