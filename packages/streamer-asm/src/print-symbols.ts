import {
  formatSymbolName,
  encodeUtf8,
  fail,
  type ObjectSymbol,
  quoteName,
  SpecialSection,
  SymbolBinding,
  SymbolType,
  SymbolVisibility,
} from "@hsaco/core";
import type { SymbolAttribute, SymbolStatement } from "@hsaco/disassembler";
import { formatAddend, formatExpression, formatStringLiteral } from "./syntax.ts";
import type { TextBuffer } from "./text-buffer.ts";

/** A directive, and the text that follows the symbol name. `null` is the assembler's default, which needs none. */
type AttributeDirective = readonly [directive: string, suffix?: string] | null;

/** The directive for each value of each symbol attribute. */
const ATTRIBUTE_DIRECTIVES: Readonly<Record<SymbolAttribute, Readonly<Record<number, AttributeDirective>>>> = {
  binding: {
    [SymbolBinding.local]: null,
    [SymbolBinding.global]: [".globl"],
    [SymbolBinding.weak]: [".weak"],
    [SymbolBinding.unique]: [".type", ",@gnu_unique_object"],
  },
  visibility: {
    [SymbolVisibility.default]: null,
    [SymbolVisibility.internal]: [".internal"],
    [SymbolVisibility.hidden]: [".hidden"],
    [SymbolVisibility.protected]: [".protected"],
  },
  type: {
    [SymbolType.none]: null,
    [SymbolType.object]: [".type", ",@object"],
    [SymbolType.function]: [".type", ",@function"],
    [SymbolType.common]: [".type", ",@common"],
    [SymbolType.tls]: [".type", ",@tls_object"],
    [SymbolType.hsaKernel]: [".amdgpu_hsa_kernel"],
  },
};

function printAttributes(
  output: TextBuffer,
  symbol: ObjectSymbol,
  quotedName: string,
  attributes: readonly SymbolAttribute[],
): void {
  for (const attribute of attributes) {
    const value = symbol[attribute];
    const directive = ATTRIBUTE_DIRECTIVES[attribute][value];
    if (directive === undefined) {
      fail(`assembly has no directive for the ${attribute} (${value}) of ${quoteName(symbol.name)}`, symbol.location);
    }
    if (directive) output.writeLine(`\t${directive[0]} ${quotedName}${directive[1] ?? ""}`);
  }
}

function printSectionlessSymbol(output: TextBuffer, symbol: ObjectSymbol, quotedName: string): void {
  const { special, size } = symbol;
  printAttributes(output, symbol, quotedName, ["binding", "visibility", "type"]);
  // The value of a common or LDS symbol is its alignment.
  if (special?.index === SpecialSection.common) {
    return output.writeLine(`\t.comm ${quotedName}, ${size}, ${Math.log2(Number(special.value) || 1)}`);
  }
  if (special?.index === SpecialSection.lds) {
    return output.writeLine(`\t.amdgpu_lds ${quotedName}, ${size}, ${special.value}`);
  }
  if (special && special.index !== SpecialSection.absolute) {
    fail(`assembly has no directive for the section (${special.index}) of ${quoteName(symbol.name)}`, symbol.location);
  }
  if (special) output.writeLine(`\t.set ${quotedName}, ${BigInt.asIntN(64, special.value)}`);
  if (size !== 0) output.writeLine(`\t.size ${quotedName}, ${size}`);
}

export function printSymbolStatement(output: TextBuffer, statement: SymbolStatement): void {
  if (statement.kind === "addressSignificanceTable") {
    output.writeLine("\t.addrsig");
    for (const name of statement.names) output.writeLine(`\t.addrsig_sym ${formatSymbolName(name)}`);
    return;
  }
  const quotedName = formatSymbolName(statement.name);
  switch (statement.kind) {
    case "file":
      return output.writeLine(`\t.file ${formatStringLiteral(encodeUtf8(statement.name))}`);
    case "label":
      if (statement.displacement === 0) return output.writeLine(`${quotedName}:`);
      return output.writeLine(`\t.set ${quotedName}, .${formatAddend(statement.displacement)}`);
    case "symbolAttributes":
      return printAttributes(output, statement.symbol, quotedName, statement.attributes);
    case "localBinding":
      return output.writeLine(`\t.local ${quotedName}`);
    case "symbolSize":
      return output.writeLine(`\t.size ${quotedName}, ${formatExpression(statement.size)}`);
    case "sectionlessSymbol":
      return printSectionlessSymbol(output, statement.symbol, quotedName);
  }
}
