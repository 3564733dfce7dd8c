import {
  concatBytes,
  encodeWords,
  fail,
  getChildLocation,
  keepsFramePointer,
  KERNEL_ENTRY_ALIGNMENT,
  type KernelAbi,
  type MachineCode,
  type ModuleFunction,
  type Processor,
  quoteName,
  WORD_SIZE,
  writeField,
} from "@hsaco/core";
import { encodeWaitcnt } from "@hsaco/isa-info";

// These are gfx9 encodings, since only gfx9 processors need the preload prologue.
const S_WAITCNT = 0xbf8c0000;
const S_BRANCH = 0xbf820000;
const S_LOAD_WITH_IMMEDIATE = 0xc0020000;
const S_LOAD_FIELDS = { base: { bit: 0, width: 6 }, data: { bit: 6, width: 7 }, opcode: { bit: 18, width: 8 } };
const S_LOADS = [
  { opcode: 3, dwords: 8, alignment: 4 },
  { opcode: 2, dwords: 4, alignment: 4 },
  { opcode: 1, dwords: 2, alignment: 2 },
  { opcode: 0, dwords: 1, alignment: 1 },
];

/**
 * Creates the 256-byte prologue that loads the preloaded SGPRs on older firmware. Firmware that preloads them skips it.
 */
function createPreloadPrologue({ fn, initial }: KernelAbi, processor: Processor): Uint8Array {
  const { registers, preloadLength, preloadOffset = 0 } = initial;
  const segmentPointer =
    registers.find(({ name, kind }) => name === "kernarg_segment_ptr" && kind === "user") ??
    fail(
      `kernel ${quoteName(fn.name)} preloads arguments, but has no kernarg pointer`,
      getChildLocation(fn.location, "descriptor"),
    );
  const firstPreloadSgpr = registers.find(({ kind }) => kind === "preload")!.first;
  const words: number[] = [];
  for (let loadedCount = 0; loadedCount < preloadLength;) {
    const first = firstPreloadSgpr + loadedCount;
    const load = S_LOADS.find(
      ({ dwords, alignment }) => dwords <= preloadLength - loadedCount && first % alignment === 0,
    )!;
    let word = writeField(S_LOAD_WITH_IMMEDIATE, S_LOAD_FIELDS.opcode, load.opcode, "the opcode");
    word = writeField(word, S_LOAD_FIELDS.data, first, "the preloaded SGPR");
    word = writeField(word, S_LOAD_FIELDS.base, segmentPointer.first / 2, "the kernarg pointer");
    words.push(word, (preloadOffset + loadedCount) * WORD_SIZE);
    loadedCount += load.dwords;
  }
  const prologueWordCount = KERNEL_ENTRY_ALIGNMENT / WORD_SIZE;
  words.push(S_WAITCNT + encodeWaitcnt(processor, { lgkmcnt: 0 }));
  words.push(S_BRANCH + prologueWordCount - words.length - 1);
  while (words.length < prologueWordCount) words.push(processor.opcodes.nop);
  return encodeWords(words);
}

/** Generates the code of a callable function whose body only returns. */
export function generateFunctionCode(fn: ModuleFunction, { opcodes }: Processor): void {
  if (fn.callingConvention !== "function" || !fn.body?.onlyReturns) return;
  fn.code ??= { bytes: encodeWords(opcodes.returnFromFunction), relocations: [] };
}

function createEmptyKernelCode({ attributes }: ModuleFunction, { opcodes }: Processor): MachineCode {
  const { clearFramePointer, startKernel = [], endProgram } = opcodes;
  const framePointerSetup = keepsFramePointer(attributes) ? [clearFramePointer] : [];
  return { bytes: encodeWords([...framePointerSetup, ...startKernel, endProgram]), relocations: [] };
}

/** Generates the kernel code that follows from the ABI: that of an empty body, and the preload prologue. */
export function generateKernelCode(kernel: KernelAbi, processor: Processor): void {
  const { fn, initial } = kernel;
  const code = fn.code ?? (fn.body?.onlyReturns ? createEmptyKernelCode(fn, processor) : undefined);
  fn.code = code;
  if (!code || initial.preloadLength === 0 || !processor.features.has("kernargPreloadPrologue")) return;
  if (code.hasPreloadPrologue) {
    if (code.bytes.length > KERNEL_ENTRY_ALIGNMENT) return;
    const message = `firmware skips the first ${KERNEL_ENTRY_ALIGNMENT} bytes of kernel ${quoteName(fn.name)}, which has only ${code.bytes.length}`;
    fail(message, getChildLocation(fn.location, "code", "hasPreloadPrologue"));
  }
  const prologue = createPreloadPrologue(kernel, processor);
  fn.code = {
    bytes: concatBytes([prologue, code.bytes]),
    relocations: code.relocations.map((relocation) => ({ ...relocation, offset: relocation.offset + prologue.length })),
    hasPreloadPrologue: true,
    locate: (offset) => code.locate?.(offset - prologue.length),
    annotations: new Map(
      Array.from(code.annotations ?? [], ([offset, annotation]) => [offset + prologue.length, annotation]),
    ),
  };
}
