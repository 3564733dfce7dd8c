import { type CodeObjectParts, fail, HsacoError, quoteName, type Section, tryOrUndefined } from "@hsaco/core";
import {
  type DebugObject,
  type DecodedFrame,
  FRAME_SECTION_NAMES,
  type FrameSectionName,
  hasChildEntries,
  readCallFrames,
  readLineTables,
} from "@hsaco/dwarf";
import { findReferencedDebugSections } from "./debug-sections.ts";
import { type MergedLines, mergeLineTables } from "./merged-lines.ts";

/** The debug information that a listing states with directives, in place of `replacedSections`. */
export interface RecoveredDebugInfo {
  readonly replacedSections: ReadonlySet<Section | undefined>;
  /** The new names of the debug sections that stay as data, because other sections refer to them. */
  readonly newSectionNames: ReadonlyMap<Section, string>;
  readonly lines: MergedLines | undefined;
  /** The frames of each section, in ascending order. */
  readonly framesBySection: ReadonlyMap<Section, readonly DecodedFrame[]>;
  readonly frameSectionNames: readonly FrameSectionName[];
  /** Says what is lost. */
  readonly warnings: readonly string[];
}

/** The sections whose content is stated again, if `.debug_info` has nothing but compilation units. */
const UNIT_SECTION_NAME =
  /^\.(debug_(info|abbrev|a?ranges|rnglists|addr|str|str_offsets|line|line_str|frame)|eh_frame(_hdr)?)$/;

/** No debugger reads a section with this prefix, so its stale addresses are not used. */
const RETAINED_SECTION_PREFIX = ".original";
const DROPPED_INFO_WARNING =
  "debug information other than line and frame tables cannot follow an edit, so it is dropped";

/** Returns the result of `read`. If that throws an `HsacoError`, adds a warning and returns `undefined`. */
function readOrWarn<Result>(description: string, warnings: string[], read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof HsacoError)) throw error;
    warnings.push(`${description} is dropped: ${error.diagnostics[0]!.message}`);
    return undefined;
  }
}

/** Sorts `frames` by section. Of frames that start at one offset, as those of both frame sections do, the first is kept. */
function groupFrames(frames: readonly DecodedFrame[]): Map<Section, DecodedFrame[]> {
  const framesBySection = new Map<Section, DecodedFrame[]>();
  for (const frame of frames.toSorted((first, second) => first.startOffset - second.startOffset)) {
    const group = framesBySection.getOrInsertComputed(frame.section, () => []);
    const previous = group.at(-1);
    if (frame.startOffset === frame.endOffset || frame.startOffset === previous?.startOffset) continue;
    if (previous && frame.startOffset < previous.endOffset) fail("its frames overlap");
    group.push(frame);
  }
  return framesBySection;
}

function recoverFrames(
  object: DebugObject,
  warnings: string[],
): Pick<RecoveredDebugInfo, "framesBySection" | "frameSectionNames"> {
  const frameLists = FRAME_SECTION_NAMES.map(
    (name) => readOrWarn(name, warnings, () => readCallFrames(object, name)) ?? [],
  );
  return {
    framesBySection: readOrWarn("the frame table", warnings, () => groupFrames(frameLists.flat())) ?? new Map(),
    frameSectionNames: FRAME_SECTION_NAMES.filter((_, index) => frameLists[index]!.length > 0),
  };
}

function hasOtherDebugInfo(object: DebugObject, sections: ReadonlySet<Section>): boolean {
  const hasEntries = tryOrUndefined(() => hasChildEntries(object)) ?? true;
  return sections
    .values()
    .some(({ name, size }) => size > 0 && (!UNIT_SECTION_NAME.test(name) || (hasEntries && name === ".debug_info")));
}

/** Reads the line and frame tables in the `debugSections` of `object`. `wasLinked` is true if it is the result of unlinking. */
export function recoverDebugInfo(
  object: CodeObjectParts,
  debugSections: ReadonlySet<Section>,
  wasLinked: boolean,
): RecoveredDebugInfo {
  // Unlinking keeps the addresses of sections.
  const debugObject = { isLinked: wasLinked, sections: object.sections, symbols: object.symbols };
  const warnings = hasOtherDebugInfo(debugObject, debugSections) ? [DROPPED_INFO_WARNING] : [];
  const retainedSections = findReferencedDebugSections(object, debugSections);
  const newSectionNames = new Map(
    retainedSections.values().map((section) => [section, RETAINED_SECTION_PREFIX + section.name]),
  );
  for (const [{ name }, newName] of newSectionNames)
    warnings.push(`another section refers to ${quoteName(name)}, so its bytes are kept as ${quoteName(newName)}`);
  const lines = readOrWarn("the line table", warnings, () => mergeLineTables(readLineTables(debugObject)));
  const replacedSections = debugSections.difference(retainedSections);
  return { replacedSections, newSectionNames, lines, ...recoverFrames(debugObject, warnings), warnings };
}
