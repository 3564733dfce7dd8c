import { formatCodeOffset, LIVE_COUNT_KEYS, REGISTER_FILE_NAMES } from "@hsaco/analysis";
import { type Child, html, svg } from "../dom.ts";
import { formatValue } from "../format.ts";
import { computeMaxima, createBuckets } from "./buckets.ts";
import type { Listing } from "./listing.ts";

const MAX_BUCKET_COUNT = 600;

interface Series {
  readonly className: string;
  getValue(this: void, index: number): number;
}

/** One row of the plot. A click goes to the nearest instruction at which the track has a local maximum. */
interface Track {
  readonly label: Child;
  readonly className: string;
  readonly series: readonly Series[];
}

export interface PressurePlot {
  readonly element: HTMLElement;
  /** Moves the cursor to the instruction with `index`. */
  setCursor(index: number): void;
}

function listTracks(listing: Listing): Track[] {
  const createSpillSeries = (kind: string): Series => ({
    className: `is-${kind}`,
    getValue: (index) => Number(listing.getValue("spill", index)?.kind === kind),
  });
  const curves = listing.registerFiles.map((file) => ({
    className: `is-${file}`,
    getValue: (index: number) => listing.getValue(LIVE_COUNT_KEYS[file], index),
  }));
  const maxLiveCount = Math.max(0, ...listing.registerFiles.map((file) => listing.code.peaks[file]!.liveCount));
  const getLoopDepth = (index: number): number => listing.getValue("loopDepth", index);
  const countFindings = (index: number): number => Number(listing.getValue("findings", index) !== null);
  return [
    { label: [html("span", {}, maxLiveCount), html("span", {}, 0)], className: "curves", series: curves },
    { label: "Loops", className: "lane", series: [{ className: "is-loop", getValue: getLoopDepth }] },
    { label: "Spills", className: "lane", series: [createSpillSeries("spill")] },
    { label: "Reloads", className: "lane", series: [createSpillSeries("reload")] },
    { label: "Findings", className: "lane", series: [{ className: "is-finding", getValue: countFindings }] },
  ];
}

/** Returns the index of the nonzero element of `values` that is nearest to `position`. */
function findNearestNonzero(values: readonly number[], position: number): number {
  const indices = [...values.keys()].filter((index) => values[index]! > 0);
  const getDistance = (index: number): number => Math.abs(index + 0.5 - position);
  return indices.reduce((nearest, index) => (getDistance(index) < getDistance(nearest) ? index : nearest));
}

function renderTrack(track: Track, buckets: readonly number[][], onSelect: (index: number) => void): Child {
  const maximaBySeries = track.series.map(({ getValue }) => computeMaxima(buckets, getValue));
  const height = Math.max(0, ...maximaBySeries.flat());
  if (height === 0) return undefined;
  const paths = maximaBySeries.map((maxima, seriesIndex) => {
    const steps = maxima.map((value, bucketIndex) => `V${height - value}H${bucketIndex + 1}`).join("");
    return svg("path", { class: track.series[seriesIndex]!.className, d: `M0,${height}${steps}V${height}` });
  });
  const attributes = { viewBox: `0 0 ${buckets.length} ${height}`, preserveAspectRatio: "none" };
  const graph = svg("svg", { ...attributes, class: track.className }, paths.reverse());
  graph.addEventListener("click", ({ clientX }) => {
    const { left, width } = graph.getBoundingClientRect();
    const [maxima, { getValue }] = [maximaBySeries[0]!, track.series[0]!];
    const bucketIndex = findNearestNonzero(maxima, ((clientX - left) / width) * buckets.length);
    onSelect(buckets[bucketIndex]!.find((index) => getValue(index) === maxima[bucketIndex])!);
  });
  return [html("div", { class: "axis" }, track.label), graph];
}

/** Plots the live registers, loops, spills and findings over the instructions. `onSelect` receives a clicked index. */
export function createPressurePlot(listing: Listing, onSelect: (index: number) => void): PressurePlot {
  const { length: instructionCount } = listing.indices;
  const buckets = createBuckets(instructionCount, MAX_BUCKET_COUNT);
  const peakDescriptions = listing.registerFiles.map((file) => {
    const { liveCount, offset } = listing.code.peaks[file]!;
    return `${liveCount} ${REGISTER_FILE_NAMES[file]}s at ${formatCodeOffset(offset)}`;
  });
  const label = `Live registers over ${formatValue(instructionCount)} instructions. Peaks: ${peakDescriptions.join(", ")}`;
  const tracks = listTracks(listing).map((track) => renderTrack(track, buckets, onSelect));
  const cursor = html("div", { class: "cursor" });
  return {
    element: html("div", { class: "plot", role: "img", "aria-label": label }, tracks, cursor),
    setCursor: (index) => cursor.style.setProperty("--fraction", String((index + 0.5) / instructionCount)),
  };
}
