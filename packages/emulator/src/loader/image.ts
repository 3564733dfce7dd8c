// Maps the segments of a linked code object, and applies its dynamic relocations.

import {
  createDataView,
  fail,
  formatRelocationType,
  getSymbolAddress,
  LIMITS,
  quoteName,
  type Relocation,
  RELOCATION_KINDS,
  type RelocationName,
  RELOCATIONS,
  SpecialSection,
  SymbolBinding,
} from "@hsaco/core";
import { type ProgramHeader, SegmentFlag, SegmentType, writeRelocatedField } from "@hsaco/elf";
import type { ElfCodeObject } from "@hsaco/frontend-elf";
import type { AddressSpace } from "../memory/address-space.ts";
import { joinAddress } from "../memory/region.ts";

/** A code object in the memory of one dispatch. An address in the code object is an offset from the image's start. */
export interface Image {
  /** The high and the low word of the address at which the image starts. */
  readonly high: number;
  readonly low: number;
  readonly words: Uint32Array;
  /** Returns the end of the executable segment that holds the address `pc`, if there is one. */
  findCodeEnd(this: void, pc: number): number | undefined;
}

/** The value of each dynamic relocation, from the address of its symbol plus its addend. */
const RELOCATED_VALUES: Readonly<Partial<Record<RelocationName, (address: bigint) => bigint>>> = {
  abs32_lo: (address) => address,
  abs32_hi: (address) => address >> 32n,
  abs32: (address) => address,
  abs64: (address) => address,
  relative64: (address) => address,
};

const getEnd = ({ address, memorySize }: ProgramHeader): number => address + memorySize;

function resolveSymbol({ symbol, type, location }: Relocation, base: bigint): bigint {
  if (type === RELOCATIONS.relative64.type) return base;
  if (symbol?.section) return base + BigInt(getSymbolAddress(symbol));
  if (symbol?.special?.index === SpecialSection.absolute) return symbol.special.value;
  if (!symbol || symbol.binding === SymbolBinding.weak) return 0n;
  return fail(`symbol ${quoteName(symbol.name)} is undefined; link the object that defines it`, location);
}

function applyRelocations(object: ElfCodeObject, view: DataView, base: bigint): void {
  for (const { address = 0, relocations } of object.sections) {
    for (const relocation of relocations) {
      const { type, addend, offset, location } = relocation;
      const kind = RELOCATION_KINDS.get(type);
      if (kind?.name === "none") continue;
      const computeValue = kind && RELOCATED_VALUES[kind.name];
      if (!computeValue) fail(`the loader does not apply ${formatRelocationType(type)}`, location);
      if (address + offset + kind.size > view.byteLength) fail("a relocation lies outside every segment", location);
      writeRelocatedField(view, address + offset, kind.size, computeValue(resolveSymbol(relocation, base) + addend));
    }
  }
}

function getSegmentLabel({ flags }: ProgramHeader): string {
  const content = flags & SegmentFlag.execute ? "code" : flags & SegmentFlag.write ? "variables" : "read-only data";
  return `the code object's ${content}`;
}

/** Copies the content of `segment` from the sections that hold it, since the file may be closed. */
function copySegment({ elf }: ElfCodeObject, segment: ProgramHeader, image: Uint8Array): void {
  const size = Math.min(segment.fileSize, segment.memorySize);
  for (const { header, bytes } of elf.sections) {
    const start = header.offset - segment.offset;
    if (bytes && start >= 0 && start < size) image.set(bytes.subarray(0, size - start), segment.address + start);
  }
}

/** Maps a fresh copy of `object`, so that its variables have their initial values. */
export function loadImage(object: ElfCodeObject, memory: AddressSpace): Image {
  const segments = object.elf.segments.filter(({ type }) => type === SegmentType.load);
  if (segments.length === 0) fail("the code object has no loadable segment", object.location);
  const size = segments.reduce((end, segment) => Math.max(end, getEnd(segment)), 0);
  const totalSize = Math.max(
    size,
    segments.reduce((sum, { memorySize }) => sum + memorySize, 0),
  );
  if (totalSize > LIMITS.objectBytes)
    fail(`the segments take ${totalSize} bytes; the limit is ${LIMITS.objectBytes}`, object.location);
  const words = new Uint32Array(Math.ceil(size / 4));
  const bytes = new Uint8Array(words.buffer);
  for (const segment of segments) copySegment(object, segment, bytes);
  const regions = memory.mapWindow(
    segments.map((segment) => ({
      label: getSegmentLabel(segment),
      bytes: bytes.subarray(segment.address, getEnd(segment)),
      offset: segment.address,
      isWritable: (segment.flags & SegmentFlag.write) !== 0,
    })),
  );
  const { high } = regions[0]!;
  const low = regions[0]!.low - segments[0]!.address;
  applyRelocations(object, createDataView(bytes), joinAddress(high, low));
  const codeSegments = segments.filter(({ flags }) => flags & SegmentFlag.execute);
  const findCodeEnd = (pc: number): number | undefined => {
    const segment = codeSegments.find((candidate) => pc >= candidate.address && pc < getEnd(candidate));
    return segment && getEnd(segment);
  };
  return { high, low, words, findCodeEnd };
}
