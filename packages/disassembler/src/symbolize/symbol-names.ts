import { type CodeObjectParts, type ObjectSymbol, type Section, SymbolBinding, SymbolType } from "@hsaco/core";
import { isNamedSymbol } from "../elf-properties.ts";

/** A generated label. Its `.L` prefix keeps it out of the symbol table. */
export interface Label {
  readonly offset: number;
  readonly name: string;
  /** True if the label marks the end of the preceding statement, and so must precede anything else at its offset. */
  readonly isEnd: boolean;
}

/** A `pc` label follows an instruction that reads the program counter, and an `end` label the code of a symbol. */
const LABEL_KINDS = {
  offset: { prefix: ".Lplace", isEnd: false },
  branch: { prefix: ".LBB", isEnd: false },
  pc: { prefix: ".Lpc", isEnd: true },
  start: { prefix: ".Lstart", isEnd: true },
  end: { prefix: ".Lend", isEnd: true },
} as const;

type LabelKind = keyof typeof LABEL_KINDS;

const formatLabel = (kind: LabelKind, labelId: number): string => LABEL_KINDS[kind].prefix + (labelId - 1);

/** The name of a branch label is this prefix, followed by its ID in `DecodedSection.branchLabelIds` minus 1. */
export const BRANCH_LABEL_PREFIX: string = LABEL_KINDS.branch.prefix;

export const formatBranchLabel = (labelId: number): string => formatLabel("branch", labelId);

/** Whether `name` can stand between double quotes in a directive that does not process escape sequences. */
export function isQuotableVerbatim(name: string): boolean {
  return !/["\\]/.test(name.replace(/\\./gs, ""));
}

/** Gives each symbol a unique name, since local symbols of different inputs can share one, and generates labels. */
export class SymbolNames {
  readonly #usedNames = new Set(["."]);
  readonly #lastSuffixes = new Map<string, number>();
  readonly #newNames = new Map<ObjectSymbol, string>();
  /** The labels of each section. The key is `2 * offset`, or `2 * offset - 1` for an end label. */
  readonly #labels = new Map<Section, Map<number, Label>>();
  readonly #lastLabelIds = { offset: 0, branch: 0, pc: 0, start: 0, end: 0 };
  /** True if a used name starts with `.L`, so that it may equal that of a generated label. */
  readonly #hasTemporaryNames: boolean;
  readonly #newSectionNames: ReadonlyMap<Section, string> | undefined;

  constructor({ symbols, sections }: CodeObjectParts, newSectionNames?: ReadonlyMap<Section, string>) {
    this.#newSectionNames = newSectionNames;
    const usedNames = this.#usedNames;
    for (const symbol of symbols) if (symbol.binding !== SymbolBinding.local) usedNames.add(symbol.name);
    // The assembler defines a symbol with the name of each section.
    for (const section of sections) usedNames.add(this.getSectionName(section));
    const duplicates: ObjectSymbol[] = [];
    for (const symbol of symbols) {
      const isDefinedLocal = symbol.binding === SymbolBinding.local && (symbol.section ?? symbol.special);
      if (!isDefinedLocal || !isNamedSymbol(symbol)) continue;
      if (symbol.name === "" || usedNames.has(symbol.name)) duplicates.push(symbol);
      else usedNames.add(symbol.name);
    }
    for (const symbol of duplicates) this.#newNames.set(symbol, this.#createUniqueName(symbol.name || ".Lunnamed"));
    this.#hasTemporaryNames = usedNames.values().some((name) => name.startsWith(".L"));
  }

  #createUniqueName(baseName: string): string {
    let suffix = this.#lastSuffixes.get(baseName) ?? 1;
    while (this.#usedNames.has(`${baseName}.${suffix}`)) suffix++;
    this.#lastSuffixes.set(baseName, suffix);
    this.#usedNames.add(`${baseName}.${suffix}`);
    return `${baseName}.${suffix}`;
  }

  isRenamed(symbol: ObjectSymbol): boolean {
    return this.#newNames.has(symbol);
  }

  getName(symbol: ObjectSymbol): string {
    if (symbol.type === SymbolType.section && symbol.section) return this.getSectionName(symbol.section);
    return this.#newNames.get(symbol) ?? symbol.name;
  }

  getSectionName(section: Section): string {
    return this.#newSectionNames?.get(section) ?? section.name;
  }

  /**
   * Returns the name of a label at `offset`. The label must be requested before `getLabels` is called for `section`.
   */
  getOrCreateLabel(section: Section, offset: number, kind: LabelKind = "offset"): string {
    const { isEnd } = LABEL_KINDS[kind];
    const labels = this.#labels.getOrInsertComputed(section, () => new Map());
    const createLabel = (): Label => ({ offset, name: this.allocateLabel(kind), isEnd });
    return labels.getOrInsertComputed(2 * offset - Number(isEnd), createLabel).name;
  }

  /** Allocates the name of a label that the caller defines. */
  allocateLabel(kind: LabelKind): string {
    return formatLabel(kind, this.allocateLabelId(kind));
  }

  /** Allocates the ID of a label whose name is not a symbol's. IDs start at 1, so that 0 can mean no label. */
  allocateLabelId(kind: LabelKind): number {
    let labelId: number;
    do labelId = ++this.#lastLabelIds[kind];
    while (this.#hasTemporaryNames && this.#usedNames.has(formatLabel(kind, labelId)));
    return labelId;
  }

  getLabels(section: Section): Iterable<Label> {
    return this.#labels.get(section)?.values() ?? [];
  }
}
