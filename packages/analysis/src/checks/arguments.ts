import {
  ADDRESS_SPACES,
  alignUp,
  defineErrorRule,
  defineWarningRule,
  isHiddenKind,
  type KernelMetadata,
  type PlacedArgument,
  quoteName,
  type VersionPlugin,
  WORD_SIZE,
} from "@hsaco/core";
import type { CheckPlugin } from "../check-runner/check-plugin.ts";
import type { KernelContext } from "../check-runner/kernel-context.ts";

// oxfmt-ignore
const RULES = {
  "argument-overlap": defineErrorRule("Two arguments share bytes of the kernarg segment",
    "correct their offsets or sizes"),
  "argument-past-segment": defineErrorRule("An argument, or the preloaded range, ends past the kernarg segment",
    "raise the segment's size in the metadata and in .amdhsa_kernarg_size, or correct the argument"),
  "pointer-size": defineErrorRule("A pointer or hidden argument has the wrong size", "correct its size, or its kind"),
  "pointee-alignment": defineErrorRule("The alignment of a dynamic LDS argument is not a power of two, so OpenCL computes a wrong address for it",
    "set .pointee_align to a power of two"),
  "kernarg-size-unset": defineWarningRule("The descriptor's kernarg size is 0, though the kernel has arguments",
    "set .amdhsa_kernarg_size"),
  "kernarg-size-mismatch": defineWarningRule("The descriptor and the metadata have different kernarg sizes",
    "make .amdhsa_kernarg_size and the metadata agree"),
  "hidden-argument-offset": defineWarningRule("A hidden argument is not at the offset that compilers use, or its block is truncated",
    "move it, unless the code reads it there"),
  "misaligned-pointer": defineWarningRule("A pointer argument's offset is not a multiple of its size",
    "align its offset"),
};
type Rule = keyof typeof RULES;
type Context = KernelContext<Rule>;
type Arguments = readonly PlacedArgument[];

const HIDDEN_BLOCK_ALIGNMENT = 8;

const getEndOffset = ({ offset, size }: PlacedArgument): number => offset + size;

function describeArgument(args: Arguments, index: number): string {
  const { name, valueKind } = args[index]!;
  return name ? `argument ${quoteName(name)}` : isHiddenKind(valueKind) ? valueKind : `argument ${index}`;
}

function checkOverlaps(context: Context, args: Arguments): void {
  const indicesByOffset = [...args.keys()]
    .filter((index) => args[index]!.size > 0)
    .sort((a, b) => args[a]!.offset - args[b]!.offset);
  let highestEndIndex = indicesByOffset[0]!;
  for (const index of indicesByOffset.slice(1)) {
    const [found, expected] = [args[index]!.offset, getEndOffset(args[highestEndIndex]!)];
    if (found < expected) {
      const message = `has ${describeArgument(args, index)} at offset ${found}, but ${describeArgument(args, highestEndIndex)} ends at ${expected}`;
      const location = context.locateArgument(index, "offset");
      context.reportFinding("argument-overlap", { message, found, expected, location });
    }
    if (getEndOffset(args[index]!) > expected) highestEndIndex = index;
  }
}

function reportWrongSize(context: Context, args: Arguments, index: number, expected: number): void {
  const found = args[index]!.size;
  const message = `gives ${describeArgument(args, index)} ${found} bytes, but its kind has ${expected}`;
  context.reportFinding("pointer-size", { message, found, expected, location: context.locateArgument(index, "size") });
}

function checkPointer(context: Context, args: Arguments, index: number): void {
  const { valueKind, addressSpace, size, offset, pointeeAlign = 0 } = args[index]!;
  const isLdsPointer = valueKind === "dynamic_shared_pointer";
  const { pointerSize } = ADDRESS_SPACES[isLdsPointer ? "local" : (addressSpace ?? "global")];
  if (size !== pointerSize) {
    // IR has address spaces that metadata cannot name, so a size that the IR declares is accepted.
    if (addressSpace || context.declaredArgs?.[index]?.size !== size)
      reportWrongSize(context, args, index, pointerSize);
  } else if (offset % size !== 0) {
    context.reportFinding("misaligned-pointer", {
      message: `has the pointer ${describeArgument(args, index)} at offset ${offset}, which is not a multiple of ${size}`,
      found: offset,
      expected: alignUp(offset, size),
      location: context.locateArgument(index, "offset"),
    });
  }
  if (isLdsPointer && (pointeeAlign & (pointeeAlign - 1)) !== 0) {
    context.reportFinding("pointee-alignment", {
      message: `gives ${describeArgument(args, index)} a pointee alignment of ${pointeeAlign}, which is not a power of two`,
      found: pointeeAlign,
      location: context.locateArgument(index, "pointeeAlign"),
    });
  }
}

type HiddenArguments = VersionPlugin["hiddenArguments"];

/** The table is frozen, and V8 does not inline `find` on a frozen array. */
function findHiddenArgument(rows: HiddenArguments, valueKind: string): HiddenArguments[number] | undefined {
  for (let index = 0; index < rows.length; index++) if (rows[index]!.valueKind === valueKind) return rows[index];
  return undefined;
}

/** Reports each hidden argument of the wrong size, and the first one at an unusual offset from `blockOffset`. */
function checkHiddenArguments(context: Context, args: Arguments, blockOffset: number): void {
  const { hiddenArguments } = context.version;
  let isOffsetReported = false;
  for (let index = 0; index < args.length; index++) {
    const { valueKind, size, offset } = args[index]!;
    if (!isHiddenKind(valueKind) || valueKind === "hidden_none") continue;
    const definition = findHiddenArgument(hiddenArguments, valueKind);
    if (!definition) continue;
    if (size !== definition.size) reportWrongSize(context, args, index, definition.size);
    const expected = blockOffset + definition.offset;
    if (isOffsetReported || offset === expected) continue;
    if (hiddenArguments.some((row) => row.valueKind === valueKind && offset === blockOffset + row.offset)) continue;
    isOffsetReported = true;
    const message = `has ${valueKind} at offset ${offset}, but compilers put it at ${expected}`;
    const location = context.locateArgument(index, "offset");
    context.reportFinding("hidden-argument-offset", { message, found: offset, expected, location });
  }
}

/** Compares the end of `args[highestEndIndex]` with the segment sizes in the metadata and the descriptor. */
function checkSegmentSize(
  context: Context,
  metadata: KernelMetadata,
  highestEndIndex: number,
  blockOffset: number,
): void {
  const { args, kernargSize: metadataSize } = metadata;
  const descriptorSize = context.descriptor?.kernargSize;
  const endOffset = highestEndIndex < 0 ? 0 : getEndOffset(args[highestEndIndex]!);
  const reportOverrun = (rule: Rule, segmentSize: number, source: string): void =>
    context.reportFinding(rule, {
      message: `has ${describeArgument(args, highestEndIndex)} ending at ${endOffset}, but its ${source} gives the kernarg segment ${segmentSize} bytes`,
      found: endOffset,
      expected: segmentSize,
      location: context.locateArgument(highestEndIndex, "offset"),
    });
  if (metadataSize !== undefined && endOffset > metadataSize) {
    // LLVM lists the whole hidden block even if an attribute shortens it. For its own builds, hsaco has warned already.
    const isBlockTruncated =
      context.version.hiddenBlockSize !== undefined && metadataSize > blockOffset && descriptorSize === metadataSize;
    if (!isBlockTruncated) reportOverrun("argument-past-segment", metadataSize, "metadata");
    else if (!context.declaredArgs) reportOverrun("hidden-argument-offset", metadataSize, "metadata");
  } else if (descriptorSize && endOffset > descriptorSize) {
    reportOverrun("argument-past-segment", descriptorSize, "descriptor");
  } else if (descriptorSize !== undefined && metadataSize !== undefined && descriptorSize !== metadataSize) {
    context.reportFinding(descriptorSize === 0 ? "kernarg-size-unset" : "kernarg-size-mismatch", {
      message: `has a kernarg size of ${descriptorSize} in its descriptor, but ${metadataSize} in its metadata`,
      found: descriptorSize,
      expected: metadataSize,
    });
  }
}

function checkLayout(context: Context, metadata: KernelMetadata): void {
  const { args } = metadata;
  let endOffset = 0;
  let explicitEndOffset = 0;
  let highestEndIndex = -1;
  let isAscending = true;
  for (let index = 0; index < args.length; index++) {
    const { valueKind, offset, size } = args[index]!;
    if (offset < endOffset) isAscending = false;
    if (offset + size > endOffset) {
      endOffset = offset + size;
      highestEndIndex = index;
    }
    if (valueKind === "global_buffer" || valueKind === "dynamic_shared_pointer") checkPointer(context, args, index);
    if (!isHiddenKind(valueKind)) explicitEndOffset = Math.max(explicitEndOffset, offset + size);
  }
  if (!isAscending) checkOverlaps(context, args);
  const blockOffset = alignUp(explicitEndOffset, HIDDEN_BLOCK_ALIGNMENT);
  checkHiddenArguments(context, args, blockOffset);
  checkSegmentSize(context, metadata, highestEndIndex, blockOffset);
}

function checkPreloadRange({ descriptor, metadata, processor, reportFinding }: Context): void {
  if (!descriptor || !processor || descriptor.preload.length === 0) return;
  const found = (descriptor.preload.offset + descriptor.preload.length) * WORD_SIZE;
  const expected = metadata?.kernargSize ?? (descriptor.kernargSize || Infinity);
  if (found <= alignUp(expected, WORD_SIZE)) return;
  const message = `preloads its arguments up to byte ${found}, but the kernarg segment has ${expected}`;
  reportFinding("argument-past-segment", { message, found, expected });
}

/** Checks the layout of each kernel's arguments in the kernarg segment. */
export const argumentsCheck: CheckPlugin<Rule> = {
  kind: "check",
  name: "arguments",
  rules: RULES,
  checkKernel(context) {
    if (context.metadata) checkLayout(context, context.metadata);
    checkPreloadRange(context);
  },
};
