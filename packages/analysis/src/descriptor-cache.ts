// A fast path: the kernels of a library have few distinct descriptors, apart from the offset of their entry point.

import {
  DESCRIPTOR_KINDS,
  type DescriptorFormat,
  type DescriptorSpec,
  type DescriptorSummary,
  type InitialRegister,
  type ReservedBits,
} from "@hsaco/core";

const ENTRY_OFFSET_BYTES = 8;

/** The decoded fields of a descriptor whose entry offset is 0. Kernels share these, so they must not be modified. */
export class DecodedDescriptor {
  readonly summary: DescriptorSummary;
  readonly bytes: Uint8Array;
  readonly #format: DescriptorFormat;
  #reservedBits: readonly ReservedBits[] | undefined;
  #initialRegisters: readonly InitialRegister[] | undefined;

  constructor(format: DescriptorFormat, bytes: Uint8Array) {
    this.#format = format;
    this.bytes = bytes;
    this.summary = Object.freeze(format.summarize(bytes));
  }

  get reservedBits(): readonly ReservedBits[] {
    return (this.#reservedBits ??= this.#format.reservedBits(this.bytes));
  }

  get initialRegisters(): readonly InitialRegister[] {
    return (this.#initialRegisters ??= this.#format.initialRegisters(this.bytes).registers);
  }
}

/** Decodes each distinct descriptor of one code object once. */
export class DescriptorCache {
  readonly #format: DescriptorFormat;
  readonly #entryOffsetStart: number;
  readonly #descriptorsByHash = new Map<number, DecodedDescriptor>();

  constructor(format: DescriptorFormat, kind: DescriptorSpec["kind"]) {
    this.#format = format;
    this.#entryOffsetStart = DESCRIPTOR_KINDS[kind].entryOffsetPosition;
  }

  decodeDescriptor(bytes: Uint8Array): DecodedDescriptor {
    const start = this.#entryOffsetStart;
    const end = start + ENTRY_OFFSET_BYTES;
    let hash = 0;
    for (let index = 0; index < bytes.length; index++)
      if (index < start || index >= end) hash = Math.imul(hash + bytes[index]!, 0x9e3779b1);
    let decoded = this.#descriptorsByHash.get(hash);
    for (let index = 0; decoded && index < bytes.length; index++)
      if ((index < start || index >= end) && decoded.bytes[index] !== bytes[index]) decoded = undefined;
    if (decoded) return decoded;
    decoded = new DecodedDescriptor(this.#format, new Uint8Array(bytes).fill(0, start, end));
    this.#descriptorsByHash.set(hash, decoded);
    return decoded;
  }
}
