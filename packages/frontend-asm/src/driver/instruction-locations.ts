import { type CodeObject, findUpperBound, type Location, type Source } from "@hsaco/core";
import type { DirectiveMap } from "../directives/directive.ts";
import type { SectionBuilder } from "../object/section-builder.ts";
import type { AssemblerState } from "./assembler-state.ts";
import { executeStatements } from "./statement-loop.ts";

type LocationsByOffset = Map<number, Location>;

/** Runs a pass, and returns the source locations of the instructions of each section, in section order. */
function traceInstructions<State extends AssemblerState>(
  state: State,
  directives: DirectiveMap<State>,
): (LocationsByOffset | undefined)[] {
  const { input, writer, sections, emitter } = state;
  const locationsBySection = new Map<SectionBuilder, LocationsByOffset>();
  emitter!.onInstruction = () =>
    locationsBySection.getOrInsertComputed(writer.section, () => new Map()).set(writer.offset, input.getLocation());
  executeStatements(state, directives);
  return Array.from(sections.entries.keys(), (section) => locationsBySection.get(section));
}

/** Returns the location of the instruction at `offset` of `section`, if it is written directly in `source`. */
function findRecordedLocation(section: SectionBuilder, offset: number, source: Source): Location | undefined {
  for (const { baseOffset, instructionOffsets, sourceOffsets } of section.subsections.values()) {
    const index = findUpperBound(instructionOffsets, offset - baseOffset, (candidate) => candidate) - 1;
    if (instructionOffsets[index] === offset - baseOffset) return { source, offset: sourceOffsets[index]! };
  }
  return undefined;
}

/**
 * Sets `Section.locate` on the sections of `object`, which the pass with `lastState` has built. A pass records only the
 * instructions of the main file, since retaining every expansion would slow down each build. The first request for
 * another instruction repeats the pass with the state from `createState`.
 */
export function addInstructionLocators<State extends AssemblerState>(
  object: CodeObject,
  lastState: State,
  createState: () => State,
  directives: DirectiveMap<State>,
): void {
  const { source } = lastState.job;
  const builders = [...lastState.sections.entries.keys()];
  let tracedLocations: (LocationsByOffset | undefined)[] | undefined;
  for (const [sectionIndex, section] of object.sections.entries()) {
    const builder = builders[sectionIndex];
    Object.assign(section, {
      locate: (offset: number) =>
        (builder && findRecordedLocation(builder, offset, source)) ??
        (tracedLocations ??= traceInstructions(createState(), directives))[sectionIndex]?.get(offset),
    });
  }
}
