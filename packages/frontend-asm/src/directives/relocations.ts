import { RELOCATION_KINDS, formatRelocationType, RELOCATIONS, type RelocationKind } from "@hsaco/core";
import { COMMA } from "@hsaco/instructions/lexical";
import type { OperandParser } from "../expression/operand-parser.ts";
import { ExpansionCost } from "../input/expansion-budget.ts";
import type { InputStack } from "../input/input-stack.ts";
import type { AddressSignificanceTable } from "../object/object-builder.ts";
import type { SectionWriter } from "../object/section-writer.ts";
import type { DirectiveTable } from "./directive.ts";

interface RelocationContext {
  readonly addressSignificance: AddressSignificanceTable;
  readonly input: Pick<InputStack, "getLocation" | "chargeBudget">;
  readonly operands: OperandParser;
  readonly writer: Pick<SectionWriter, "fixups" | "subsection">;
}

/** The target-independent names of GNU binutils that LLVM accepts for AMDGPU. */
const BFD_RELOCATIONS = {
  BFD_RELOC_NONE: RELOCATIONS.none,
  BFD_RELOC_32: RELOCATIONS.abs32,
  BFD_RELOC_64: RELOCATIONS.abs64,
};

const RELOCATION_KINDS_BY_NAME: ReadonlyMap<string, RelocationKind> = new Map([
  ...RELOCATION_KINDS.values().map((kind) => [formatRelocationType(kind.type), kind] as const),
  ...Object.entries(BFD_RELOCATIONS).map(([name, { type }]) => [name, RELOCATION_KINDS.get(type)!] as const),
]);

/** `.reloc address, type[, value]` */
function addRelocation({ operands, input, writer }: RelocationContext): void {
  const location = input.getLocation();
  const address = operands.readValue();
  operands.expect(COMMA);
  const relocationKind = operands.readKeyword("relocation type", RELOCATION_KINDS_BY_NAME);
  const value = operands.accept(COMMA) ? operands.readValue() : 0;
  input.chargeBudget(ExpansionCost.retainedObject);
  writer.fixups.push({ kind: "explicit", relocationKind, subsection: writer.subsection, address, value, location });
}

/** `.addrsig_sym name` */
function addSignificantSymbol({ addressSignificance, operands, input }: RelocationContext): void {
  input.chargeBudget(ExpansionCost.retainedObject);
  const { symbol } = operands.readIdentifier();
  symbol.isDeclared = true;
  addressSignificance.symbols.push(symbol);
}

export const RELOCATION_DIRECTIVES: DirectiveTable<RelocationContext> = {
  ".reloc": addRelocation,
  ".addrsig": ({ addressSignificance }) => void (addressSignificance.isEnabled = true),
  ".addrsig_sym": addSignificantSymbol,
};
