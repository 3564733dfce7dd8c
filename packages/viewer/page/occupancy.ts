import { describeOccupancy, type OccupancyBasis } from "@hsaco/analysis";
import type { Processor } from "@hsaco/core";
import { type Occupancy, occupancy, type ReducibleResource } from "@hsaco/isa-info";
import type { KernelRecord } from "../src/report-data.ts";
import { computeCurves, type Step } from "./curves.ts";
import { type Child, createNote, createSection, html, joinClasses, svg } from "./dom.ts";
import { formatCount, formatValue, LIMIT_NAMES } from "./format.ts";

const CHARTED_RESOURCES: readonly ReducibleResource[] = ["vgprs", "sgprs", "lds"];
const UNIT_NAMES = { vgprs: "VGPRs", agprs: "AGPRs", sgprs: "SGPRs", lds: "bytes of LDS" } as const;
/** The size of a chart's view box, and the edges of its plot area. */
const PLOT = { width: 160, height: 118, left: 18, right: 152, top: 8, bottom: 100 };
const KIBIBYTE = 1024;

interface ChartContext {
  readonly kernel: KernelRecord;
  readonly processor: Processor;
  readonly basis: OccupancyBasis;
  readonly result: Occupancy;
}

/** Shows the kernel's own amount, and also the descriptor's if that gives a different occupancy. */
function renderCaption({ kernel, basis }: ChartContext, resource: ReducibleResource): Child {
  const allocatedAmount = basis.input[resource];
  const declaredAmount = kernel[resource] ?? allocatedAmount;
  // A descriptor gives only the block of SGPRs, and `allocated` is the lowest count in that block.
  const padding = `, padded to ${formatValue(allocatedAmount)}${resource === "sgprs" ? "+" : ""}`;
  const difference =
    allocatedAmount > declaredAmount
      ? padding
      : allocatedAmount < declaredAmount && `, allocated ${formatValue(allocatedAmount)}`;
  return html("figcaption", {}, LIMIT_NAMES[resource], " ", html("b", {}, formatValue(declaredAmount)), difference);
}

function renderChart(context: ChartContext, resource: ReducibleResource): Child {
  const { processor, basis, result } = context;
  const { actual, isolated } = computeCurves(processor, basis, resource);
  const { width, height, left, right, top, bottom } = PLOT;
  const { wavesPerEU, maxWavesPerEU, limitedBy } = result;
  const maxAmount = actual.at(-1)!.to;
  const currentAmount = basis.input[resource];
  const toX = (amount: number): number => left + (Math.max(amount, 0) / maxAmount) * (right - left);
  const toY = (waves: number): number => bottom - (waves / maxWavesPerEU) * (bottom - top);
  const formatPath = (steps: readonly Step[]): string =>
    `M${left},${toY(steps[0]!.waves)}${steps.map(({ to, waves }) => `V${toY(waves)}H${toX(to)}`).join("")}`;
  const describeStep = ({ from, to, waves }: Step): string =>
    `${formatValue(from)} to ${formatValue(to)} ${UNIT_NAMES[resource]}: ${formatCount(waves, "wave")}`;

  const gridLines = [0, maxWavesPerEU / 2, maxWavesPerEU].map((waves) => [
    svg("path", { class: "rule", d: `M${left},${toY(waves)}H${right}` }),
    svg("text", { x: left - 4, y: toY(waves) + 3, "text-anchor": "end" }, waves),
  ]);
  const ticks = [0, maxAmount / 2, maxAmount].map((amount) => {
    const text = resource === "lds" && amount > 0 ? `${amount / KIBIBYTE}K` : amount;
    return svg("text", { x: toX(amount), y: height - 5, "text-anchor": amount === maxAmount ? "end" : "middle" }, text);
  });
  const hoverBands = actual.map((step) => {
    const bounds = { x: toX(step.from - 1), width: toX(step.to) - toX(step.from - 1), y: top, height: bottom - top };
    return svg("rect", { class: "band", ...bounds }, svg("title", {}, describeStep(step)));
  });
  const markerLabel = `${formatValue(currentAmount)} ${UNIT_NAMES[resource]}: ${formatCount(wavesPerEU, "wave")}`;
  const plot = svg(
    "svg",
    {
      viewBox: `0 0 ${width} ${height}`,
      role: "img",
      "aria-label": `Now ${markerLabel}. ${actual.map(describeStep).join(". ")}`,
    },
    gridLines,
    ticks,
    svg("path", { class: "area", d: `${formatPath(actual)}V${bottom}H${left}Z` }),
    svg("path", { class: "isolated", d: formatPath(isolated) }),
    svg("path", { class: "actual", d: formatPath(actual) }),
    hoverBands,
    svg("path", { class: "stem", d: `M${toX(currentAmount)},${bottom}V${toY(wavesPerEU)}` }),
    svg("circle", { cx: toX(currentAmount), cy: toY(wavesPerEU), r: 4 }, svg("title", {}, markerLabel)),
  );
  return html(
    "figure",
    { class: joinClasses(limitedBy === resource && "is-limit") },
    renderCaption(context, resource),
    plot,
  );
}

function renderSummary({ kernel, processor, basis: { input }, result }: ChartContext): Child {
  const hasUnifiedRegisterFile = processor.features.has("unifiedRegisterFile");
  const resourcesToShed = Object.keys(result.next?.shed ?? {}) as (keyof typeof UNIT_NAMES)[];
  // Using fewer registers gains nothing while the descriptor is padded.
  const isPadded = resourcesToShed.some((resource) => input[resource] > (kernel[resource] ?? Infinity));
  const { min, max } = input.workgroupSize;
  return [
    html("p", {}, describeOccupancy(result, { ...input, hasUnifiedRegisterFile })),
    isPadded && createNote("That is from what the descriptor allocates, which is more than the kernel uses."),
    min < max && createNote(`This assumes the best work-group size from ${min} to ${formatValue(max)}.`),
    !result.workgroupFits && html("p", { class: "warning" }, "A work-group of the largest size does not fit."),
  ];
}

export function renderOccupancySection(kernel: KernelRecord, processor: Processor | undefined): Child {
  const { occupancyBasis: basis } = kernel;
  if (!basis || !processor) {
    return createSection(
      "Occupancy",
      createNote("The processor is unknown, or a value is missing or exceeds its limits."),
    );
  }
  const context = { kernel, processor, basis, result: occupancy(processor, basis.mode, basis.input) };
  const charts = CHARTED_RESOURCES.map((resource) => renderChart(context, resource));
  const legendLabels = { current: "this kernel", actual: "if only this changes", isolated: "its own limit" };
  const legend = Object.entries(legendLabels).map(([kind, text]) => html("span", { class: `key is-${kind}` }, text));
  return createSection(
    "Occupancy",
    renderSummary(context),
    html("div", { class: "charts" }, charts),
    createNote(legend),
  );
}
