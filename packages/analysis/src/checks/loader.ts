import {
  defineErrorRule,
  defineWarningRule,
  type ObjectSymbol,
  quoteName,
  type Relocation,
  RELOCATION_KINDS,
  formatRelocationType,
  RELOCATIONS,
  SectionFlag,
  SectionType,
  SpecialSection,
  SymbolBinding,
  SymbolType,
  SymbolVisibility,
} from "@hsaco/core";
import { type ElfFile, FileType, SegmentType } from "@hsaco/elf";
import type { CheckPlugin } from "../check-runner/check-plugin.ts";
import type { Violation } from "../check-runner/finding.ts";
import type { ObjectContext } from "../check-runner/object-context.ts";
import { findUnexportedReason } from "./kernel-symbols.ts";

// oxfmt-ignore
const RULES = {
  "rejected-relocation": defineErrorRule("A dynamic relocation has a type or a symbol that the loader rejects",
    "make the symbol hidden or protected so that the linker resolves it, or store its address with .quad"),
  "rejected-symbol": defineErrorRule("A global symbol of type object is absolute or undefined, which crashes the loader",
    "remove its .type or .globl directive, or define it in a section"),
  "invalid-segments": defineErrorRule("A linked file has no loadable segment, or its last one does not end at the highest address",
    "link it with the linker's default layout"),
  "stripped": defineErrorRule("There is no .symtab, so the loader finds no kernel or variable",
    "do not strip code objects"),
  "undefined-symbol": defineWarningRule("A dynamic relocation needs a symbol that the file does not define",
    "link its definition in, or have the host define it before loading"),
  "not-shared-object": defineWarningRule("The file is linked, but is not a shared object", "link it with -shared"),
};
type Context = ObjectContext<keyof typeof RULES>;

/** The symbol types that the loader accepts in a dynamic relocation. */
const RELOCATION_SYMBOL_TYPES: readonly number[] = [
  SymbolType.none,
  SymbolType.object,
  SymbolType.function,
  SymbolType.hsaKernel,
];
/** The symbol types that the loader exports, which it does by looking up the symbol's section. */
const EXPORTED_SYMBOL_TYPES: readonly number[] = [SymbolType.object, SymbolType.hsaKernel];

const isUndefined = ({ section, special }: ObjectSymbol): boolean => !section && !special;

function findRelocationError({ type, symbol }: Relocation): Violation | undefined {
  const name = formatRelocationType(type);
  const description = symbol ? `${name} against ${quoteName(symbol.name)}` : name;
  if (!RELOCATION_KINDS.get(type)?.loadable) {
    const loadableKinds = [...RELOCATION_KINDS.values()].filter(({ loadable }) => loadable);
    const expected = loadableKinds.map((kind) => formatRelocationType(kind.type)).join(", ");
    return { message: `${description} is left to the loader, which applies only ${expected}`, found: name, expected };
  }
  if (symbol && !RELOCATION_SYMBOL_TYPES.includes(symbol.type)) {
    const message = `${description} needs a symbol of type ${symbol.type}, but the loader accepts only objects and functions`;
    return { message, found: symbol.type, expected: SymbolType.object };
  }
  if (symbol && isUndefined(symbol) && symbol.type !== SymbolType.none) {
    const message = `${description} needs an undefined symbol that has a type, but the loader looks up only untyped ones`;
    return { message, found: symbol.type, expected: SymbolType.none };
  }
  return undefined;
}

function checkDynamicRelocations({ object, reportFinding }: Context): void {
  const reportedNames = new Set<string>();
  for (const relocation of object.sections.flatMap((section) => section.relocations)) {
    const { symbol, location } = relocation;
    const violation = findRelocationError(relocation);
    if (violation) reportFinding("rejected-relocation", { ...violation, location });
    else if (symbol && isUndefined(symbol) && !reportedNames.has(symbol.name)) {
      reportedNames.add(symbol.name);
      const weakClause = symbol.binding === SymbolBinding.weak ? ", though it is weak" : "";
      const message = `loading fails unless the host defines ${quoteName(symbol.name)}${weakClause}`;
      reportFinding("undefined-symbol", { message, expected: symbol.name, location });
    }
  }
}

/** True if the linker turns a relocation of `type` against a preemptible symbol into a dynamic one. */
function becomesDynamic(type: number): boolean {
  return type === RELOCATIONS.abs64.type || RELOCATION_KINDS.get(type)?.name.startsWith("gotpcrel") === true;
}

/** The loader treats the untyped symbol of a dynamic relocation as undefined, even if the file defines it. */
function checkUntypedSymbols({ object, reportFinding }: Context): void {
  const reportedSymbols = new Set<ObjectSymbol>();
  for (const { flags, relocations } of object.sections) {
    for (const { type, symbol, location } of flags & SectionFlag.alloc ? relocations : []) {
      if (!symbol?.section || symbol.type !== SymbolType.none || !becomesDynamic(type)) continue;
      if (symbol.binding === SymbolBinding.local || symbol.visibility !== SymbolVisibility.default) continue;
      if (reportedSymbols.has(symbol)) continue;
      reportedSymbols.add(symbol);
      const message = `the loader will not find ${quoteName(symbol.name)}, which has no type; give it a .type, or make it .protected`;
      reportFinding("rejected-relocation", { message, found: symbol.type, expected: SymbolType.object, location });
    }
  }
}

/** Returns what `symbol` is in place of being defined in a section, unless a linker may still define it there. */
function findSectionlessKind({ object, options }: Context, symbol: ObjectSymbol): string | undefined {
  if (symbol.special?.index === SpecialSection.absolute) return "absolute";
  if (!symbol.special) return options.isLinkerInput ? undefined : "undefined";
  return object.isLinked ? "in no section" : undefined;
}

function getRelocatedNames({ object }: Context): Set<string | undefined> {
  return new Set(object.sections.flatMap(({ relocations }) => relocations.map(({ symbol }) => symbol?.name)));
}

function checkExportedSymbols(context: Context): void {
  const { object, reportFinding } = context;
  let relocatedNames: ReadonlySet<string | undefined> | undefined;
  for (const symbol of object.symbols) {
    if (symbol.section || !EXPORTED_SYMBOL_TYPES.includes(symbol.type)) continue;
    const found = findUnexportedReason(symbol, object.isLinked) ? undefined : findSectionlessKind(context, symbol);
    if (!found) continue;
    // `checkDynamicRelocations` reports a typed undefined symbol at its relocation.
    if (found === "undefined" && object.isLinked && (relocatedNames ??= getRelocatedNames(context)).has(symbol.name))
      continue;
    const message = `the global object symbol ${quoteName(symbol.name)} is ${found}, but the loader needs its section`;
    reportFinding("rejected-symbol", { message, found, expected: "in a section", location: symbol.location });
  }
}

/** The loader sizes its allocation by the last `PT_LOAD` segment, and then copies every segment into it. */
function checkSegments({ reportFinding }: Context, elf: ElfFile): void {
  const loadSegments = elf.segments.filter(({ type }) => type === SegmentType.load);
  const endAddresses = loadSegments.map(({ address, memorySize }) => address + memorySize);
  const found = endAddresses.at(-1);
  if (found === undefined) return reportFinding("invalid-segments", { message: "there is no PT_LOAD segment" });
  const expected = endAddresses.reduce((a, b) => Math.max(a, b));
  if (found === expected) return;
  const message = `the last PT_LOAD segment ends at 0x${found.toString(16)}, but another ends at 0x${expected.toString(16)}`;
  reportFinding("invalid-segments", { message, found, expected });
}

function checkLinkedFile(context: Context, elf: ElfFile): void {
  const { type } = elf.header;
  if (type !== FileType.shared) {
    const message = `the ELF type is ${type}, but the specification requires a shared object (${FileType.shared})`;
    context.reportFinding("not-shared-object", { message, found: type, expected: FileType.shared });
  }
  checkSegments(context, elf);
}

function checkObject(context: Context): void {
  const { object, version, reportFinding } = context;
  if (!version) return;
  const { elf, isLinked } = object;
  if (isLinked) checkDynamicRelocations(context);
  if (isLinked && elf) checkLinkedFile(context, elf);
  if (elf && !elf.sections.some(({ header }) => header.type === SectionType.symtab))
    reportFinding("stripped", { message: "there is no .symtab section", expected: ".symtab" });
  checkUntypedSymbols(context);
  checkExportedSymbols(context);
}

/** Reports the segments, symbols and relocations that the ROCr loader rejects or crashes on. */
export const loaderCheck: CheckPlugin<keyof typeof RULES> = {
  kind: "check",
  name: "loader",
  rules: RULES,
  checkObject,
};
