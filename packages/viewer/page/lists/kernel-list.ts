import { countSpills, getMetricInfo, type Metric } from "@hsaco/analysis";
import { getCell } from "../../src/columns.ts";
import { type Child, html } from "../dom.ts";
import { renderFindingMarker } from "../findings.ts";
import { formatMetric, getMetricStyle } from "../format.ts";
import { computeColumnWidth, type GridColumn } from "../grid-columns.ts";
import { renderKernelDetails } from "../kernel-details.ts";
import type { ListDefinition } from "../list-view.ts";
import type { ReportModel } from "../model.ts";
import type { SortValue } from "../query.ts";
import { createFileColumns, createNameColumn, createTargetColumns } from "./shared-columns.ts";

const LEADING_METRICS: readonly Metric[] = ["wavesPerEU", "limitedBy", "vgprs", "agprs", "sgprs", "lds", "scratch"];
const TRAILING_METRICS: readonly Metric[] = ["vgprSpills", "sgprSpills", "codeSize"];
/** These have a column only if some kernel has a nonzero value. */
const OPTIONAL_METRICS: readonly Metric[] = ["agprs", "vgprSpills", "sgprSpills"];

function createMetricColumn(
  { data }: ReportModel,
  metric: Metric,
  getSortValue = (row: number): SortValue => getCell<SortValue>(data.kernels[metric], row),
): GridColumn<number> {
  const { heading, type, isHigherBetter } = getMetricInfo(metric);
  const renderCell = (row: number): Child =>
    html("span", { class: getMetricStyle(metric, getSortValue(row)) }, formatMetric(metric, getSortValue(row)));
  const texts = data.kernels[metric].values.map((value) => formatMetric(metric, value));
  const width = computeColumnWidth(heading, texts);
  const isNumeric = type === "number";
  return { heading, width, isNumeric, startsDescending: isNumeric && !isHigherBetter, getSortValue, renderCell };
}

export function createKernelList(model: ReportModel): ListDefinition<number> {
  const { kernels, embeddedCode } = model.data;
  const getTarget = (row: number): string => model.getObject(row).target;
  const getDisplayName = (row: number): string => model.getDemangledName(row);
  const getSpillCount = (row: number): number | null =>
    countSpills({ vgprSpills: getCell(kernels.vgprSpills, row), sgprSpills: getCell(kernels.sgprSpills, row) });
  const createMetricColumns = (metrics: readonly Metric[]): GridColumn<number>[] =>
    metrics
      .filter((metric) => !OPTIONAL_METRICS.includes(metric) || kernels[metric].values.some(Boolean))
      .map((metric) => createMetricColumn(model, metric));
  const nameColumn = createNameColumn(model, getDisplayName);
  const fileColumns = createFileColumns(model, (row: number) => model.getFileLabel(row));
  return {
    label: "Kernels",
    noun: "kernel",
    items: model.rows,
    columns: [
      {
        ...nameColumn,
        renderCell: (row) => [renderFindingMarker(model.findingsByRow.get(row)), nameColumn.renderCell(row)],
      },
      ...fileColumns,
      ...createTargetColumns(model, getTarget),
      ...createMetricColumns(LEADING_METRICS),
      { ...createMetricColumn(model, "vgprSpills", getSpillCount), heading: "Spills" },
      ...createMetricColumns(TRAILING_METRICS),
    ],
    filters: {
      Spills: (row) => Boolean(getSpillCount(row)),
      Scratch: (row) => Boolean(getCell(kernels.scratch, row) || getCell(kernels.dynamicStack, row)),
      Findings: (row) => model.findingsByRow.has(row),
      Changed: (row) => model.changeByRow.has(row),
      Embedded: (row) => embeddedCode?.[row] !== undefined,
    },
    targets: model.targetFilters,
    emptyMessage: "No kernels",
    getSearchTexts: (row) => [
      ...model.getNameSearchTexts(model.getName(row)),
      getTarget(row),
      fileColumns.length > 0 ? model.getFileLabel(row) : "",
    ],
    getTarget,
    getKey: String,
    getRow: (row) => row,
    renderDetails: (row) => renderKernelDetails(model, row),
  };
}
