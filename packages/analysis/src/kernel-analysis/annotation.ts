// The comments of `disassemble --annotate`.

import { type CodeObject, createDataView, type Section, WORD_SIZE } from "@hsaco/core";
import type { Finding } from "../check-runner/finding.ts";
import { formatSourceLocation } from "./format.ts";
import { formatEncoding } from "./listing.ts";
import type { InstructionFinding, ListedInstruction } from "./model.ts";
import type { FunctionListing } from "./object-analyzer.ts";

interface Notes {
  readonly comment: string;
  readonly lines: readonly string[];
}

export interface ObjectAnnotation {
  /** Explains the comments, and has the findings that name no instruction. */
  readonly heading: readonly string[];
  /** `section` may be a copy of a section of the object, with the same `location`. */
  readonly annotate: (section: Section, offset: number, size: number) => Notes;
}

const LEGEND = [
  "Each instruction is followed by its address and encoding; the VGPRs (v), AGPRs (a) and SGPRs (s) that are live",
  "before it; and any loop depth, spill or reload, and source line. Code that no path reaches has no counts.",
];

const ADDRESS_DIGIT_COUNT = 12;
/** The length of the encoding of two words. */
const ENCODING_WIDTH = 17;
const NO_LINES: readonly string[] = [];

const formatFinding = ({ severity, message, rule }: InstructionFinding): string => `${severity}: ${message} [${rule}]`;

function createNotes(instruction: ListedInstruction, hasAgprs: boolean): Notes {
  const { liveVgprs, liveAgprs, liveSgprs, loopDepth, spill, source, findings } = instruction;
  const fields = [
    `v=${liveVgprs}${hasAgprs ? ` a=${liveAgprs}` : ""} s=${liveSgprs}`,
    loopDepth > 0 && `loop=${loopDepth}`,
    spill?.kind,
    source && formatSourceLocation(source),
  ];
  return { comment: fields.filter(Boolean).join("  "), lines: findings?.map(formatFinding) ?? NO_LINES };
}

export function createAnnotation(
  object: CodeObject,
  listings: Iterable<FunctionListing>,
  findings: readonly Finding[],
): ObjectAnnotation {
  const sectionsByLocation = new Map(object.sections.map((section) => [section.location, section]));
  const notesBySection = new Map<Section, Map<number, Notes>>();
  const listedMessages = new Set<string>();
  for (const { section, instructions } of listings) {
    const notesByOffset = notesBySection.getOrInsert(section, new Map());
    const hasAgprs = instructions.some(({ liveAgprs }) => liveAgprs > 0);
    for (const instruction of instructions) {
      notesByOffset.set(instruction.offset, createNotes(instruction, hasAgprs));
      for (const { message } of instruction.findings ?? []) listedMessages.add(message);
    }
  }
  return {
    heading: [...LEGEND, ...findings.filter(({ message }) => !listedMessages.has(message)).map(formatFinding)],
    annotate({ location }, offset, size) {
      // The disassembler's copy has zeros in the fields for which it restored a relocation.
      const section = sectionsByLocation.get(location)!;
      const view = createDataView(section.bytes);
      const words = Uint32Array.from({ length: size / WORD_SIZE }, (_, index) =>
        view.getUint32(offset + WORD_SIZE * index, true),
      );
      const address = ((section.address ?? 0) + offset).toString(16).toUpperCase().padStart(ADDRESS_DIGIT_COUNT, "0");
      const { comment = "", lines = NO_LINES } = notesBySection.get(section)?.get(offset) ?? {};
      return { comment: `${address}: ${formatEncoding(words).padEnd(ENCODING_WIDTH)}  ${comment}`.trimEnd(), lines };
    },
  };
}
