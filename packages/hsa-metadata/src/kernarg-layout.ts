// Assigns offsets to a kernel's explicit and hidden arguments.
import {
  alignUp,
  createWarning,
  fail,
  isPowerOfTwo,
  runWithLocation,
  needsInput,
  quoteName,
  formatUnknownName,
  type AbiContext,
  type Argument,
  type Attributes,
  type Diagnostic,
  type HiddenArgument,
  type InputName,
  type KernargLayout,
  type ModuleFunction,
  type OperatingSystem,
  type PlacedArgument,
  type Rules,
} from "@hsaco/core";
import { parseIntegerAttribute } from "@hsaco/isa-info";

interface SegmentConvention {
  /** The offset of the first explicit argument. */
  readonly start: number;
  readonly hiddenAlign: number;
  readonly fixedHiddenSize?: number;
  /** True if metadata lists the hidden arguments, which only HSA does. */
  readonly listsHidden?: boolean;
}

const CONVENTIONS: Readonly<Record<OperatingSystem, SegmentConvention>> = {
  amdhsa: { start: 0, hiddenAlign: 8, listsHidden: true },
  mesa3d: { start: 0, hiddenAlign: 4, fixedHiddenSize: 16 },
  amdpal: { start: 0, hiddenAlign: 4 },
  unknown: { start: 36, hiddenAlign: 4 },
};

export const KERNARG_GRANULE = 4;
const MAX_SEGMENT_SIZE = 2 ** 32 - 1;
const HIDDEN_SIZE_ATTRIBUTE = "amdgpu-implicitarg-num-bytes";

function computeHiddenSize(fn: ModuleFunction, context: AbiContext): number {
  const { os, rules, version } = context;
  const versionSize = version.hiddenSize?.(context);
  if (versionSize !== undefined) return versionSize;
  if (!needsInput(fn.attributes, "implicitarg-ptr")) return 0;
  const { fixedHiddenSize } = CONVENTIONS[os];
  if (fixedHiddenSize !== undefined) return fixedHiddenSize;
  if (!fn.attributes.has(HIDDEN_SIZE_ATTRIBUTE)) return rules.defaultHiddenBytes;
  return runWithLocation(fn.location, () => parseIntegerAttribute(fn.attributes, HIDDEN_SIZE_ATTRIBUTE)[0]!);
}

function isInputRequired(attributes: Attributes, input: InputName, { enqueueArguments }: Rules): boolean {
  if (input !== "default-queue" && input !== "completion-action") return needsInput(attributes, input);
  if (attributes.has("amdgpu-no-enqueued-block")) return false;
  const callsEnqueueKernel = attributes.has("calls-enqueue-kernel");
  switch (enqueueArguments) {
    case "unless-declined":
      return needsInput(attributes, input);
    case "action-if-marked":
      return needsInput(attributes, input) && (callsEnqueueKernel || input === "default-queue");
    case "unless-no-block":
      return true;
    case "if-marked":
      return callsEnqueueKernel;
  }
}

const MAX_CACHED_OFFSET = 4096;
const hiddenArgumentCache = new WeakMap<HiddenArgument, Map<number, PlacedArgument>>();

/** Returns one frozen object for each row and offset, so that later stages process each only once. */
function getPlacedHiddenArgument(row: HiddenArgument, offset: number): PlacedArgument {
  const byOffset = hiddenArgumentCache.getOrInsertComputed(row, () => new Map());
  let placedArgument = byOffset.get(offset);
  if (!placedArgument) {
    const { valueKind, size, addressSpace, valueType } = row;
    placedArgument = Object.freeze({ valueKind, size, align: size, offset, addressSpace, valueType });
    if (offset < MAX_CACHED_OFFSET) byOffset.set(offset, placedArgument);
  }
  return placedArgument;
}

function selectHiddenArguments(fn: ModuleFunction, context: AbiContext, hiddenSize: number): HiddenArgument[] {
  const { hiddenArguments, hiddenBlockSize } = context.version;
  const capacity = hiddenBlockSize === undefined ? hiddenSize : Infinity;
  let previousOffset = -1;
  return hiddenArguments.filter(({ offset, size, input, when }) => {
    if (offset === previousOffset || offset + size > capacity) return false;
    if (input && !isInputRequired(fn.attributes, input, context.rules)) return false;
    if (when && !when(fn, context, hiddenSize)) return false;
    previousOffset = offset;
    return true;
  });
}

/** Assigns consecutive offsets, which are aligned relative to `start`. */
function assignOffsets(args: readonly Argument[], start: number): PlacedArgument[] {
  let usedBytes = 0;
  return args.map((argument, index) => {
    if (!Number.isSafeInteger(argument.size) || argument.size < 0 || !isPowerOfTwo(argument.align)) {
      const actual = `size ${argument.size} and align ${argument.align}`;
      fail(
        `argument ${index} has ${actual}; size must be a non-negative integer, and align a power of two`,
        argument.location,
      );
    }
    const offset = alignUp(usedBytes, argument.align);
    usedBytes = offset + argument.size;
    // An object spread followed by a new key is several times slower.
    return Object.assign({}, argument, { offset: start + offset });
  });
}

/** Places a kernel's explicit and hidden arguments in its kernarg segment. */
export function layOutKernarg(fn: ModuleFunction, context: AbiContext): KernargLayout {
  if (!Object.hasOwn(CONVENTIONS, context.os)) fail(formatUnknownName("os", context.os, Object.keys(CONVENTIONS)));
  const { start, hiddenAlign, listsHidden } = CONVENTIONS[context.os];
  const explicitArguments = fn.args.filter((argument) => !argument.isHidden);
  const args = assignOffsets(explicitArguments, start);
  const lastArgument = args.at(-1);
  const explicitSize = lastArgument ? lastArgument.offset + lastArgument.size : start;
  const hiddenOffset = alignUp(explicitSize, hiddenAlign);
  const hiddenSize = computeHiddenSize(fn, context);
  const size = alignUp(hiddenSize > 0 ? hiddenOffset + hiddenSize : explicitSize, KERNARG_GRANULE);
  if (size > MAX_SEGMENT_SIZE) {
    fail(
      `the arguments of ${quoteName(fn.name)} take ${size} bytes, but the limit is ${MAX_SEGMENT_SIZE}`,
      fn.location,
    );
  }
  const align = args.reduce(
    (maxAlign, argument) => Math.max(maxAlign, argument.align),
    hiddenSize > 0 ? hiddenAlign : KERNARG_GRANULE,
  );
  if (listsHidden && hiddenSize > 0) {
    for (const row of selectHiddenArguments(fn, context, hiddenSize))
      args.push(getPlacedHiddenArgument(row, hiddenOffset + row.offset));
  }
  const layout = { args, explicitSize, hiddenOffset, hiddenSize, size, align };
  if (explicitArguments.length === fn.args.length) return layout;
  const preloadedHidden = fn.args.filter((argument) => argument.isHidden);
  return { ...layout, preloadedHidden: assignOffsets(preloadedHidden, hiddenOffset) };
}

/** Warns if the layout matches LLVM's, but the runtime would write hidden arguments outside of it. */
export function kernargWarnings(fn: ModuleFunction, { hiddenSize }: KernargLayout, context: AbiContext): Diagnostic[] {
  const { name, hiddenBlockSize = hiddenSize } = context.version;
  if (!CONVENTIONS[context.os].listsHidden || hiddenSize === 0 || hiddenSize === hiddenBlockSize) return [];
  const message =
    `kernel ${quoteName(fn.name)} sets ${HIDDEN_SIZE_ATTRIBUTE} to ${hiddenSize}, but code object v${name} lists all of ` +
    `its ${hiddenBlockSize}-byte block of hidden arguments whatever the segment's size; use 0 or ${hiddenBlockSize}`;
  return [createWarning(message, fn.location, "source-warning")];
}
