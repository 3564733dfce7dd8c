import { fail, runWithLocation, formatUnknownName, type DescriptorDirective, type ExecutionMode } from "@hsaco/core";
import { getBitPosition, readSlot, writeSlot, type Slot } from "./layout.ts";
import { isGeneratedField, type FormatContext } from "./format-context.ts";

/** The assembler accepts and ignores this field, whose bytes are now reserved. */
const OBSOLETE_FIELD_NAME = "max_scratch_backing_memory_byte_size";

/** The wavefront size that each value of these fields implies. */
const WAVEFRONT_SIZES: Readonly<Record<string, Readonly<Record<string, number>>>> = {
  enable_wavefront_size32: { 0: 64, 1: 32 },
  wavefront_size: { 5: 32, 6: 64 },
};

/** Assembles and prints the `.amd_kernel_code_t` block, in which each line sets one field. */
export class KernelCodeBlock {
  readonly #slotsByName = new Map<string, Slot>();
  readonly #unavailableSlots: ReadonlySet<Slot>;
  readonly #formatContext: FormatContext;
  readonly #printedSlots: readonly Slot[];

  constructor(formatContext: FormatContext) {
    this.#formatContext = formatContext;
    const { slots, unavailableSlots } = formatContext.layout;
    this.#unavailableSlots = new Set(unavailableSlots);
    for (const slot of [...unavailableSlots, ...slots]) {
      if (!slot.directive) continue;
      for (const name of [slot.directive, ...(slot.row.aliases ?? [])]) this.#slotsByName.set(name, slot);
    }
    this.#printedSlots = [...new Set(this.#slotsByName.values())]
      .filter(({ row }) => isGeneratedField(row, formatContext))
      .sort((a, b) => getBitPosition(a) - getBitPosition(b));
  }

  assemble(directives: readonly DescriptorDirective[], mode: ExecutionMode): Uint8Array<ArrayBuffer> {
    const { layout, rules } = this.#formatContext;
    const { processor } = layout;
    const bytes = layout.encodeDefaults({ processor, mode, rules });
    for (const { name, value, location } of directives) {
      if (name === OBSOLETE_FIELD_NAME) continue;
      const slot =
        this.#slotsByName.get(name) ?? fail(formatUnknownName("field", name, this.#slotsByName.keys()), location);
      const impliedSize = WAVEFRONT_SIZES[name]?.[String(value)] ?? mode.wavefrontSize;
      if (impliedSize !== mode.wavefrontSize) {
        fail(
          `${name} = ${value} means wave${impliedSize}, but the code is assembled for wave${mode.wavefrontSize}`,
          location,
        );
      }
      if (!this.#unavailableSlots.has(slot)) runWithLocation(location, () => writeSlot(bytes, slot, value, name));
      else if (Number(value) !== 0) fail(`${name} must be 0 on ${processor.name}`, location);
    }
    return bytes;
  }

  print(bytes: Uint8Array): DescriptorDirective[] {
    return this.#printedSlots.map((slot) => ({
      name: slot.directive!,
      value: this.#unavailableSlots.has(slot) ? 0 : readSlot(bytes, slot),
    }));
  }
}
