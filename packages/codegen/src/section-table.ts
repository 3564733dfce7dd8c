import { fail, quoteName, SectionFlag, SectionType, type Comdat, type GlobalValue, type Processor } from "@hsaco/core";
import { SectionBuilder } from "./section-builder.ts";

const { alloc, execute, write, group } = SectionFlag;

/** The default section of each kind of content, in file order. */
const DEFAULT_SECTIONS = {
  text: { name: ".text", type: SectionType.progbits, flags: alloc | execute },
  rodata: { name: ".rodata", type: SectionType.progbits, flags: alloc },
  relro: { name: ".data.rel.ro", type: SectionType.progbits, flags: alloc | write },
  data: { name: ".data", type: SectionType.progbits, flags: alloc | write },
  bss: { name: ".bss", type: SectionType.nobits, flags: alloc | write },
  note: { name: ".note", type: SectionType.note, flags: alloc },
} as const;

export type ContentKind = keyof typeof DEFAULT_SECTIONS;

const ZERO_FILLED_NAME = /^\.bss(?:\.|$)/;

/** The sections of a module's object: the default ones, those that the IR names, and those of COMDAT groups. */
export class SectionTable {
  /** The COMDAT of each section that is in one. */
  readonly comdats = new Map<SectionBuilder, Comdat>();
  /** Sections by name, followed by a zero byte and the name of their COMDAT if they have one. */
  readonly #builders = new Map<string, SectionBuilder>();
  readonly #nopWord: number;

  constructor({ opcodes }: Processor) {
    this.#nopWord = opcodes.nop;
    for (const { name, type, flags } of Object.values(DEFAULT_SECTIONS))
      this.#builders.set(name, this.#createBuilder(name, type, flags));
  }

  #createBuilder(name: string, type: number, flags: number): SectionBuilder {
    return new SectionBuilder(name, type, flags, flags & execute ? this.#nopWord : 0);
  }

  getDefaultSection(kind: ContentKind): SectionBuilder {
    return this.#builders.get(DEFAULT_SECTIONS[kind].name)!;
  }

  /** Returns the section for `value`, whose content is of `kind`, as LLVM's code generator selects it. */
  selectSection(value: GlobalValue, kind: ContentKind): SectionBuilder {
    const { section: requestedName, comdat } = value;
    if (requestedName === undefined && !comdat) return this.getDefaultSection(kind);
    const defaults = DEFAULT_SECTIONS[kind];
    const name = requestedName ?? `${defaults.name}.${value.name}`;
    const type = ZERO_FILLED_NAME.test(name) ? SectionType.nobits : SectionType.progbits;
    const builder = this.#builders.getOrInsertComputed(comdat ? `${name}\0${comdat.name}` : name, () =>
      this.#createBuilder(name, type, defaults.flags | (comdat ? group : 0)),
    );
    const { section } = builder;
    const hasOtherContent =
      section.type === SectionType.note || (section.flags & execute) !== (defaults.flags & execute);
    if (hasOtherContent || (type === SectionType.nobits && kind !== "bss"))
      fail(
        `${quoteName(value.name)} cannot be in section ${quoteName(name)}, which holds another kind of content`,
        value.location,
      );
    section.flags |= defaults.flags & write;
    if (comdat) this.comdats.set(builder, comdat);
    return builder;
  }

  /** Returns `.text` and the other sections that are not empty, with `.note` last. */
  listSections(): SectionBuilder[] {
    const [text, note] = [this.getDefaultSection("text"), this.getDefaultSection("note")];
    return [
      ...this.#builders.values().filter((builder) => builder === text || (builder !== note && !builder.isEmpty)),
      note,
    ];
  }
}
