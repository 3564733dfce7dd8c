import type { CallFrame, FrameSectionName } from "../call-frame.ts";
import {
  ADDRESS_SIZE,
  ADVANCE_OPERAND_SIZES,
  CODE_ALIGNMENT,
  DATA_ALIGNMENT,
  FrameOpcode,
  PACKED_OPERAND_MASK,
  PC_REGISTER,
  PointerEncoding,
} from "../constants.ts";
import { type GeneratedSections, OFFSET_SIZE, type SectionEncoder } from "./section-encoder.ts";

/** The operands of `.cfi_personality` or `.cfi_lsda`. */
export interface EncodedPointer<Target> {
  readonly encoding: number;
  readonly symbol: Target;
  readonly symbolName: string;
}

/** An encoded call frame instruction, or a symbol to define at this position of the frame table. */
export type FrameInstruction<Target> = { readonly bytes: readonly number[] } | { readonly label: Target };

export interface AssembledFrame<Target> extends CallFrame<Target, FrameInstruction<Target>> {
  /** True for `.cfi_startproc simple`. */
  readonly isSimple?: boolean;
  readonly personality?: EncodedPointer<Target>;
  readonly lsda?: EncodedPointer<Target>;
}

/** The size of a pointer, by the low 3 bits of its encoding. */
const POINTER_SIZES: Readonly<Record<number, number>> = { 0: ADDRESS_SIZE, 2: 2, 3: 4, 4: 8 };
const POINTER_APPLICATION_MASK = 0x70;
/** The CIE version of `.debug_frame`, by DWARF version. */
const CIE_VERSIONS: Readonly<Record<number, number>> = { 2: 1, 3: 3, 4: 4, 5: 4 };

/** Returns the size of a pointer in `encoding`, or `undefined` if that encoding is not supported. */
export function findPointerSize(encoding: number): number | undefined {
  const application = encoding & POINTER_APPLICATION_MASK;
  return application === 0 || application === PointerEncoding.pcrel ? POINTER_SIZES[encoding & 7] : undefined;
}

const getPointerSize = (pointer: EncodedPointer<unknown> | undefined): number =>
  pointer ? findPointerSize(pointer.encoding)! : 0;

function writePointer<Target>(encoder: SectionEncoder<Target>, pointer: EncodedPointer<Target>): void {
  encoder.writeReference(pointer.symbol, 0, getPointerSize(pointer), (pointer.encoding & PointerEncoding.pcrel) !== 0);
}

/** Returns a string that is equal for frames that can share a CIE, and that sorts them as LLVM does. */
function getCieKey({ personality, lsda, isSignalFrame, isSimple, returnColumn }: AssembledFrame<unknown>): string {
  const fields = [personality?.encoding, lsda?.encoding, isSignalFrame, isSimple, returnColumn ?? 2 ** 31 - 1, !!lsda];
  const digits = fields.map((field = 0) => Number(field).toString(16).padStart(8, "0"));
  return `${personality?.symbolName ?? ""}\0${digits.join("")}`;
}

function writeAlignmentsAndReturnColumn(
  encoder: SectionEncoder<unknown>,
  cieVersion: number,
  column = PC_REGISTER,
): void {
  encoder.writeBytes([CODE_ALIGNMENT, DATA_ALIGNMENT]);
  if (cieVersion === 1) encoder.writeByte(column);
  else encoder.writeUleb(column);
}

function writeDebugCie(encoder: SectionEncoder<unknown>, frame: AssembledFrame<unknown>, dwarfVersion: number): void {
  const cieVersion = CIE_VERSIONS[dwarfVersion]!;
  const [cieId, augmentation, segmentSelectorSize] = [-1, "", 0];
  encoder.writeInteger(cieId, OFFSET_SIZE);
  encoder.writeByte(cieVersion);
  encoder.writeString(augmentation);
  if (cieVersion >= 4) encoder.writeBytes([ADDRESS_SIZE, segmentSelectorSize]);
  writeAlignmentsAndReturnColumn(encoder, cieVersion, frame.returnColumn);
  encoder.writePadding(ADDRESS_SIZE);
}

function writeEhCie<Target>(encoder: SectionEncoder<Target>, frame: AssembledFrame<Target>): void {
  const { personality, lsda, isSignalFrame } = frame;
  const [cieId, cieVersion] = [0, 1];
  encoder.writeInteger(cieId, OFFSET_SIZE);
  encoder.writeByte(cieVersion);
  encoder.writeString(`z${personality ? "P" : ""}${lsda ? "L" : ""}R${isSignalFrame ? "S" : ""}`);
  writeAlignmentsAndReturnColumn(encoder, cieVersion, frame.returnColumn);
  encoder.writeUleb((personality ? 1 + getPointerSize(personality) : 0) + (lsda ? 1 : 0) + 1);
  if (personality) {
    encoder.writeByte(personality.encoding);
    writePointer(encoder, personality);
  }
  if (lsda) encoder.writeByte(lsda.encoding);
  encoder.writeByte(PointerEncoding.pcrelSdata4);
  encoder.writePadding(OFFSET_SIZE);
}

function writeAdvance(encoder: SectionEncoder<unknown>, wordCount: number): void {
  if (wordCount === 0) return;
  if (wordCount <= PACKED_OPERAND_MASK) return encoder.writeByte(FrameOpcode.advanceLoc | wordCount);
  const [opcode, size] = ADVANCE_OPERAND_SIZES.entries().find(([, operandSize]) => wordCount < 256 ** operandSize)!;
  encoder.writeByte(opcode);
  encoder.writeInteger(wordCount, size);
}

/** Appends the content of an FDE, without padding. */
function writeFde<Target>(encoder: SectionEncoder<Target>, frame: AssembledFrame<Target>, cieOffset: number): void {
  const { section, startOffset, endOffset, lsda } = frame;
  const isEh = encoder.name === ".eh_frame";
  const addressSize = isEh ? OFFSET_SIZE : ADDRESS_SIZE;
  if (isEh) encoder.writeInteger(encoder.size - cieOffset, OFFSET_SIZE);
  else encoder.writeReference(encoder.name, cieOffset, OFFSET_SIZE);
  encoder.writeReference(section, startOffset, addressSize, isEh);
  encoder.writeInteger(endOffset - startOffset, addressSize);
  if (isEh) encoder.writeUleb(getPointerSize(lsda));
  if (isEh && lsda) writePointer(encoder, lsda);
  let offset = startOffset;
  for (const instruction of frame.instructions) {
    writeAdvance(encoder, Math.floor((instruction.offset - offset) / CODE_ALIGNMENT));
    ({ offset } = instruction);
    if ("bytes" in instruction) encoder.writeBytes(instruction.bytes);
    else encoder.labels.set(instruction.label, encoder.size);
  }
}

/** Generates the section `name` for `frames`, with the bytes that `llvm-mc` writes. */
export function writeFrameTable<Target>(
  output: GeneratedSections<Target>,
  name: FrameSectionName,
  frames: readonly AssembledFrame<Target>[],
  dwarfVersion: number,
): void {
  const encoder = output.getSection(name);
  const isEh = name === ".eh_frame";
  const framesByKey = Map.groupBy(frames, getCieKey);
  const groups = [...framesByKey.keys()].sort().map((key) => framesByKey.get(key)!);
  const lastFrame = groups.at(-1)?.at(-1);
  encoder.alignment = ADDRESS_SIZE;
  // LLVM writes only one CIE to `.debug_frame`.
  for (const group of isEh ? groups : [groups.flat()]) {
    const cieOffset = encoder.size;
    encoder.writeWithLength(() =>
      isEh ? writeEhCie(encoder, group[0]!) : writeDebugCie(encoder, group[0]!, dwarfVersion),
    );
    for (const frame of group) {
      encoder.writeWithLength(() => {
        writeFde(encoder, frame, cieOffset);
        encoder.writePadding(isEh && frame !== lastFrame ? OFFSET_SIZE : ADDRESS_SIZE);
      });
    }
  }
}
