import { SpecialSection, SymbolBinding, SymbolType, SymbolVisibility } from "@hsaco/core";
import { AT, COMMA, HASH, PERCENT } from "@hsaco/instructions/lexical";
import type { Configuration } from "../driver/configuration.ts";
import type { OperandParser } from "../expression/operand-parser.ts";
import { describeSymbol, type AsmSymbol, type Identifier } from "../expression/value.ts";
import type { SectionTable } from "../object/section-table.ts";
import { getDefaultAttributes } from "../object/standard-sections.ts";
import type { SymbolTable } from "../symbols/symbol-table.ts";
import { INDIRECT_FUNCTION_TYPE, mergeSymbolTypes } from "../symbols/symbol-types.ts";
import type { DirectiveHandler, DirectiveTable } from "./directive.ts";
import { readLog2Alignment, readPowerOfTwoAlignment, setLocationCounter, type FillContext } from "./layout.ts";

interface DeclarationContext {
  readonly operands: OperandParser;
  readonly symbols: SymbolTable;
}

/** It includes `FillContext` because an assignment to `.` moves the location counter. */
interface SymbolContext extends DeclarationContext, FillContext {
  readonly config: Pick<Configuration, "target">;
  readonly sections: Pick<SectionTable, "writeToSection">;
}

type SymbolHandler = DirectiveHandler<SymbolContext>;

/** A pseudo-type for `gnu_unique_object`, which sets both the type `STT_OBJECT` and the binding `STB_GNU_UNIQUE`. */
const UNIQUE_OBJECT = -1;

const TYPES_BY_NAME: ReadonlyMap<string, number> = new Map(
  (
    [
      ["function STT_FUNC", SymbolType.function],
      ["object STT_OBJECT common STT_COMMON", SymbolType.object],
      ["notype STT_NOTYPE", SymbolType.none],
      ["tls_object STT_TLS", SymbolType.tls],
      ["gnu_indirect_function STT_GNU_IFUNC", INDIRECT_FUNCTION_TYPE],
      ["gnu_unique_object", UNIQUE_OBJECT],
    ] as const
  ).flatMap(([names, type]) => names.split(" ").map((name) => [name, type] as const)),
);

/** Reads the value of `identifier = value`, and assigns it. */
export function executeAssignment(context: SymbolContext, identifier: Identifier, isRedefinable: boolean): void {
  const { operands, symbols } = context;
  if (identifier.name === ".") setLocationCounter(context);
  else {
    // In the symbol table, the variable precedes the symbols that its value refers to.
    symbols.registerSymbol(identifier.symbol);
    symbols.assignVariable(identifier, operands.readValue(), isRedefinable);
  }
  operands.expectEnd();
}

/** Defines a directive with the operands `name, value`. */
function defineAssignment(isRedefinable: boolean): SymbolHandler {
  return (context) => {
    const identifier = context.operands.readIdentifier();
    context.operands.expect(COMMA);
    executeAssignment(context, identifier, isRedefinable);
  };
}

/** Reads the name of a symbol, and marks the symbol as declared and registered. */
export function declareSymbol({ operands, symbols }: DeclarationContext): AsmSymbol {
  const symbol = symbols.registerSymbol(operands.readIdentifier().symbol);
  symbol.isDeclared = true;
  return symbol;
}

/** Defines a directive that declares a list of symbols, and calls `setAttribute` for each. */
function defineAttribute(setAttribute: (symbol: AsmSymbol, context: SymbolContext) => void): SymbolHandler {
  return (context) => context.operands.readList(() => setAttribute(declareSymbol(context), context));
}

function defineBinding(bindingName: keyof typeof SymbolBinding): SymbolHandler {
  return defineAttribute((symbol, { reporter }) => {
    if (bindingName === "global" && symbol.isTemporary) {
      reporter.fail(`${describeSymbol(symbol)} starts with .L, so it cannot be global`);
    }
    if (symbol.binding !== undefined && symbol.binding !== SymbolBinding[bindingName]) {
      if (bindingName !== "weak") {
        reporter.fail(`${describeSymbol(symbol)} cannot become ${bindingName}, as it already has another binding`);
      }
      reporter.warn("source-warning", `${describeSymbol(symbol)} changes its binding to weak`);
    }
    symbol.binding = SymbolBinding[bindingName];
  });
}

const defineVisibility = (visibility: number): SymbolHandler =>
  defineAttribute((symbol) => void (symbol.visibility = visibility));

/** `.type name, @type` */
function setType(context: SymbolContext): void {
  const { operands } = context;
  const symbol = declareSymbol(context);
  operands.accept(COMMA);
  if (!operands.accept(AT) && !operands.accept(PERCENT)) operands.accept(HASH);
  const type = operands.readKeyword("symbol type", TYPES_BY_NAME);
  if (type === UNIQUE_OBJECT) symbol.binding = SymbolBinding.unique;
  symbol.type = mergeSymbolTypes(symbol.type, type === UNIQUE_OBJECT ? SymbolType.object : type);
}

/** `.size name, value`. As in LLVM, it registers no symbol, so it has no effect on one that is otherwise unused. */
function setSize({ operands, symbols, input }: SymbolContext): void {
  const { symbol } = operands.readIdentifier();
  operands.expect(COMMA);
  const location = input.getLocation(operands.skipSpaces());
  symbol.size = { value: symbols.evaluateWithoutRegistering(() => operands.readValue()), location };
}

/** What distinguishes `.comm`, `.lcomm` and `.amdgpu_lds`. */
interface CommonSyntax {
  /** The symbol's `SpecialSection`. If absent, the symbol is local and allocated in `.bss`. */
  readonly sectionIndex?: number;
  readonly maxSize?: number;
  readonly defaultAlignment: number;
  readonly readAlignment: (operands: OperandParser) => number;
}

/** Reads `name, size[, alignment]`, and defines the common symbol. */
function defineCommonSymbol(context: SymbolContext, syntax: CommonSyntax): void {
  const { operands, symbols, sections, writer, reporter, input } = context;
  const { sectionIndex, maxSize = Number.MAX_SAFE_INTEGER } = syntax;
  const isLds = sectionIndex === SpecialSection.lds;
  const { symbol } = operands.readIdentifier();
  // As in LLVM, an LDS symbol reaches the object only if an expression or another directive names it.
  if (isLds) symbol.location ??= input.getLocation();
  else symbols.registerSymbol(symbol);
  symbol.isDeclared = true;
  operands.expect(COMMA);
  const size = operands.readInRange("the size", 0, maxSize);
  const alignment = operands.accept(COMMA) ? syntax.readAlignment(operands) : syntax.defaultAlignment;
  const { common } = symbol;
  const isSameDeclaration =
    common?.sectionIndex === sectionIndex && common?.alignment === alignment && symbol.size?.value === size;
  if (symbol.isDefined || (common && !isSameDeclaration)) reporter.fail(`${describeSymbol(symbol)} is already defined`);
  symbol.binding = sectionIndex === undefined ? SymbolBinding.local : (symbol.binding ?? SymbolBinding.global);
  symbol.type = SymbolType.object;
  symbol.size = { value: size, location: input.getLocation() };
  if (sectionIndex !== undefined && (isLds || symbol.binding !== SymbolBinding.local)) {
    symbol.common = { sectionIndex, alignment };
    return;
  }
  sections.writeToSection(getDefaultAttributes(".bss"), () => {
    writer.writeZeros(writer.requireAlignment(alignment));
    symbols.defineLabel(symbol.name);
    writer.writeZeros(size);
  });
}

const DEFAULT_LDS_ALIGNMENT = 4;
const MAX_LDS_ALIGNMENT = 2 ** 30;

/** `.weakref alias, target` */
function defineWeakReference({ operands, symbols }: DeclarationContext): void {
  const alias = operands.readIdentifier();
  operands.expect(COMMA);
  const target = symbols.registerSymbol(operands.readIdentifier().symbol);
  target.isWeakrefTarget = true;
  symbols.assignVariable(alias, target, false);
  alias.symbol.isWeakrefAlias = true;
}

export const SYMBOL_DIRECTIVES: DirectiveTable<SymbolContext> = {
  ".set .equ": defineAssignment(true),
  ".equiv": defineAssignment(false),
  ".globl .global": defineBinding("global"),
  ".local": defineBinding("local"),
  ".weak": defineBinding("weak"),
  ".hidden": defineVisibility(SymbolVisibility.hidden),
  ".protected": defineVisibility(SymbolVisibility.protected),
  ".internal": defineVisibility(SymbolVisibility.internal),
  ".no_dead_strip": defineAttribute(() => {}),
  ".extern": ({ operands }) => operands.readList(() => void (operands.readIdentifier().symbol.isDeclared = true)),
  ".type": setType,
  ".size": setSize,
  ".weakref": defineWeakReference,
  ".comm .common": (context) =>
    defineCommonSymbol(context, {
      sectionIndex: SpecialSection.common,
      defaultAlignment: 1,
      readAlignment: readLog2Alignment,
    }),
  ".lcomm": (context) =>
    defineCommonSymbol(context, {
      defaultAlignment: 1,
      readAlignment: () => context.reporter.fail(".lcomm takes no alignment; use .local and .comm"),
    }),
  ".amdgpu_lds": (context) =>
    defineCommonSymbol(context, {
      sectionIndex: SpecialSection.lds,
      maxSize: context.config.target.processor.lds.size,
      defaultAlignment: DEFAULT_LDS_ALIGNMENT,
      readAlignment: (operands) => readPowerOfTwoAlignment(operands, 1, MAX_LDS_ALIGNMENT),
    }),
};
