import { type Argument, type InitialRegister, isHiddenKind, type KernargLayout, WORD_SIZE } from "@hsaco/core";

const MAX_SCALAR_BYTES = 8;

export type PreloadableLayout = Pick<KernargLayout, "args" | "hiddenSize" | "preloadedHidden">;

export interface Preloads {
  readonly registers: readonly InitialRegister[];
  /** The number of SGPRs, including the gaps between arguments. */
  readonly length: number;
}

export const NO_PRELOADS: Preloads = { registers: [], length: 0 };

/** A vector occupies a power-of-two number of elements. */
const getElementSize = ({ size, vectorLength = 1 }: Argument): number => size / 2 ** Math.ceil(Math.log2(vectorLength));

/** LLVM splits an argument that fits no register class into units of this size, and may preload only some of them. */
function getPreloadUnitSize(argument: Argument): number {
  if (argument.isAggregate) return argument.align;
  if (!argument.vectorLength) return Math.min(argument.size, MAX_SCALAR_BYTES);
  return getElementSize(argument) === 1 ? 1 : argument.size;
}

const getArgumentName = (argument: Argument, index: number): string => argument.name || `arg${index}`;

/**
 * Preloads the leading `inRegister` arguments into at most `freeSgprCount` SGPRs from `first`, with their kernarg
 * layout.
 */
export function preloadKernelArguments(kernarg: PreloadableLayout, first: number, freeSgprCount: number): Preloads {
  const { preloadedHidden } = kernarg;
  const args = preloadedHidden
    ? [...kernarg.args.filter(({ valueKind }) => !isHiddenKind(valueKind)), ...preloadedHidden]
    : kernarg.args;
  if (!args[0]?.inRegister) return NO_PRELOADS;
  const registers: InitialRegister[] = [];
  let length = 0;
  for (const [index, argument] of args.entries()) {
    const byteOffset = argument.offset - args[0].offset;
    const unitSize = getPreloadUnitSize(argument);
    const size = Math.min(argument.size, Math.floor((freeSgprCount * WORD_SIZE - byteOffset) / unitSize) * unitSize);
    if (!argument.inRegister || !(size > 0)) break;
    const dwordIndex = Math.floor(byteOffset / WORD_SIZE);
    length = Math.ceil((byteOffset + size) / WORD_SIZE);
    const isPartial = byteOffset % WORD_SIZE !== 0 || size % WORD_SIZE !== 0 || size < argument.size;
    registers.push({
      name: getArgumentName(argument, index),
      kind: "preload",
      file: "s",
      first: first + dwordIndex,
      count: length - dwordIndex,
      ...(isPartial && { bits: { bit: (byteOffset % WORD_SIZE) * 8, width: size * 8 } }),
    });
    if (size < argument.size) break;
  }
  return { registers, length };
}

/** Allocates a shader's `inreg` arguments from SGPR `first`. Only 16-bit vector elements are packed, in pairs. */
export function layOutShaderArguments(args: readonly Argument[], first: number): Preloads {
  const registers: InitialRegister[] = [];
  let length = 0;
  for (const [index, argument] of args.entries()) {
    if (!argument.inRegister) continue;
    const { vectorLength = 1 } = argument;
    const elementSize = getElementSize(argument);
    const count = elementSize === 1 ? vectorLength : Math.ceil((elementSize * vectorLength) / WORD_SIZE);
    registers.push({
      name: getArgumentName(argument, index),
      kind: "preload",
      file: "s",
      first: first + length,
      count,
    });
    length += count;
  }
  return { registers, length };
}
