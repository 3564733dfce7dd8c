import {
  type AbiContext,
  type AssembledFunction,
  type AssemblyRequest,
  createDataView,
  type DeclaredResources,
  type FunctionAssembler,
  type ModuleFunction,
  WORD_SIZE,
} from "@hsaco/core";
import { lacksEntrySequence } from "@hsaco/isa-info";

/** Enough words for any entry sequence and the instructions that may precede it. */
const MAX_ENTRY_WORD_COUNT = 16;

function readEntryWords(bytes: Uint8Array): number[] {
  const length = Math.min(Math.floor(bytes.length / WORD_SIZE), MAX_ENTRY_WORD_COUNT);
  return Array.from({ length }, (_, index) => createDataView(bytes).getUint32(index * WORD_SIZE, true));
}

/** Assembles `fn`. A kernel gets the entry sequence of its processor, unless its source starts with one. */
export async function assembleWithEntrySequence(
  assembler: FunctionAssembler,
  fn: ModuleFunction,
  request: AssemblyRequest,
): Promise<AssembledFunction> {
  const { processor } = request.context.target;
  const assembled = await assembler(request);
  const { bytes } = assembled.code;
  if (fn.callingConvention !== "kernel" || bytes.length === 0 || !lacksEntrySequence(processor, readEntryWords(bytes)))
    return assembled;
  // The source is assembled again, since its alignment directives depend on the offset.
  return await assembler({ ...request, prologueWords: processor.entrySequence!.words });
}

/** Raises a declared SGPR count to that of the entry sequence, if the code uses those registers. */
export function reserveEntrySgprs(
  declared: DeclaredResources,
  { registers }: AssembledFunction,
  { target }: AbiContext,
): DeclaredResources {
  const sgprCount = target.processor.entrySequence?.sgprCount;
  if (declared.sgprs === undefined || sgprCount !== registers.sgprs) return declared;
  return { ...declared, sgprs: Math.max(declared.sgprs, sgprCount) };
}
