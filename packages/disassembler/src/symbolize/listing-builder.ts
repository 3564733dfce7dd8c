import {
  type CodeObjectParts,
  type DescriptorCodec,
  type IdentityRecord,
  KERNEL_ENTRY_ALIGNMENT,
  type ObjectSymbol,
  OsAbi,
  type Section,
  SectionType,
  SymbolType,
  type VersionPlugin,
  WORD_SIZE,
} from "@hsaco/core";
import { findTripleText } from "@hsaco/isa-info";
import { NOP_WORD } from "../code/filler.ts";
import { DebugSymbolizer } from "../debug/debug-symbolizer.ts";
import type { RecoveredDebugInfo } from "../debug/recover-debug-info.ts";
import { isNamedSymbol } from "../elf-properties.ts";
import { findDescriptorKind, findKernelEntries } from "../kernel-entries.ts";
import type { SectionStatement, Statement, SymbolAttribute } from "../listing.ts";
import type { SymbolizationContext } from "./context.ts";
import { DescriptorSymbolizer } from "./descriptors.ts";
import type { Fragment } from "./fragment.ts";
import { createNoteStatements, isDirectiveNoteSection } from "./notes.ts";
import { RelocationSymbolizer } from "./relocation-symbolizer.ts";
import { createFragments } from "./section-fragments.ts";
import { createSectionStatements } from "./section-headers.ts";
import { SectionEmitter, type StatementSink } from "./section-statements.ts";
import { SymbolNames } from "./symbol-names.ts";

/** Returns the object's version if its OS ABI is HSA. The assembler accepts a version's directives only for HSA. */
export function findHsaVersion({ header, version }: CodeObjectParts): VersionPlugin | undefined {
  return header.osAbi === OsAbi.amdhsa ? version : undefined;
}

/**
 * Converts a relocatable object to statements, in two passes. The constructor creates the fragments of all sections,
 * which can request labels in any section; `buildStatements` then emits the sections in order.
 */
export class ListingBuilder implements StatementSink {
  readonly #statements: Statement[] = [];
  readonly #object: CodeObjectParts;
  readonly #context: SymbolizationContext;
  readonly #identityRecords: readonly IdentityRecord[];
  /** The triple of the metadata, if it has the syntax of releases after LLVM 22. */
  #triple: string | undefined;
  /** The symbols that are listed. */
  readonly #symbols: readonly ObjectSymbol[];
  readonly #sectionStatements: ReadonlyMap<Section, SectionStatement>;
  readonly #fragments = new Map<Section, Fragment[]>();
  /** Entry symbols whose visibility is declared after their `.amdhsa_kernel` block, which would copy it. */
  readonly #entriesWithLateVisibility = new Set<ObjectSymbol>();
  readonly #declaredSymbols = new Set<ObjectSymbol>();
  readonly #openedSections = new Set<Section>();
  /** The sections that `SHF_LINK_ORDER` sections are linked to. */
  readonly #linkOrderTargets: ReadonlySet<Section | undefined>;
  readonly #debug: DebugSymbolizer | undefined;

  constructor(
    object: CodeObjectParts,
    codec: DescriptorCodec,
    inputs: Pick<SymbolizationContext, "decodedSections" | "selection" | "onFixedDistance" | "annotate">,
    debugInfo: RecoveredDebugInfo | undefined,
  ) {
    const { target } = object;
    const { selection } = inputs;
    const symbols = object.symbols.filter((symbol) => selection?.keepsSymbol(symbol) ?? true);
    const version = findHsaVersion(object);
    const names = new SymbolNames(object, debugInfo?.newSectionNames);
    const descriptorFormat = version && target && codec.formatFor(version, target);
    this.#object = object;
    this.#debug = debugInfo && new DebugSymbolizer(debugInfo, names, selection);
    this.#identityRecords = version && target ? version.identity(target) : [];
    this.#symbols = symbols;
    this.#context = {
      ...inputs,
      names,
      descriptors:
        descriptorFormat && new DescriptorSymbolizer(findDescriptorKind(object)!, descriptorFormat, symbols, names),
      relocations: new RelocationSymbolizer(object, symbols, names),
      hasBranchOffset3fBug: target?.processor.features.has("branchOffset3fBug") ?? false,
    };

    const sections = object.sections.filter(
      (section) => section.type !== SectionType.llvmAddrsig && (selection?.keepsSection(section) ?? true),
    );
    this.#linkOrderTargets = new Set(sections.map((section) => section.linkedTo));
    this.#sectionStatements = createSectionStatements(sections, names);
    const symbolsBySection = Map.groupBy(symbols.filter(isNamedSymbol), ({ section }) => section);
    for (const section of sections) {
      const fragments = createFragments(section, symbolsBySection.get(section) ?? [], this.#context);
      this.#fragments.set(section, fragments);
      for (const fragment of fragments) {
        if (fragment.kind !== "descriptor") continue;
        const { entry } = fragment.block;
        if (entry && entry.visibility !== fragment.symbol.visibility) this.#entriesWithLateVisibility.add(entry);
      }
    }
    this.#alignPreloadPrologueEnds();
  }

  /** Firmware that preloads kernel arguments skips a prologue of a fixed size, so the code after it must not move. */
  #alignPreloadPrologueEnds(): void {
    const { decodedSections, descriptors, selection } = this.#context;
    for (const { descriptor, section, offset: entryOffset } of findKernelEntries(this.#object)) {
      const offset = entryOffset + KERNEL_ENTRY_ALIGNMENT;
      const lastPrologueWord = decodedSections.get(section)?.words[offset / WORD_SIZE - 1];
      if (offset >= section.size || lastPrologueWord !== NOP_WORD) continue;
      if (!descriptors?.preloadsArguments(descriptor) || selection?.keepsOffset(section, offset) === false) continue;
      this.#fragments.get(section)?.push({ kind: "alignment", offset, size: 0, isInsideSymbol: true });
    }
  }

  /** The directives spell the triple as the metadata does, so they are created after the notes. */
  #createIdentityStatements(): Statement[] {
    const { target } = this.#object;
    const version = findHsaVersion(this.#object);
    const records = version && target ? version.identity({ ...target, triple: this.#triple }) : [];
    return records.filter(({ note }) => !note).map(({ directive }) => ({ kind: "identity", directive }));
  }

  buildStatements(): Statement[] {
    const { names, selection } = this.#context;
    const identityIndex = this.#statements.length;
    for (const { type, name } of this.#symbols) if (type === SymbolType.file) this.emit({ kind: "file", name });
    for (const statement of this.#debug?.createHeading() ?? []) this.emit(statement);
    for (const [section, fragments] of this.#fragments) this.#emitSection(section, fragments);
    for (const statement of this.#debug?.createUnitStatements() ?? []) this.emit(statement);
    this.#statements.splice(identityIndex, 0, ...this.#createIdentityStatements());

    // Absolute symbols are defined last. Otherwise the assembler would fold their values, and emit no relocations.
    const sectionlessSymbols = this.#symbols.filter((symbol) => !symbol.section && isNamedSymbol(symbol));
    if (sectionlessSymbols.length > 0) this.emit({ kind: "blankLine" });
    for (const symbol of sectionlessSymbols) {
      if (!symbol.isUndeclared) this.emit({ kind: "sectionlessSymbol", name: names.getName(symbol), symbol });
    }
    for (const { type, significantSymbols = [] } of selection ? [] : this.#object.sections) {
      if (type !== SectionType.llvmAddrsig) continue;
      this.emit({ kind: "blankLine" });
      this.emit({ kind: "addressSignificanceTable", names: significantSymbols.map((symbol) => names.getName(symbol)) });
    }
    return this.#statements;
  }

  emit(statement: Statement): void {
    this.#statements.push(statement);
  }

  declareSymbol(symbol: ObjectSymbol): void {
    if (this.#declaredSymbols.has(symbol)) return;
    this.#declaredSymbols.add(symbol);
    const attributes: SymbolAttribute[] = this.#entriesWithLateVisibility.has(symbol)
      ? ["binding", "type"]
      : ["binding", "visibility", "type"];
    this.emit({ kind: "symbolAttributes", name: this.#context.names.getName(symbol), symbol, attributes });
  }

  /** Switches to `section`. The sections that it is linked to are opened first, since its directive refers to them. */
  #switchToSection(section: Section): void {
    const chain = new Set([section]);
    for (const { linkedTo } of chain) if (linkedTo && !this.#openedSections.has(linkedTo)) chain.add(linkedTo);
    for (const member of [...chain].reverse()) {
      const statement = this.#sectionStatements.get(member);
      if (!statement) continue;
      this.emit({ kind: "blankLine" });
      this.emit(statement);
      if (this.#openedSections.has(member)) continue;
      this.#openedSections.add(member);
      if (member.alignment > 1) this.emit({ kind: "align", alignment: member.alignment });
      if (!this.#linkOrderTargets.has(member)) continue;
      this.emit({ kind: "label", name: this.#context.names.getOrCreateLabel(member, 0, "end"), displacement: 0 });
    }
  }

  #emitSection(section: Section, fragments: Fragment[]): void {
    for (const { offset, name, isEnd } of this.#context.names.getLabels(section)) {
      // `#switchToSection` emits the end label at offset 0.
      if (offset > 0 || !isEnd) fragments.push({ kind: isEnd ? "endLabel" : "label", offset, size: 0, name });
    }
    this.#switchToSection(section);
    if (fragments.length === 0 && section.type === SectionType.note) return this.#emitNotes(section);
    const debug = this.#debug;
    const bounds = debug?.sectionBounds.get(section);
    if (bounds) this.emit({ kind: "label", name: bounds.startLabel, displacement: 0 });
    const emitter = new SectionEmitter(this, section, this.#context, debug?.createAnnotations(section));
    emitter.emitContent(fragments.concat(debug?.createFrameEnds(section) ?? []));
    if (bounds) this.emit({ kind: "label", name: bounds.endLabel, displacement: 0 });
  }

  #emitNotes(section: Section): void {
    const bytes = this.#context.selection?.filterNotes(section) ?? section.bytes;
    const canUseDirectives =
      isDirectiveNoteSection(section) && this.#sectionStatements.get(section)!.uniqueId === undefined;
    const statements =
      canUseDirectives &&
      createNoteStatements(bytes, findHsaVersion(this.#object), this.#identityRecords, (document) => {
        const { target } = this.#object;
        this.#triple ??= target && findTripleText(document["amdhsa.target"], target.processor);
      });
    if (statements) statements.forEach((statement) => this.emit(statement));
    else this.emit({ kind: "data", bytes, format: "mixed" });
  }
}
