import { formatCodeOffset, REGISTER_FILE_NAMES } from "@hsaco/analysis";
import type { ReportFinding } from "../../src/report-data.ts";
import { type Child, createBadge, createLink, html, setChildren } from "../dom.ts";
import { removeKernelPrefix } from "../findings.ts";
import { focusView } from "../focus.ts";
import { getBaseName, renderName } from "../format.ts";
import { getStateKey, ItemTable } from "../item-table.ts";
import type { ReportModel } from "../model.ts";
import { SplitView } from "../split-view.ts";
import type { ViewState } from "../view-state.ts";
import type { CodeLoader } from "./code-loader.ts";
import { renderCodeSummary, type SummaryContext } from "./code-summary.ts";
import { createListingTable } from "./listing-table.ts";
import { Listing } from "./listing.ts";
import { formatFrames } from "./locations.ts";
import { createPressurePlot } from "./pressure-plot.ts";

export interface CodeRequest {
  readonly model: ReportModel;
  readonly state: ViewState;
  readonly row: number;
  /** The finding whose instruction is selected first. */
  readonly finding?: ReportFinding;
}

/** Renders all that is known of one instruction, since its row may truncate the text. */
function renderInstructionDetails({ listing, selectInstruction }: SummaryContext, index: number): Child {
  const { text, encoding, targetOffset, source, findings } = listing.getInstruction(index);
  const targetLink =
    targetOffset !== null &&
    createLink(`Go to ${formatCodeOffset(targetOffset)}`, () =>
      selectInstruction(listing.findIndexAtOffset(targetOffset)),
    );
  return [
    html("p", {}, html("code", {}, text), " ", html("code", { class: "faint encoding" }, encoding), " ", targetLink),
    findings?.map(({ rule, severity, message }) =>
      html("p", {}, createBadge(rule, severity), " ", removeKernelPrefix(message, listing.code.name)),
    ),
    source && html("p", {}, html("code", { class: "faint" }, formatFrames(source))),
  ];
}

function renderLegend({ registerFiles, code }: Listing): Child {
  const keys = registerFiles.map((file) =>
    html(
      "span",
      { class: `key is-${file}` },
      `${REGISTER_FILE_NAMES[file]}s `,
      html("b", {}, code.peaks[file]!.liveCount),
    ),
  );
  return html("p", { class: "legend" }, html("span", { class: "faint" }, "Peak live"), keys);
}

function createCodeView({ model, state, row, finding }: CodeRequest, listing: Listing): HTMLElement {
  const definition = createListingTable(listing);
  const findingIndex = finding && listing.findIndexOfFinding(finding);
  if (findingIndex !== undefined)
    state.replace({ [getStateKey(definition.label, "selected")]: definition.getKey(findingIndex) });

  const view = new SplitView(definition.label, "Summary", state);
  const footer = html("section", { class: "instruction-details", "aria-label": "Selected instruction", tabindex: 0 });
  const context: SummaryContext = {
    listing,
    selectInstruction(index) {
      table.selectItem(index);
      view.closePanel();
    },
  };
  const plot = createPressurePlot(listing, context.selectInstruction);
  const table: ItemTable<number> = new ItemTable(definition, state, {
    onSelect(index) {
      setChildren(footer, index === undefined ? "No instruction matches." : renderInstructionDetails(context, index));
      if (index !== undefined) plot.setCursor(index);
    },
    onOpen(index, byKeyboard) {
      const targetOffset = listing.getValue("targetOffset", index);
      if (byKeyboard && targetOffset !== null) table.selectItem(listing.findIndexAtOffset(targetOffset));
      else if (byKeyboard) view.openPanel(false);
    },
  });
  const summaryButton = html("button", { type: "button", class: "show-summary" }, "Summary");
  summaryButton.addEventListener("click", () => view.openPanel(false));
  const title = html(
    "h2",
    {},
    renderName(model.getDemangledName(row)),
    createBadge(model.getObject(row).target, "accent"),
  );
  const heading = html("div", { class: "code-heading" }, title, renderLegend(listing), summaryButton);
  setChildren(view.list, heading, plot.element, table.toolbar, table.grid.element, footer);
  view.setPanelContent(renderCodeSummary(context));
  table.showItems();
  return view.element;
}

const createMessage = (heading: string, ...text: Child[]): HTMLElement =>
  html("div", { class: "welcome", role: "status" }, html("h2", {}, heading), html("p", {}, text));

/** Returns a placeholder, which is replaced with the code view of the kernel when its code has been loaded. */
export function createCodePanel(request: CodeRequest, loader: CodeLoader): HTMLElement {
  const { model, row } = request;
  if (!loader.hasCode(model, row)) {
    const fileName = getBaseName(model.getObject(row).file);
    const flag = html("code", {}, "--embed PATTERN");
    return createMessage(
      "The report holds no code of this kernel",
      `Open ${fileName} here, or write the report with `,
      flag,
      ".",
    );
  }
  const placeholder = createMessage("Analyzing the kernel…");
  const replacePlaceholder = (createContent: () => HTMLElement): void => {
    if (!placeholder.isConnected) return;
    const hasFocus = document.activeElement === placeholder.parentElement;
    placeholder.replaceWith(createContent());
    if (hasFocus) focusView();
  };
  loader.loadCode(model, row).then(
    (code) =>
      replacePlaceholder(() =>
        code.instructionCount > 0
          ? createCodeView(request, new Listing(code))
          : createMessage("This kernel has no instructions"),
      ),
    (error: Error) => replacePlaceholder(() => createMessage("The code cannot be shown", error.message)),
  );
  return placeholder;
}
