import { LIMITS, WORD_SIZE } from "@hsaco/core";
import type { AsmSymbol } from "../expression/value.ts";
import { abortAssembly } from "../fatal-error.ts";
import { ExpansionCost } from "../input/expansion-budget.ts";
import type { InputStack } from "../input/input-stack.ts";
import type { SymbolTable } from "../symbols/symbol-table.ts";
import type { RelaxationState } from "./relaxation.ts";
import { SectionBuilder, Subsection, type SectionAttributes } from "./section-builder.ts";
import type { SectionWriter } from "./section-writer.ts";
import { findPredefinedAttributes, getDefaultAttributes } from "./standard-sections.ts";

/** What distinguishes sections that have the same name. */
export interface SectionQualifiers {
  readonly group?: { readonly signature: AsmSymbol; readonly isComdat: boolean };
  /** A label in the section that `SHF_LINK_ORDER` refers to. */
  readonly linkedSymbol?: AsmSymbol;
  readonly uniqueId?: number;
}

export interface SectionEntry extends SectionQualifiers {
  /** The section's `STT_SECTION` symbol. */
  readonly symbol: AsmSymbol;
}

/** Creates the sections of one pass, and selects the subsection that the writer appends to. It starts in `.text`. */
export class SectionTable {
  /** The sections in order of creation. */
  readonly entries = new Map<SectionBuilder, SectionEntry>();
  /** True after the first `.ident`, which starts `.comment` with a null byte. */
  hasIdentString = false;
  readonly #sectionsByKey = new Map<string, SectionBuilder>();
  /** The subsection that `.previous` selects. */
  #previous: Subsection | undefined;
  readonly #stack: { readonly current: Subsection; readonly previous: Subsection | undefined }[] = [];
  readonly #writer: SectionWriter;
  readonly #symbols: SymbolTable;
  readonly #relaxation: RelaxationState;
  readonly #input: Pick<InputStack, "getLocation" | "chargeBudget">;

  constructor(
    writer: SectionWriter,
    symbols: SymbolTable,
    relaxation: RelaxationState,
    input: Pick<InputStack, "getLocation" | "chargeBudget">,
  ) {
    this.#writer = writer;
    this.#symbols = symbols;
    this.#relaxation = relaxation;
    this.#input = input;
    this.switchSection(this.getOrCreateSection(getDefaultAttributes(".text")));
    writer.requireAlignment(WORD_SIZE);
  }

  get currentGroup(): SectionQualifiers["group"] {
    return this.entries.get(this.#writer.section)!.group;
  }

  /** Finds a section by its name and `qualifiers`. An existing section keeps its original attributes. */
  getOrCreateSection(attributes: SectionAttributes, qualifiers: SectionQualifiers = {}): SectionBuilder {
    const { name } = attributes;
    const { group, linkedSymbol, uniqueId } = qualifiers;
    const isQualified = group || linkedSymbol || uniqueId !== undefined;
    const key = isQualified ? JSON.stringify([name, group?.signature.name, linkedSymbol?.name, uniqueId]) : `=${name}`;
    return this.#sectionsByKey.getOrInsertComputed(key, () => {
      this.#input.chargeBudget(ExpansionCost.section);
      const predefinedAttributes = isQualified ? undefined : findPredefinedAttributes(name);
      const section = new SectionBuilder(predefinedAttributes ?? attributes, this.#input.getLocation());
      if (group) this.#symbols.registerSymbol(group.signature);
      this.entries.set(section, { group, linkedSymbol, symbol: this.#symbols.defineSectionSymbol(section) });
      return section;
    });
  }

  #getOrCreateSubsection(section: SectionBuilder, subsectionNumber: number): Subsection {
    return section.subsections.getOrInsertComputed(subsectionNumber, () => {
      if (section.subsections.size === LIMITS.subsections) {
        abortAssembly(`a section may have ${LIMITS.subsections} subsections`, this.#input.getLocation());
      }
      const computeOffset = (): number => section.computeSubsectionOffset(subsectionNumber);
      return new Subsection(section, subsectionNumber === 0 ? 0 : this.#relaxation.estimateSize(0, computeOffset));
    });
  }

  switchSection(section: SectionBuilder, subsectionNumber = 0): void {
    this.#previous = this.#writer.subsection;
    this.#writer.subsection = this.#getOrCreateSubsection(section, subsectionNumber);
  }

  /** Swaps the current and the previous subsection. Returns false if there is no previous one. */
  switchToPrevious(): boolean {
    if (!this.#previous) return false;
    [this.#writer.subsection, this.#previous] = [this.#previous, this.#writer.subsection];
    return true;
  }

  pushSection(): void {
    this.#input.chargeBudget(ExpansionCost.retainedObject);
    this.#stack.push({ current: this.#writer.subsection, previous: this.#previous });
  }

  /** Restores the state that `pushSection` saved. Returns false if the stack is empty. */
  popSection(): boolean {
    const savedState = this.#stack.pop();
    if (!savedState) return false;
    this.#writer.subsection = savedState.current;
    this.#previous = savedState.previous;
    return true;
  }

  /** Calls `write` with another section selected, and then restores the current one. */
  writeToSection(attributes: SectionAttributes, write: () => void): void {
    const { subsection } = this.#writer;
    this.#writer.subsection = this.#getOrCreateSubsection(this.getOrCreateSection(attributes), 0);
    try {
      write();
    } finally {
      this.#writer.subsection = subsection;
    }
  }
}
