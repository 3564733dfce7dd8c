import { type Change, type Metric, getMetricInfo, METRICS, type KernelDifference } from "@hsaco/analysis";
import {
  createBadge,
  type Child,
  html,
  createNote,
  createSection,
  createTable,
  createTableRow,
  createFieldList,
  setChildren,
} from "./dom.ts";
import { getBaseName, formatMetric, formatValue } from "./format.ts";

const findMetric = ({ field }: Change): Metric | undefined =>
  Object.hasOwn(METRICS, field) ? (field as Metric) : undefined;

function getLabel(change: Change): string {
  const metric = findMetric(change);
  return metric ? METRICS[metric].heading : change.field;
}

function formatSide(change: Change, side: "old" | "new"): string {
  const metric = findMetric(change);
  return metric ? formatMetric(metric, change[side]) : formatValue(change[side]);
}

/** Renders the signed difference of a resource metric, colored by whether it is an improvement. */
function renderDelta(change: Change): HTMLElement | undefined {
  const { old: oldValue, new: newValue, isAbi } = change;
  const metric = findMetric(change);
  if (!metric || isAbi || typeof oldValue !== "number" || typeof newValue !== "number") return undefined;
  const isImprovement = newValue > oldValue === Boolean(getMetricInfo(metric).isHigherBetter);
  return html(
    "span",
    { class: isImprovement ? "good" : "error" },
    newValue > oldValue ? "+" : "−",
    formatValue(Math.abs(newValue - oldValue)),
  );
}

const MAX_SUMMARY_LABELS = 8;
const MAX_CELL_LENGTH = 10;
/** The longest word of a field name that fits beside its values. */
const MAX_FIELD_WORD_LENGTH = 18;
const SHORT_HASH_LENGTH = 8;

const findArgumentSummary = (changes: readonly Change[]): string | undefined =>
  changes.find(({ summary }) => summary)?.summary;

export function renderChangeSummary(changes: readonly Change[]): Child {
  const deltas = changes.flatMap((change) => {
    const delta = renderDelta(change);
    return delta ? html("span", { class: "delta" }, getLabel(change), " ", delta) : [];
  });
  const otherLabels = new Set(
    changes.filter((change) => !renderDelta(change)).map((change) => getLabel(change).split(/[.[]/, 1)[0]),
  );
  const argumentSummary = findArgumentSummary(changes);
  if (argumentSummary) otherLabels.delete("args");
  return [
    changes.some(({ isAbi }) => isAbi) && [createBadge("ABI", "warning"), " "],
    argumentSummary && html("span", { class: "delta" }, argumentSummary),
    deltas,
    html("span", { class: "faint" }, [...otherLabels].slice(0, MAX_SUMMARY_LABELS).join(", ")),
  ];
}

/** Lets a field such as `descriptor.kernargSize` wrap after its period. */
const addBreakOpportunities = (text: string): Child =>
  text.split(/(?<=\.)/).map((part, index) => [index > 0 && html("wbr"), part]);

/** If a field name or its values are too long to share a line without broken words, the values are listed below it. */
function createChangeRow(change: Change): HTMLElement {
  const [oldText, newText] = (["old", "new"] as const).map((side) =>
    formatSide(change, side).slice(0, change.field === "codeHash" ? SHORT_HASH_LENGTH : undefined),
  ) as [string, string];
  const label = addBreakOpportunities(getLabel(change));
  const effect = change.isAbi ? createBadge("ABI", "warning") : renderDelta(change);
  const hasLongWord = getLabel(change)
    .split(/[. ]/)
    .some(({ length }) => length > MAX_FIELD_WORD_LENGTH);
  if (!hasLongWord && Math.max(oldText.length, newText.length) <= MAX_CELL_LENGTH)
    return createTableRow([label, oldText, newText, effect]);
  const values = createFieldList("sides", [
    { label: "Old", value: oldText },
    { label: "New", value: newText },
  ]);
  return html("tr", {}, html("td", { colspan: 3 }, label, values), html("td", {}, effect));
}

function createChangeTable(changes: readonly Change[]): HTMLElement {
  const table = createTable("changes", ["Field", "Old", "New", "Effect"], []);
  setChildren(table.querySelector("tbody")!, changes.map(createChangeRow));
  return html("div", { class: "scrollable" }, table);
}

export function renderChangeDetails(
  { status, changes }: Pick<KernelDifference, "status" | "changes">,
  against: string,
): Child {
  const oldName = getBaseName(against);
  if (status !== "changed")
    return createSection("Changes", createNote(status === "added" ? `Not in ${oldName}.` : `Only in ${oldName}.`));
  const argumentSummary = findArgumentSummary(changes);
  const { argumentChanges = [], otherChanges } = Object.groupBy(changes, ({ field }) =>
    argumentSummary && field.startsWith("args") ? "argumentChanges" : "otherChanges",
  );
  return createSection(
    "Changes",
    argumentSummary &&
      html(
        "details",
        {},
        html("summary", { class: "argument-summary" }, html("b", {}, "Arguments: "), argumentSummary),
        createChangeTable(argumentChanges),
      ),
    otherChanges && createChangeTable(otherChanges),
  );
}
