import { escapeControlCharacters } from "@hsaco/core";
import { type Child, html } from "../dom.ts";
import { renderName } from "../format.ts";
import { computeColumnWidth, type GridColumn } from "../grid-columns.ts";
import type { ReportModel } from "../model.ts";

/** Names that are longer than this get a line of their own, unless the window is very wide. */
const MAX_NAME_WIDTH = 72;
const MAX_FILE_WIDTH = 22;

export function createNameColumn<Item>(model: ReportModel, getName: (item: Item) => string): GridColumn<Item> {
  return {
    heading: "Kernel",
    // The margin and the finding marker take the width of four characters.
    width:
      4 + computeColumnWidth("Kernel", model.data.demangledNames ?? model.data.kernels.name.values, MAX_NAME_WIDTH),
    isFlexible: true,
    getSortValue: getName,
    renderCell: (item) => renderName(getName(item)),
  };
}

/** Returns the Target column, unless the report has only one target. */
export function createTargetColumns<Item>(
  { targets }: ReportModel,
  getTarget: (item: Item) => string | undefined,
): GridColumn<Item>[] {
  if (targets.length < 2) return [];
  const width = computeColumnWidth("Target", targets);
  const renderCell = (item: Item): Child => html("code", {}, getTarget(item));
  return [{ heading: "Target", width, getSortValue: (item) => getTarget(item) ?? null, renderCell }];
}

/** Returns the File column, unless the report has only one file. A long label loses its start, not its end. */
export function createFileColumns<Item>(
  { fileLabels }: ReportModel,
  getLabel: (item: Item) => string | undefined,
): GridColumn<Item>[] {
  if (new Set(fileLabels).size < 2) return [];
  const width = computeColumnWidth("File", fileLabels, MAX_FILE_WIDTH);
  const renderCell = (item: Item): Child => {
    const title = escapeControlCharacters(getLabel(item) ?? "");
    return html("code", { class: "path", title }, html("bdi", {}, title));
  };
  return [{ heading: "File", width, getSortValue: (item) => getLabel(item) ?? null, renderCell }];
}
