import { METRIC_NAMES, METRICS, getMetricInfo, formatRegisterRange } from "@hsaco/analysis";
import { getRow } from "../src/columns.ts";
import { type KernelRecord, type ReportFinding, findReportProcessor } from "../src/report-data.ts";
import { renderArgumentSection } from "./arguments.ts";
import { renderChangeDetails } from "./changes.ts";
import {
  createBadge,
  type Child,
  type Field,
  createFieldList,
  html,
  joinClasses,
  createNote,
  createSection,
  createTable,
} from "./dom.ts";
import { renderFindingCard, formatOrigin, removeKernelPrefix } from "./findings.ts";
import { splitName, formatMetric, getMetricStyle } from "./format.ts";
import type { ReportModel } from "./model.ts";
import { renderOccupancySection } from "./occupancy.ts";

/** A value of seven digits needs a tile of double width. */
const MIN_WIDE_VALUE = 1_000_000;
const NO_DESCRIPTOR_MESSAGE = "The descriptor is missing, or is for an unknown processor.";

/** The ID of the button that goes to the Code tab. */
export const SHOW_CODE_ID = "show-code";

export function renderKernelHeading(name: string, ...badges: Child[]): Child {
  const { base } = splitName(name);
  return [
    html("h2", {}, base),
    html("p", { class: "badges" }, badges),
    base !== name && html("p", { class: "signature" }, name),
  ];
}

function listMetricFields(kernel: KernelRecord, isAbi: boolean): Field[] {
  const fields = METRIC_NAMES.filter((metric) => Boolean(getMetricInfo(metric).isAbi) === isAbi).map((metric) => ({
    label: METRICS[metric].heading,
    value: formatMetric(metric, kernel[metric]),
    style: joinClasses(getMetricStyle(metric, kernel[metric]), Number(kernel[metric]) >= MIN_WIDE_VALUE && "is-wide"),
  }));
  const { dynamicLds } = kernel;
  return isAbi || dynamicLds === null
    ? fields
    : [...fields, { label: "Dynamic LDS", value: formatMetric("lds", dynamicLds) }];
}

function renderRegisterSection({ registers }: KernelRecord): Child {
  if (!registers?.length)
    return createSection("Initial registers", createNote(registers ? "None." : NO_DESCRIPTOR_MESSAGE));
  const rows = registers.map((register) => [
    html("code", { class: `chip is-${register.kind}` }, formatRegisterRange(register)),
    html("code", {}, register.name),
    register.kind,
  ]);
  return createSection("Initial registers", createTable("registers", ["Register", "Holds", "Kind"], rows));
}

function renderDescriptorSection({
  descriptorFields: names,
  descriptorValues: values,
  entryOffset,
}: KernelRecord): Child {
  if (!names || !values) return createSection("Descriptor", createNote(NO_DESCRIPTOR_MESSAGE));
  const allFields = [
    { label: "entryOffset", value: entryOffset },
    ...names.map((label, index) => ({ label, value: values[index] })),
  ];
  const [nonzeroFields, zeroFields] = [
    allFields.filter(({ value }) => value !== 0),
    allFields.filter(({ value }) => value === 0),
  ];
  const summary = html("summary", {}, `${zeroFields.length} fields are 0`);
  return createSection(
    "Descriptor",
    createFieldList("pairs code", nonzeroFields),
    html("details", {}, summary, createFieldList("pairs code", zeroFields)),
  );
}

/** `focus` is the finding that the user selected, or the list of changes. It is shown first. */
export function renderKernelDetails(model: ReportModel, row: number, focus?: ReportFinding | "changes"): Child {
  const kernel = getRow<KernelRecord>(model.data.kernels, row);
  const object = model.getObject(row);
  const { target, codeObjectVersion } = object;
  const [findings, change] = [model.findingsByRow.get(row), model.changeByRow.get(row)];
  const cards = findings
    ?.toSorted((a, b) => Number(b === focus) - Number(a === focus))
    .map((finding) => renderFindingCard({ ...finding, message: removeKernelPrefix(finding.message, kernel.name) }));
  const findingsAndChanges = [
    cards && createSection("Findings", cards),
    change && renderChangeDetails(change, model.data.comparison!.against),
  ];
  const name = model.getDemangledName(row);
  const requiredSizeField = { label: "Required work-group", value: kernel.requiredWorkgroupSize?.join(" × ") ?? "any" };
  const version = codeObjectVersion !== null && createBadge(`code object version ${codeObjectVersion}`);
  const codeButton = html("button", { type: "button", id: SHOW_CODE_ID, "aria-keyshortcuts": "c" }, "Show code");
  return [
    renderKernelHeading(name, createBadge(target, "accent"), version, codeButton),
    createFieldList(
      "tiles",
      listMetricFields(kernel, false).filter(({ label }) => label !== METRICS.limitedBy.heading),
    ),
    focus === "changes" ? findingsAndChanges.reverse() : findingsAndChanges,
    renderOccupancySection(kernel, findReportProcessor(model.data, target)),
    renderArgumentSection(kernel),
    renderRegisterSection(kernel),
    createSection("Launch", createFieldList("pairs", [...listMetricFields(kernel, true), requiredSizeField])),
    renderDescriptorSection(kernel),
    createSection(
      "Origin",
      createFieldList("lines", [
        ...(name === kernel.name ? [] : [{ label: "Name", value: name }]),
        { label: "Symbol", value: kernel.name },
        { label: "Code object", value: formatOrigin(object) },
      ]),
    ),
  ];
}
