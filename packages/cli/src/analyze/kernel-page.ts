// The text that explains one kernel.

import {
  type CodePosition,
  compareSourceLines,
  formatCodeOffset,
  formatInstructionMix,
  formatSourceLine,
  formatSourceLocation,
  getOutermostFrame,
  type KernelAnalysis,
  type ListedInstruction,
  LIVE_COUNT_KEYS,
  type ObjectAnalysis,
  type PressurePeak,
  REGISTER_FILE_NAMES,
  type RegisterFileKey,
  type SpillSite,
} from "@hsaco/analysis";
import { escapeControlCharacters, formatCount } from "@hsaco/core";
import { applyStyle } from "../output.ts";
import { formatOrigin } from "../scan-options.ts";
import { type Columns, formatFields, formatTable, getTerminalWidth } from "../table.ts";
import { wrapLine } from "../text-width.ts";
import { formatPressurePlot } from "./pressure-plot.ts";

const DEFAULT_ROW_COUNT = 10;

const STORAGE_NAMES = { scratch: "scratch", agpr: "AGPRs", lane: "VGPR lanes" } as const;

const formatProse = (text: string): string => wrapLine(getTerminalWidth(), text).join("\n");

const formatSource = ({ source }: Pick<CodePosition, "source">): string | undefined =>
  source && formatSourceLocation(source);

/** Returns the source line of `position`, or else its offset. */
const formatPosition = (position: CodePosition): string => formatSource(position) ?? formatCodeOffset(position.offset);

/** Returns the spill sites. As in `sourceLines`, one without a line gets the line before it, or else the first. */
function inheritSources({ listing = [], spillSites }: KernelAnalysis): SpillSite[] {
  let source = listing.find((instruction) => instruction.source)?.source;
  const sourcesByOffset = new Map(listing.map((item) => [item.offset, (source = item.source ?? source)]));
  return spillSites.map((site) => ({ ...site, source: sourcesByOffset.get(site.offset) }));
}

class KernelPage {
  readonly #kernel: KernelAnalysis;
  readonly #maxRowCount: number;
  readonly #hasSources: boolean;
  readonly #peaks: readonly (PressurePeak & { readonly file: RegisterFileKey })[];

  constructor(kernel: KernelAnalysis, maxRowCount: number) {
    this.#kernel = kernel;
    this.#maxRowCount = maxRowCount;
    this.#hasSources = kernel.sourceLines.length > 0;
    this.#peaks = (Object.keys(REGISTER_FILE_NAMES) as RegisterFileKey[]).flatMap((file) => {
      const peak = kernel.peaks[file];
      return peak ? { ...peak, file } : [];
    });
  }

  formatBlocks(object: ObjectAnalysis): string[] {
    return [
      this.#formatHeading(object),
      this.#formatPeaks(),
      ...this.#formatPressure(),
      this.#formatLoops(),
      this.#formatSpillSites(),
      this.#formatSourceLines(),
      formatProse(this.#listNotes().join(" ")),
    ].filter(Boolean);
  }

  /** Returns nothing for an empty table. */
  #formatSection<Row>(title: string, rows: readonly Row[], columns: Columns<Row>, endsInProse = true): string {
    if (rows.length === 0) return "";
    const omittedCount = rows.length - this.#maxRowCount;
    const table = formatTable(rows.slice(0, this.#maxRowCount), columns, { endsInProse });
    return [formatProse(title), table, omittedCount > 0 && `and ${omittedCount} more; --all lists them`]
      .filter(Boolean)
      .join("\n");
  }

  #createSourceColumn<Row extends Pick<CodePosition, "source">>(): Columns<Row> {
    return this.#hasSources ? { Source: formatSource } : {};
  }

  #formatHeading(object: ObjectAnalysis): string {
    const { name, demangledName = name, occupancy, instructionCount, instructionCounts, listing } = this.#kernel;
    const source = listing?.find((instruction) => instruction.source)?.source;
    const fields = formatFields({
      File: formatOrigin(object),
      Source: source && getOutermostFrame(source).file,
      Occupancy: occupancy?.advice ?? null,
      Instructions: `${instructionCount} (${formatInstructionMix(instructionCounts) || "only program control"})`,
    });
    return `${applyStyle("bold", formatProse(escapeControlCharacters(`${demangledName} on ${object.target}`)))}\n${fields}`;
  }

  #formatPeaks(): string {
    return this.#formatSection("", this.#peaks, {
      Registers: ({ file }) => `${REGISTER_FILE_NAMES[file]}s`,
      "Peak live": ({ liveCount }) => liveCount,
      Allocated: ({ allocatedCount }) => allocatedCount,
      Gap: ({ allocatedCount, liveCount }) => allocatedCount - liveCount,
      "Peak at": ({ offset }) => formatCodeOffset(offset),
      Depth: ({ loopDepth }) => loopDepth,
      ...this.#createSourceColumn(),
    });
  }

  /** VGPRs are always shown, and another file if it limits the occupancy or is spilled. */
  #formatPressure(): string[] {
    const { listing = [], occupancy, spillSites } = this.#kernel;
    const isRelevant = {
      vgprs: true,
      agprs: occupancy?.limitedBy === "vgprs",
      sgprs: occupancy?.limitedBy === "sgprs" || spillSites.some(({ storage }) => storage === "lane"),
    };
    return this.#peaks
      .filter(({ file }) => isRelevant[file])
      .flatMap(({ file, values }) => {
        const fileName = REGISTER_FILE_NAMES[file];
        const getCount = (instruction: ListedInstruction): number => instruction[LIVE_COUNT_KEYS[file]];
        return [
          `Live ${fileName}s along the code\n${formatPressurePlot(listing, getCount, getTerminalWidth())}`,
          this.#formatSection(`Longest-lived values at the ${fileName} peak`, values, {
            Registers: ({ registers }) => registers,
            Length: ({ instructionCount }) => instructionCount,
            "Written at": ({ definition }) => (definition ? formatPosition(definition) : "entry"),
            "Last read at": ({ lastUse }) => (lastUse ? formatPosition(lastUse) : "next iteration"),
          }),
        ];
      });
  }

  #formatLoops(): string {
    const { loops, spillSites } = this.#kernel;
    if (loops.length === 0) return "";
    const lines = loops.slice(0, this.#maxRowCount).flatMap((loop) => {
      const indent = "  ".repeat(Math.min(loop.depth, DEFAULT_ROW_COUNT) - 1);
      const source = loop.source ? ` (${formatSource(loop)})` : "";
      const spills =
        spillSites.length > 0
          ? `, ${formatCount(loop.spillCount, "spill")}, ${formatCount(loop.reloadCount, "reload")}`
          : "";
      const heading = `${formatCodeOffset(loop.headerOffset)}${source}: depth ${loop.depth}, peak of ${formatCount(loop.peakLiveVgprs, "VGPR")}${spills}`;
      const mix = `${formatCount(loop.instructionCount, "instruction")}: ${formatInstructionMix(loop.instructionCounts)}`;
      const wrapText = (text: string, prefix: string): string[] =>
        wrapLine(getTerminalWidth() - prefix.length, escapeControlCharacters(text)).map((line) => prefix + line);
      return [...wrapText(heading, indent), ...wrapText(mix, `${indent}    `)];
    });
    const omittedCount = loops.length - this.#maxRowCount;
    return ["Loops", ...lines, ...(omittedCount > 0 ? [`and ${omittedCount} more; --all lists them`] : [])].join("\n");
  }

  /** Unless all rows are requested, the sites of one source line and loop depth are one row. */
  #formatSpillSites(): string {
    const spillSites = this.#hasSources ? inheritSources(this.#kernel) : this.#kernel.spillSites;
    const title = "Spills and reloads";
    const storageColumn = { "Kept in": ({ storage }: SpillSite) => STORAGE_NAMES[storage] };
    if (spillSites.length <= this.#maxRowCount) {
      return this.#formatSection(title, spillSites, {
        Offset: ({ offset }) => formatCodeOffset(offset),
        Depth: ({ loopDepth }) => loopDepth,
        Kind: ({ kind }) => kind,
        Registers: ({ registers }) => registers,
        ...storageColumn,
        ...this.#createSourceColumn(),
      });
    }
    const groups = Map.groupBy(spillSites, (site) => `${site.storage} ${site.loopDepth} ${formatSource(site)}`);
    const rows = Array.from(groups.values(), (sites) => ({
      ...sites[0]!,
      siteCount: sites.length,
      spillCount: sites.filter(({ kind }) => kind === "spill").length,
    })).sort((left, right) => right.loopDepth - left.loopDepth || right.siteCount - left.siteCount);
    return this.#formatSection(`${title}, deepest loop first`, rows, {
      Depth: ({ loopDepth }) => loopDepth,
      Spills: ({ spillCount }) => spillCount,
      Reloads: ({ siteCount, spillCount }) => siteCount - spillCount,
      ...storageColumn,
      "First at": ({ offset }) => formatCodeOffset(offset),
      ...this.#createSourceColumn(),
    });
  }

  #formatSourceLines(): string {
    const { sourceLines, spillSites, peaks } = this.#kernel;
    const hasSpills = spillSites.length > 0;
    return this.#formatSection(
      `Source lines, by ${hasSpills ? "spills and then by " : ""}live VGPRs`,
      sourceLines.toSorted(compareSourceLines),
      {
        Instructions: ({ instructionCount }) => instructionCount,
        VGPRs: ({ peakLiveVgprs }) => peakLiveVgprs,
        ...(peaks.agprs && { AGPRs: ({ peakLiveAgprs }) => peakLiveAgprs }),
        SGPRs: ({ peakLiveSgprs }) => peakLiveSgprs,
        Depth: ({ loopDepth }) => loopDepth,
        ...(hasSpills && { Spills: ({ spillCount }) => spillCount, Reloads: ({ reloadCount }) => reloadCount }),
        Source: (summary) => formatSourceLine(summary, summary.calledAt),
      },
    );
  }

  #listNotes(): string[] {
    const { callCount, isExact, occupancy, peaks } = this.#kernel;
    const shedCount = occupancy?.next?.shed.vgprs;
    const gap = peaks.vgprs ? peaks.vgprs.allocatedCount - peaks.vgprs.liveCount : 0;
    const fitsNextStep = shedCount && shedCount <= gap && callCount === 0;
    return [
      fitsNextStep &&
        "The live VGPRs already fit the next occupancy step, so a tighter allocation may reach it, as with a launch bound or amdgpu_waves_per_eu.",
      callCount > 0 &&
        `The kernel has ${formatCount(callCount, "call")}. Only its own code is counted, but its callees share its allocation.`,
      !isExact && "Live counts are estimates, because of an unknown jump or callee, or a run-time register index.",
      !this.#hasSources && "For source lines, compile with -g or -gline-tables-only.",
    ].filter((note) => typeof note === "string");
  }
}

/** `kernel` must have its listing. Returns blocks of text. */
export function formatKernelPage(kernel: KernelAnalysis, object: ObjectAnalysis, listsAllRows = false): string[] {
  return new KernelPage(kernel, listsAllRows ? Infinity : DEFAULT_ROW_COUNT).formatBlocks(object);
}
