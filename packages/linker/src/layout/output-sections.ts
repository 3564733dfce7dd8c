import { alignUp, fail, quoteName, type Section, SectionFlag, SectionType } from "@hsaco/core";
import { type FileSection, fileSection } from "@hsaco/elf";
import { isMergeable, mergeSections, type PieceMap } from "./mergeable-sections.ts";

/** The position of an input section in its output section. */
export interface Placement {
  readonly output: FileSection;
  readonly offset: number;
  /** Set if the input section is mergeable; maps its offsets to offsets from `offset`. */
  readonly pieces?: PieceMap;
}

/** Matches the output section name at the start of an input section name, such as `.text` in `.text.main`. */
const OUTPUT_SECTION_NAME =
  /^\.(?:text|data\.rel\.ro|bss\.rel\.ro|[ls]?(?:data|rodata|bss)|t(?:data|bss)|(?:init|fini)_array|[cd]tors|gcc_except_table)(?=\.|$)/;

/** Input sections of these types can share an output section, whose type is then `SHT_PROGBITS`. */
const COMPATIBLE_TYPES: readonly number[] = [
  SectionType.progbits,
  SectionType.nobits,
  SectionType.note,
  SectionType.initArray,
  SectionType.finiArray,
  SectionType.preinitArray,
];

/** The priority of an initializer or finalizer section whose name has no numeric suffix. */
const DEFAULT_PRIORITY = 65536;

function isDiscarded({ name, flags, type }: Section): boolean {
  return (flags & SectionFlag.exclude) !== 0 || type === SectionType.llvmAddrsig || name === ".note.GNU-stack";
}

function getPriority({ name }: Section): number {
  return Number(/\.(\d+)$/.exec(name)?.[1] ?? DEFAULT_PRIORITY);
}

function getOutputFlags({ flags }: Section): number {
  return (flags & ~SectionFlag.group) >>> 0;
}

/** Groups the retained input sections by output section name, in order of first occurrence. */
function groupByOutputName(sections: readonly Section[]): Map<string, Section[]> {
  const membersByName = new Map<string, Section[]>();
  for (const section of sections) {
    if (isDiscarded(section) || (section.linkedTo && isDiscarded(section.linkedTo))) continue;
    if (section.flags & SectionFlag.tls) {
      fail(
        `section ${quoteName(section.name)} is thread-local, which AMD GPU loaders do not support`,
        section.location,
      );
    }
    const name = OUTPUT_SECTION_NAME.exec(section.name)?.[0] ?? section.name;
    membersByName.getOrInsert(name, []).push(section);
  }
  return membersByName;
}

function createOutputSection(name: string, members: readonly Section[]): FileSection {
  const output = fileSection(name, members[0]!.type, { entrySize: members[0]!.entrySize });
  for (const member of members) {
    if (member.type !== output.type) {
      if (!COMPATIBLE_TYPES.includes(member.type) || !COMPATIBLE_TYPES.includes(output.type)) {
        fail(
          `section ${quoteName(member.name)} has a different type from the rest of ${quoteName(name)}`,
          member.location,
        );
      }
      output.type = SectionType.progbits;
    }
    if ((member.entrySize ?? 0) !== output.entrySize) output.entrySize = 0;
    output.flags = (output.flags | getOutputFlags(member)) >>> 0;
    output.alignment = Math.max(output.alignment, member.alignment);
  }
  return output;
}

/** A contiguous part of an output section: one input section, or several mergeable sections. */
interface Chunk {
  readonly sections: Section[];
  readonly isMerged: boolean;
}

/** Mergeable sections with equal flags and entry size form one chunk, at the position of the first of them. */
function splitIntoChunks(members: readonly Section[]): Chunk[] {
  const chunks: Chunk[] = [];
  const mergedChunks = new Map<string, Chunk>();
  for (const section of members) {
    if (!isMergeable(section)) {
      chunks.push({ sections: [section], isMerged: false });
      continue;
    }
    const stringAlignment = section.flags & SectionFlag.strings ? section.alignment : 0;
    const mergeKey = `${getOutputFlags(section)} ${section.entrySize} ${stringAlignment}`;
    if (!mergedChunks.has(mergeKey)) {
      chunks.push({ sections: [], isMerged: true });
      mergedChunks.set(mergeKey, chunks.at(-1)!);
    }
    mergedChunks.get(mergeKey)!.sections.push(section);
  }
  return chunks;
}

/**
 * Assigns offsets in `output` to `members`, records them in `placements`, and sets the size and content of `output`.
 */
function layOutMembers(output: FileSection, members: readonly Section[], placements: Map<Section, Placement>): void {
  const blocks: { bytes: Uint8Array; offset: number }[] = [];
  output.size = 0;
  for (const { sections, isMerged } of splitIntoChunks(members)) {
    const alignment = sections.reduce((maximum, section) => Math.max(maximum, section.alignment), 1);
    const offset = alignUp(output.size, alignment);
    const merged = isMerged ? mergeSections(sections, alignment) : undefined;
    sections.forEach((section, index) => placements.set(section, { output, offset, pieces: merged?.maps[index] }));
    output.size = offset + (merged?.bytes.length ?? sections[0]!.size);
    const { bytes } = merged ?? sections[0]!;
    if (bytes.length > 0) blocks.push({ bytes, offset });
  }
  // V8 would allocate a function literal that is assigned to a property in the old generation, and so retain the inputs.
  const writeBlocks: FileSection["content"] = (file, start) =>
    blocks.forEach((block) => file.bytes.set(block.bytes, start + block.offset));
  output.content = writeBlocks;
}

/** Assigns input sections to output sections by name. */
export class OutputSections {
  readonly byName = new Map<string, FileSection>();
  readonly placements = new Map<Section, Placement>();
  readonly #members = new Map<FileSection, Section[]>();

  constructor(sections: readonly Section[]) {
    for (const [name, members] of groupByOutputName(sections)) {
      if (name === ".init_array" || name === ".fini_array") members.sort((a, b) => getPriority(a) - getPriority(b));
      if (name === ".ctors" || name === ".dtors") {
        // These arrays are executed in reverse, so a section with no priority suffix comes first.
        members.sort((a, b) => (getPriority(a) % DEFAULT_PRIORITY) - (getPriority(b) % DEFAULT_PRIORITY));
      }
      const output = createOutputSection(name, members);
      layOutMembers(output, members, this.placements);
      this.byName.set(name, output);
      this.#members.set(output, members);
    }
  }

  /**
   * Sorts `SHF_LINK_ORDER` input sections by the position of their linked sections. Output sections must be numbered.
   */
  sortLinkOrderSections(): void {
    for (const [output, members] of this.#members) {
      if (!(output.flags & SectionFlag.linkOrder)) continue;
      const findLinkedPlacement = ({ linkedTo }: Section): Placement | undefined =>
        linkedTo && this.placements.get(linkedTo);
      const linkedMembers = members.filter(findLinkedPlacement).sort((a, b) => {
        const [first, second] = [findLinkedPlacement(a)!, findLinkedPlacement(b)!];
        return first.output.index - second.output.index || first.offset - second.offset;
      });
      output.link = linkedMembers[0] && findLinkedPlacement(linkedMembers[0])!.output;
      layOutMembers(
        output,
        members.filter((member) => !findLinkedPlacement(member)).concat(linkedMembers),
        this.placements,
      );
    }
  }
}
