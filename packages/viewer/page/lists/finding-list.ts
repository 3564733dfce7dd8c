import { isReadDiagnostic, type ReportFinding } from "../../src/report-data.ts";
import { createBadge, html } from "../dom.ts";
import { renderFindingCard, removeKernelPrefix } from "../findings.ts";
import { getBaseName } from "../format.ts";
import { computeColumnWidth } from "../grid-columns.ts";
import { renderKernelDetails } from "../kernel-details.ts";
import type { ListDefinition } from "../list-view.ts";
import type { ReportModel } from "../model.ts";
import { createFileColumns, createNameColumn, createTargetColumns } from "./shared-columns.ts";

const MAX_MESSAGE_WIDTH = 80;
const NAME_WIDTH = 20;

/** The label of the filter that selects read errors and warnings. */
export const READ_FILTER_LABEL = "Reading";

export function createFindingList(model: ReportModel): ListDefinition<ReportFinding> {
  const { objects, findings, isCodeChecked } = model.data;
  const getTarget = ({ object }: ReportFinding): string | undefined => objects[object ?? -1]?.target;
  const getFileLabel = ({ object, file }: ReportFinding): string =>
    model.fileLabels[object ?? -1] ?? getBaseName(file ?? "");
  const getDisplayName = ({ row }: ReportFinding): string => (row === undefined ? "" : model.getDemangledName(row));
  const getMessage = ({ message, row }: ReportFinding): string =>
    row === undefined ? message : removeKernelPrefix(message, model.getName(row));
  const getRuleName = ({ rule }: ReportFinding): string => rule ?? "reading";
  const isError = ({ severity }: ReportFinding): boolean => severity === "error";
  return {
    label: "Findings",
    noun: "finding",
    items: [...findings.filter(isError), ...findings.filter((finding) => !isError(finding))],
    columns: [
      {
        heading: "Message",
        width: computeColumnWidth("Message", findings.map(getMessage), MAX_MESSAGE_WIDTH),
        isFlexible: true,
        getSortValue: getMessage,
        renderCell: (item) => html("span", { class: "text" }, getMessage(item)),
      },
      {
        heading: "Severity",
        width: 9,
        getSortValue: (item) => item.severity,
        renderCell: (item) => createBadge(item.severity, item.severity),
      },
      {
        heading: "Rule",
        width: computeColumnWidth("Rule", findings.map(getRuleName)),
        getSortValue: getRuleName,
        renderCell: (item) => html("code", {}, getRuleName(item)),
      },
      ...createFileColumns(model, getFileLabel),
      ...createTargetColumns(model, getTarget),
      { ...createNameColumn(model, getDisplayName), width: NAME_WIDTH },
    ],
    filters: { Errors: isError, Warnings: (finding) => !isError(finding), [READ_FILTER_LABEL]: isReadDiagnostic },
    targets: model.targetFilters,
    emptyMessage: "No findings",
    footnote: isCodeChecked ? undefined : "Headers, descriptors and metadata were checked, but not the instructions.",
    getSearchTexts: (finding) => [
      finding.message,
      getRuleName(finding),
      ...(finding.row === undefined ? [] : model.getNameSearchTexts(model.getName(finding.row))),
      getTarget(finding) ?? "",
      getFileLabel(finding),
    ],
    getTarget,
    // An index would not do, because the checks on the code insert findings later.
    getKey: (finding) => [getRuleName(finding), finding.object, finding.row, finding.byteOffset].join("."),
    getRow: ({ row }) => row,
    renderDetails: (finding) =>
      finding.row === undefined
        ? renderFindingCard(finding, objects[finding.object ?? -1])
        : renderKernelDetails(model, finding.row, finding),
  };
}
