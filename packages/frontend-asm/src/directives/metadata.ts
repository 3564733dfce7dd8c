import {
  encodeNotes,
  fail,
  NOTE_ALIGNMENT,
  SectionFlag,
  SectionType,
  type KeyLocation,
  type MetadataMap,
  type Note,
  type VersionPlugin,
} from "@hsaco/core";
import type { Configuration, VersionPredicate } from "../driver/configuration.ts";
import { abortAssembly } from "../fatal-error.ts";
import { ExpansionCost } from "../input/expansion-budget.ts";
import type { InputStack } from "../input/input-stack.ts";
import type { SectionTable } from "../object/section-table.ts";
import type { SectionWriter } from "../object/section-writer.ts";
import type { Reporter } from "../reporter.ts";
import type { Scanner } from "../text/scanner.ts";
import type { DirectiveHandler, DirectiveTable } from "./directive.ts";

/** The parsed document of a block such as `.amdgpu_metadata`. */
export interface MetadataBlock {
  readonly document: MetadataMap;
  readonly location: KeyLocation;
}

export interface NoteContext {
  readonly config: Configuration;
  readonly sections: Pick<SectionTable, "writeToSection">;
  readonly writer: SectionWriter;
}

interface MetadataContext extends NoteContext {
  readonly input: Pick<InputStack, "getLocation" | "chargeBudget" | "readRawBlock">;
  readonly metadataBlocks: MetadataBlock[];
  readonly operands: Scanner;
  readonly reporter: Reporter;
}

/** Appends `note` to the `.note` section. */
export function emitNote({ config, sections, writer }: NoteContext, note: Note): void {
  const flags = config.settings.os === "amdhsa" ? SectionFlag.alloc : 0;
  sections.writeToSection({ name: ".note", type: SectionType.note, flags, entrySize: 0 }, () => {
    writer.writeBytes(encodeNotes([note]));
    writer.writeZeros(writer.requireAlignment(NOTE_ALIGNMENT));
  });
}

/** Defines the block from `.NAME` to `.end_NAME`, whose text the version parses and encodes as a note. */
function defineMetadataBlock(name: string): DirectiveHandler<MetadataContext> {
  const hasDirective: VersionPredicate = (version) => version.metadata.directive === name;
  const endDirective = `.end_${name}`;
  return (context) => {
    const { config, input, operands, reporter } = context;
    const location = input.getLocation();
    // The block is consumed even after an error, so that its lines cause no further errors.
    const isSupported = reporter.runWithRecovery(() => {
      operands.expectEnd();
      config.requireVersion(`.${name}`, hasDirective);
      return true;
    });
    operands.readRest();
    const { text, start } = input.readRawBlock(endDirective) ?? fail(`this block has no ${endDirective}`, location);
    if (!isSupported) return;
    input.chargeBudget(ExpansionCost.section + text.length);
    const { metadata } = config.settings.version;
    const parseResult = reporter.diagnostics.runAndRecord(location, () => metadata.parseWithLocations(text, start));
    if (!parseResult) return;
    const { document, locate } = parseResult;
    context.metadataBlocks.push({ document, location: { path: [], locate } });
    emitNote(context, { ...metadata.note, payload: metadata.encode(document) });
  };
}

export function createMetadataDirectives(versions: readonly VersionPlugin[]): DirectiveTable<MetadataContext> {
  return {
    ...Object.fromEntries(
      versions.map(({ metadata }) => [`.${metadata.directive}`, defineMetadataBlock(metadata.directive)]),
    ),
    ".amdgpu_pal_metadata .amd_amdgpu_pal_metadata": ({ input }) =>
      abortAssembly("PAL metadata is not supported; hsaco builds code objects for HSA", input.getLocation()),
  };
}
