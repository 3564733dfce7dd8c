import { fail, quoteName, DESCRIPTOR_KINDS, type DescriptorSpec } from "@hsaco/core";
import type { FieldTable } from "./field.ts";
import { type DescriptorLayout, getBitPosition } from "./layout.ts";

const MAX_DESCRIPTOR_BYTES = 4096;

/** Rejects a plugin's descriptor size or word offset that no layout can have. */
export function checkSizeAndWords({ kind, size, words = {} }: DescriptorSpec): void {
  const { size: defaultSize, precedesCode } = DESCRIPTOR_KINDS[kind];
  if (size !== undefined && size !== defaultSize) {
    if (precedesCode) fail(`a descriptor of kind ${kind} has ${defaultSize} bytes, so "size" cannot be ${size}`);
    if (size % 4 !== 0 || size > MAX_DESCRIPTOR_BYTES)
      fail(`the descriptor's "size" is ${size}, but must be a multiple of 4 up to ${MAX_DESCRIPTOR_BYTES}`);
  }
  for (const [name, offset] of Object.entries(words)) {
    if (name === "entryOffset") fail('descriptor word "entryOffset" cannot be moved');
    if (!Number.isInteger(offset) || offset < 0 || offset >= (size ?? defaultSize))
      fail(
        `descriptor word ${quoteName(name)} needs a byte offset below the descriptor's size of ${size ?? defaultSize}`,
      );
  }
}

/** Rejects a plugin's field that exceeds its word, or that uses the bits or the directive of another field. */
export function checkExtraFields(layout: DescriptorLayout, { words }: FieldTable, names: readonly string[]): void {
  for (const slot of layout.slots.filter(({ name, row }) => names.includes(name) && !row.isCombined)) {
    const { name, row, width, directive } = slot;
    const rejectField = (description: string): never => fail(`descriptor field ${quoteName(name)} ${description}`);
    if (!Number.isInteger(row.bit) || !Number.isInteger(width)) rejectField('needs integers for "bit" and "width"');

    const start = words[row.word]!;
    const wordBits = (Math.min(layout.size, ...Object.values(words).filter((offset) => offset > start)) - start) * 8;
    if (row.bit < 0 || row.bit + width > wordBits) rejectField(`must lie in bits 0 to ${wordBits - 1} of ${row.word}`);

    for (const otherSlot of layout.slots.filter((candidate) => candidate !== slot && !candidate.row.isCombined)) {
      if (
        getBitPosition(otherSlot) < getBitPosition(slot) + width &&
        getBitPosition(slot) < getBitPosition(otherSlot) + otherSlot.width
      )
        rejectField(`overlaps ${quoteName(otherSlot.name)} on ${layout.processor.name}`);
      if (directive !== undefined && directive === otherSlot.directive)
        rejectField(`has the directive of ${quoteName(otherSlot.name)}`);
    }
  }
}
