import type { KernelDifference } from "@hsaco/analysis";
import type { Comparison } from "../../src/report-data.ts";
import { renderChangeDetails, renderChangeSummary } from "../changes.ts";
import { createBadge, type Child } from "../dom.ts";
import { getBaseName } from "../format.ts";
import { renderKernelDetails, renderKernelHeading } from "../kernel-details.ts";
import type { ListDefinition } from "../list-view.ts";
import type { ReportModel } from "../model.ts";
import { createFileColumns, createNameColumn, createTargetColumns } from "./shared-columns.ts";

const STATUS_STYLES = { added: "good", removed: "error", changed: "plain" } as const;

/** A removed kernel has no `row`. */
type Difference = KernelDifference & { readonly key: string; readonly row?: number };

export function createChangeList(model: ReportModel, comparison: Comparison): ListDefinition<Difference> {
  const { changes, removed, against, hasArgs, hasDescriptors, hasCodeHashes } = comparison;
  const addedOrChanged = changes.map((change) => {
    const { row } = change;
    return { ...change, key: String(row), name: model.getName(row), target: model.getObject(row).target };
  });
  const getDisplayName = ({ name }: Difference): string => model.demangle(name);
  const getFileLabel = ({ row }: Difference): string => (row === undefined ? "" : model.getFileLabel(row));
  const renderStatus = ({ status }: Difference): Child => createBadge(status, STATUS_STYLES[status]);
  const omittedDetails = [!hasArgs && "arguments", !hasDescriptors && "descriptors", !hasCodeHashes && "code"]
    .filter(Boolean)
    .join(", ");
  return {
    label: "Changes",
    noun: "change",
    items: [...addedOrChanged, ...removed.map((difference, index) => ({ ...difference, key: `removed.${index}` }))],
    columns: [
      createNameColumn(model, getDisplayName),
      { heading: "Status", width: 9, getSortValue: ({ status }) => status, renderCell: renderStatus },
      ...createTargetColumns<Difference>(model, ({ target }) => target),
      {
        heading: "What changed",
        width: 44,
        isFlexible: true,
        startsDescending: true,
        getSortValue: (item) => item.changes.length,
        renderCell: (item) => renderChangeSummary(item.changes),
      },
      ...createFileColumns(model, getFileLabel),
    ],
    filters: {
      "More spills": ({ conditions }) => conditions.includes("spills"),
      "More scratch": ({ conditions }) => conditions.includes("scratch"),
      "Fewer waves": ({ conditions }) => conditions.includes("occupancy"),
      ABI: ({ conditions }) => conditions.includes("abi"),
    },
    targets: model.targetFilters,
    emptyMessage: `No changes against ${getBaseName(against)}`,
    footnote: omittedDetails
      ? `Not compared: ${omittedDetails}. To compare everything, open both binaries, or run hsaco diff on them.`
      : undefined,
    getSearchTexts: (item) => [...model.getNameSearchTexts(item.name), item.target, item.status],
    getTarget: ({ target }) => target,
    getKey: ({ key }) => key,
    getRow: ({ row }) => row,
    renderDetails: (item) =>
      item.row === undefined
        ? [renderKernelHeading(getDisplayName(item), createBadge(item.target)), renderChangeDetails(item, against)]
        : renderKernelDetails(model, item.row, "changes"),
  };
}
