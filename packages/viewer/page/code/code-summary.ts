import {
  formatCodeOffset,
  type CodePosition,
  compareSourceLines,
  formatInstructionMix,
  type LiveValue,
  type LoopAnalysis,
  REGISTER_FILE_NAMES,
  type RegisterFileKey,
  type SourceLineSummary,
  type SpillSite,
} from "@hsaco/analysis";
import { type Child, createBadge, createLink, createNote, createSection, html } from "../dom.ts";
import { formatCount, formatValue } from "../format.ts";
import type { Listing } from "./listing.ts";
import { renderSourceLine } from "./locations.ts";
import { createPagedTable } from "./paged-table.ts";

export interface SummaryContext {
  readonly listing: Listing;
  /** Selects the instruction with `index` in the listing. */
  selectInstruction(this: void, index: number): void;
}

const STORAGE_NAMES = { scratch: "scratch", agpr: "AGPR", lane: "VGPR lane" } as const;
/** The longest text of a link that fits a table with several links in a row, or with one. */
const LINK_LENGTHS = { narrow: 13, wide: 19 };
const MAX_INDENT_DEPTH = 6;

/** Creates a link to an instruction, which shows its source line, or else its offset. */
function createPositionLink(
  { listing, selectInstruction }: SummaryContext,
  { offset, source }: Pick<CodePosition, "offset" | "source">,
  maxLength = LINK_LENGTHS.narrow,
): HTMLElement {
  const lineText = listing.hasOneSourceFile ? `line ${source?.line}` : undefined;
  const text = source ? renderSourceLine(source, maxLength, lineText) : html("code", {}, formatCodeOffset(offset));
  return createLink(text, () => selectInstruction(listing.findIndexAtOffset(offset)));
}

const renderSpillCount = (count: number): Child =>
  html("span", { class: count > 0 ? "warning" : "faint" }, formatValue(count));

function renderSourceLines({ listing, selectInstruction }: SummaryContext): Child {
  const { sourceLines } = listing.code;
  if (sourceLines.length === 0)
    return createSection("Source lines", createNote("There is no line table. Compile with -g or -gline-tables-only."));
  const worstLines = sourceLines.toSorted(compareSourceLines);
  const renderCells = (line: SourceLineSummary): Child[] => [
    [
      createLink(renderSourceLine(line, LINK_LENGTHS.wide), () => selectInstruction(listing.findIndexOfLine(line))),
      line.calledAt && createNote("from ", renderSourceLine(line.calledAt, LINK_LENGTHS.wide)),
    ],
    renderSpillCount(line.spillCount),
    renderSpillCount(line.reloadCount),
    line.peakLiveVgprs,
    formatValue(line.instructionCount),
  ];
  const headings = ["Line", "Spills", "Reloads", "VGPRs", "Instr."];
  return createSection("Source lines", createPagedTable("counts", headings, worstLines, renderCells));
}

function renderPeak(context: SummaryContext, file: RegisterFileKey): Child {
  const peak = context.listing.code.peaks[file]!;
  const renderCells = ({ registers, definition, lastUse, instructionCount }: LiveValue): Child[] => [
    html("code", {}, registers),
    definition ? createPositionLink(context, definition) : "at entry",
    lastUse ? createPositionLink(context, lastUse) : "–",
    formatValue(instructionCount),
  ];
  const loopDepth = peak.loopDepth > 0 && `, at loop depth ${peak.loopDepth}`;
  const headings = ["Longest-lived", "Defined", "Last use", "Instr."];
  return createSection(
    `${REGISTER_FILE_NAMES[file]} peak`,
    html("p", {}, html("b", {}, `${peak.liveCount} live`), ` of ${peak.allocatedCount} allocated, at `, [
      createPositionLink(context, peak, Infinity),
      loopDepth,
    ]),
    peak.values.length > 0 && createPagedTable("values", headings, peak.values, renderCells),
  );
}

function renderLoops(context: SummaryContext): Child {
  const { loops } = context.listing.code;
  const renderCells = (loop: LoopAnalysis): Child[] => {
    const link = createPositionLink(context, { offset: loop.headerOffset, source: loop.source }, LINK_LENGTHS.wide);
    const header = html("div", { class: "loop" }, link, createNote(formatInstructionMix(loop.instructionCounts)));
    header.style.setProperty("--depth", String(Math.min(loop.depth, MAX_INDENT_DEPTH) - 1));
    const { depth, spillCount, reloadCount, peakLiveVgprs } = loop;
    return [header, depth, renderSpillCount(spillCount), renderSpillCount(reloadCount), peakLiveVgprs];
  };
  const headings = ["Header", "Depth", "Spills", "Reloads", "VGPRs"];
  return loops.length > 0 && createSection("Loops", createPagedTable("counts", headings, loops, renderCells));
}

function renderSpillSites(context: SummaryContext): Child {
  const sites = context.listing.code.spillSites.toSorted((a, b) => b.loopDepth - a.loopDepth);
  const renderCells = (site: SpillSite): Child[] => [
    createPositionLink(context, site),
    [createBadge(site.kind, `is-${site.kind}`), " ", html("code", {}, site.registers)],
    STORAGE_NAMES[site.storage],
    site.loopDepth,
  ];
  const headings = ["At", "Registers", "Kept in", "Loop"];
  return sites.length > 0 && createSection("Spill sites", createPagedTable("values", headings, sites, renderCells));
}

function renderFindings(context: SummaryContext): Child {
  const { listing } = context;
  const findings = listing.indices.flatMap(
    (index) => listing.getValue("findings", index)?.map((finding) => ({ ...finding, index })) ?? [],
  );
  const renderCells = ({ index, rule, severity }: (typeof findings)[number]): Child[] => {
    const { offset, source } = listing.getInstruction(index);
    const link = createPositionLink(context, { offset, source: source ?? undefined });
    return [link, html("code", {}, rule), createBadge(severity, severity)];
  };
  const headings = ["At", "Rule", "Severity"];
  return findings.length > 0 && createSection("Findings", createPagedTable("values", headings, findings, renderCells));
}

export function renderCodeSummary(context: SummaryContext): Child {
  const { code, registerFiles } = context.listing;
  const peaks = registerFiles.map((file) => renderPeak(context, file));
  return [
    code.occupancy && html("p", {}, code.occupancy.advice),
    createNote(`${formatCount(code.instructionCount, "instruction")}: ${formatInstructionMix(code.instructionCounts)}`),
    code.callCount > 0 && createNote(`It makes ${formatCount(code.callCount, "call")}; callees are not shown.`),
    !code.isExact && createNote("An unknown jump, callee or register index makes the live counts estimates."),
    renderFindings(context),
    renderSourceLines(context),
    peaks[0],
    renderLoops(context),
    renderSpillSites(context),
    peaks.slice(1),
  ];
}
