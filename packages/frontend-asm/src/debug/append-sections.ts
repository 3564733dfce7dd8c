import type { SectionEncoder } from "@hsaco/dwarf";
import { ADD, SUBTRACT } from "../expression/operators.ts";
import { applyBinaryOperator, type AsmSymbol } from "../expression/value.ts";
import type { SectionTable } from "../object/section-table.ts";
import type { SectionWriter } from "../object/section-writer.ts";
import { getDefaultAttributes } from "../object/standard-sections.ts";
import type { SymbolTable } from "../symbols/symbol-table.ts";

export interface SectionOutput {
  readonly sections: SectionTable;
  readonly symbols: Pick<SymbolTable, "createTemporaryLabel" | "registerSymbol">;
  readonly writer: SectionWriter;
}

/** Appends generated content to the section of its name, which the source may have started, with its fixups. */
export function appendGeneratedSections(
  encoders: readonly SectionEncoder<AsmSymbol>[],
  { sections, symbols, writer }: SectionOutput,
): void {
  const startLabels = new Map<string, AsmSymbol>();
  // A `.loc` that no code follows describes nothing.
  writer.onContent = undefined;
  for (const { name, alignment, bytes, labels } of encoders) {
    sections.writeToSection(getDefaultAttributes(name), () => {
      const { section } = writer;
      writer.writeZeros(writer.requireAlignment(alignment));
      startLabels.set(name, symbols.createTemporaryLabel());
      for (const [label, offset] of labels) Object.assign(label, { section, offset: writer.offset + offset });
      writer.writeBytes(bytes);
    });
  }
  for (const { name, references } of encoders) {
    const startLabel = startLabels.get(name)!;
    sections.writeToSection(getDefaultAttributes(name), () => {
      for (const { offset, size, target, addend, isPcRelative } of references) {
        const generatedStart = typeof target === "string" ? startLabels.get(target)! : undefined;
        const symbol = generatedStart ? sections.entries.get(generatedStart.section!)!.symbol : (target as AsmSymbol);
        symbols.registerSymbol(symbol).isReferenced = true;
        const constant = (generatedStart?.offset ?? 0) + addend - (isPcRelative ? offset : 0);
        const address = applyBinaryOperator(ADD, symbol, constant);
        const value = isPcRelative ? applyBinaryOperator(SUBTRACT, address, startLabel) : address;
        writer.addFixup("data", startLabel.offset + offset, size, value, symbol.location!);
      }
    });
  }
}
