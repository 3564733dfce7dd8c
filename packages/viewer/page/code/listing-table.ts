import { formatCodeOffset, LIVE_COUNT_KEYS, REGISTER_FILE_NAMES, type RegisterFileKey } from "@hsaco/analysis";
import type { InstructionRecord } from "../../src/kernel-code.ts";
import { type Child, createBadge, html, joinClasses } from "../dom.ts";
import { renderFindingMarker } from "../findings.ts";
import { computeColumnWidth, type GridColumn } from "../grid-columns.ts";
import type { TableDefinition } from "../item-table.ts";
import type { Listing } from "./listing.ts";
import { formatShortLine, listFrames, renderSourceLine } from "./locations.ts";

const MAX_SOURCE_WIDTH = 20;
/** Deeper loops have the same number of guide lines. */
const MAX_GUIDE_COUNT = 6;

/** The counts of one register file, each over a bar that is full at the file's peak. */
function createLiveCountColumn(listing: Listing, file: RegisterFileKey): GridColumn<number> {
  const getSortValue = (index: number): number => listing.getValue(LIVE_COUNT_KEYS[file], index);
  const renderCell = (index: number): Child => {
    const meter = html("span", { class: `meter is-${file}` }, getSortValue(index));
    meter.style.setProperty("--fraction", String(getSortValue(index) / listing.code.peaks[file]!.liveCount));
    return meter;
  };
  const heading = `${REGISTER_FILE_NAMES[file]}s`;
  return {
    heading,
    width: file === "vgprs" ? 7 : 5,
    isNumeric: true,
    startsDescending: true,
    getSortValue,
    renderCell,
  };
}

function renderInstruction({ text, loopDepth, spill, findings }: InstructionRecord): Child {
  const guides = html("span", { class: "guides" });
  guides.style.setProperty("--depth", String(Math.min(loopDepth, MAX_GUIDE_COUNT)));
  const marks = [spill && createBadge(spill.kind, `is-${spill.kind}`), renderFindingMarker(findings)];
  return html("span", { class: "instruction" }, guides, html("code", { class: "text" }, text), marks);
}

function createColumns(listing: Listing): GridColumn<number>[] {
  const { offset, label, source } = listing.code.listing;
  const sources = source.values.filter((value) => value !== null);
  const offsetColumn: GridColumn<number> = {
    heading: "Offset",
    width: 2 + computeColumnWidth("Offset", [formatCodeOffset(offset.values.at(-1)!)]),
    getSortValue: (index) => index,
    renderCell: (index) => html("code", { class: "faint" }, formatCodeOffset(listing.getValue("offset", index))),
  };
  const labelColumn: GridColumn<number> = {
    heading: "Label",
    width: computeColumnWidth(
      "Label",
      label.values.filter((value) => value !== null),
    ),
    getSortValue: (index) => (listing.getValue("label", index) === null ? null : index),
    renderCell: (index) => html("code", { class: "accent" }, listing.getValue("label", index)),
  };
  const instructionColumn: GridColumn<number> = {
    heading: "Instruction",
    width: 44,
    isFlexible: true,
    getSortValue: (index) => listing.getValue("text", index),
    renderCell: (index) => renderInstruction(listing.getInstruction(index)),
  };
  const loopColumn: GridColumn<number> = {
    heading: "Loop",
    width: 4,
    isNumeric: true,
    startsDescending: true,
    getSortValue: (index) => listing.getValue("loopDepth", index),
    renderCell: (index) => listing.getValue("loopDepth", index) || undefined,
  };
  const sourceColumn: GridColumn<number> = {
    heading: "Source",
    width: 1 + computeColumnWidth("Source", sources.map(formatShortLine), MAX_SOURCE_WIDTH),
    getSortValue(index) {
      const location = listing.getValue("source", index);
      return location && `${location.file} ${String(location.line).padStart(10)}`;
    },
    renderCell(index) {
      const location = listing.getValue("source", index);
      return location && renderSourceLine(location, MAX_SOURCE_WIDTH);
    },
  };
  return [
    offsetColumn,
    labelColumn,
    instructionColumn,
    ...listing.registerFiles.map((file) => createLiveCountColumn(listing, file)),
    ...(listing.code.loops.length > 0 ? [loopColumn] : []),
    ...(sources.length > 0 ? [sourceColumn] : []),
  ];
}

export function createListingTable(listing: Listing): TableDefinition<number> {
  const { source } = listing.code.listing;
  const sourceTexts = source.values.map((location) => (location ? listFrames(location).map(formatShortLine) : []));
  const getOffset = (index: number): number => listing.getValue("offset", index);
  return {
    label: "Code",
    noun: "instruction",
    items: listing.indices,
    columns: createColumns(listing),
    isCompact: true,
    filters: {
      Spills: (index) => listing.getValue("spill", index) !== null,
      "In loops": (index) => listing.getValue("loopDepth", index) > 0,
      Findings: (index) => listing.getValue("findings", index) !== null,
    },
    getSearchTexts: (index) => [
      listing.getValue("text", index),
      listing.getValue("label", index) ?? "",
      formatCodeOffset(getOffset(index)),
      ...sourceTexts[source.codes[index]!]!,
    ],
    getKey: (index) => String(getOffset(index)),
    getRowClass: (index) => joinClasses(listing.getValue("label", index) !== null && "starts-block"),
  };
}
