import {
  quoteName,
  RELOCATION_KINDS,
  SymbolBinding,
  formatUnknownName,
  type AbiSymbols,
  type DiagnosticList,
  type ModuleFunction,
  type Relocation,
  type RelocationName,
  type Section,
  type SymbolReference,
} from "@hsaco/core";
import { AsmSymbol } from "../expression/value.ts";
import { writeInteger } from "../object/section-builder.ts";
import type { SectionTable } from "../object/section-table.ts";
import type { Fixup } from "../object/section-writer.ts";
import { getDefaultAttributes } from "../object/standard-sections.ts";

/** The module's functions, variables and descriptors by name. Only a function has a `callingConvention`. */
export type ModuleSymbols = ReadonlyMap<string, Partial<Pick<ModuleFunction, "name" | "callingConvention">>>;

/** The number of bits by which each PC-relative relocation shifts the distance to the right. */
const PC_RELATIVE_SHIFTS: Partial<Record<RelocationName, bigint>> = {
  rel32: 0n,
  rel32_lo: 0n,
  rel32_hi: 32n,
  rel64: 0n,
};

const PLACEHOLDER_SECTION_NAME = ".text.other";

/** A branch target must be defined, so this defines each function of the module that one names in an empty section. */
export function defineBranchTargets(
  fixups: readonly Fixup[],
  sections: Pick<SectionTable, "getOrCreateSection">,
  moduleSymbols: ModuleSymbols,
): void {
  for (const { kind, value: target } of fixups) {
    if (kind !== "branch" || !(target instanceof AsmSymbol) || target.isDefined) continue;
    if (!moduleSymbols.get(target.name)?.callingConvention) continue;
    target.section = sections.getOrCreateSection(getDefaultAttributes(PLACEHOLDER_SECTION_NAME));
    target.binding = SymbolBinding.global;
  }
}

/** Applies `relocation` if it is the distance to a label in `code`, which is independent of the function's address. */
function applyLocalRelocation(code: Section, { type, offset, symbol, addend }: Relocation): boolean {
  const kind = RELOCATION_KINDS.get(type)!;
  const shift = PC_RELATIVE_SHIFTS[kind.name];
  if (shift === undefined || symbol?.section !== code) return false;
  writeInteger(code.bytes, offset, (BigInt(symbol.offset - offset) + addend) >> shift, kind.size);
  return true;
}

/** Applies the relocations of `code` against its own labels, and returns those against the module's symbols. */
export function resolveReferences(
  code: Section,
  moduleSymbols: ModuleSymbols,
  abiSymbols: AbiSymbols,
  diagnostics: DiagnosticList,
): SymbolReference[] {
  return code.relocations.flatMap((relocation) => {
    const { offset, type, symbol, addend, location } = relocation;
    if (applyLocalRelocation(code, relocation)) return [];
    if (!symbol || symbol.special || symbol.section === code) {
      diagnostics.error(
        "only the distance to a label is known; use label@rel32@lo, or subtract another label",
        location,
      );
      return [];
    }
    const { name } = symbol;
    if (moduleSymbols.has(name)) return { offset, type, symbol: name, addend, location };
    const definedNames = [...abiSymbols.numbers.keys(), ...abiSymbols.registers.keys(), ...moduleSymbols.keys()];
    const errorMessage = symbol.isUndeclared
      ? (abiSymbols.explainMissingSymbol(name) ?? formatUnknownName("symbol", name, definedNames))
      : `list ${quoteName(name)} under "functions" or "data", with "extern: true"`;
    diagnostics.error(errorMessage, location);
    return [];
  });
}
