import type { ReportFinding } from "../src/report-data.ts";
import type { CodeLoader } from "./code/code-loader.ts";
import { createCodePanel } from "./code/code-panel.ts";
import { createBadge, getElement, setChildren } from "./dom.ts";
import { findMaxSeverity } from "./findings.ts";
import { formatValue } from "./format.ts";
import { getStateKey } from "./item-table.ts";
import { type ListDefinition, createListView } from "./list-view.ts";
import { createChangeList } from "./lists/change-list.ts";
import { createFindingList, READ_FILTER_LABEL } from "./lists/finding-list.ts";
import { createKernelList } from "./lists/kernel-list.ts";
import type { ReportModel } from "./model.ts";
import { createTabButtons, getTabId, type Tab } from "./tabs.ts";
import type { ViewState } from "./view-state.ts";

const CODE_TAB_NAME = "code";

/** The tabs of one report. Each is rendered from the state in the URL whenever it is shown. */
export class ReportView {
  readonly #tabs: Tab[];
  /** The kernel that the Code tab will show, and the finding whose instruction it will select. */
  #selection: { readonly row: number; readonly finding?: ReportFinding } | undefined;

  constructor(
    readonly model: ReportModel,
    readonly codeLoader: CodeLoader,
    private readonly state: ViewState,
  ) {
    const { findings, comparison } = model.data;
    this.#tabs = [
      this.#createListTab(createKernelList(model)),
      this.#createListTab(createFindingList(model), findMaxSeverity(findings), (finding) => finding),
    ];
    if (comparison) this.#tabs.push(this.#createListTab(createChangeList(model, comparison)));
    if (model.rows.length > 0)
      this.#tabs.push({ name: CODE_TAB_NAME, title: "Code", createPanel: () => this.#createCodePanel() });
  }

  get isCodeShown(): boolean {
    return this.#selectedTab.name === CODE_TAB_NAME;
  }

  renderTabList(): void {
    const onSelect = ({ name }: Tab): void =>
      name === CODE_TAB_NAME ? this.showSelectedCode() : this.state.navigate({ tab: name });
    setChildren(getElement("tabs"), createTabButtons(this.#tabs, this.#selectedTab, onSelect));
  }

  renderPanel(): void {
    const tab = this.#selectedTab;
    setChildren(getElement("panel"), tab.createPanel()).setAttribute("aria-labelledby", getTabId(tab));
  }

  /** Goes to the Code tab. It keeps its filters and its position, unless the kernel or a finding is new. */
  showSelectedCode(): void {
    if (this.model.rows.length === 0) return;
    const { row = this.#codeRow, finding } = this.#selection ?? {};
    const isSameView = row === this.#codeRow && !finding;
    const reset = isSameView ? {} : this.state.createReset(getStateKey(CODE_TAB_NAME, ""));
    this.state.navigate({ ...reset, tab: CODE_TAB_NAME, kernel: row });
  }

  showReadDiagnostics(): void {
    const reset = this.state.createReset(getStateKey("findings", ""));
    this.state.navigate({ ...reset, tab: "findings", [getStateKey("findings", "filters")]: READ_FILTER_LABEL });
  }

  get #selectedTab(): Tab {
    const findTab = (tabName?: string): Tab | undefined => this.#tabs.find(({ name }) => name === tabName);
    return findTab(this.state.get("tab")) ?? findTab("changes") ?? this.#tabs[0]!;
  }

  get #codeRow(): number {
    return this.model.rows[Number(this.state.get("kernel"))] ?? 0;
  }

  #createCodePanel(): HTMLElement {
    const row = this.#codeRow;
    const finding = this.#selection?.row === row ? this.#selection.finding : undefined;
    this.#selection = { row };
    return createCodePanel({ model: this.model, state: this.state, row, finding }, this.codeLoader);
  }

  #createListTab<Item>(
    list: ListDefinition<Item>,
    badgeStyle?: string,
    getFinding?: (item: Item) => ReportFinding,
  ): Tab {
    const onSelect = (item: Item): void => {
      const row = list.getRow(item);
      if (row !== undefined) this.#selection = { row, finding: getFinding?.(item) };
    };
    return {
      name: list.label.toLowerCase(),
      title: [list.label, " ", createBadge(formatValue(list.items.length), badgeStyle)],
      createPanel: () => createListView(list, this.state, onSelect),
    };
  }
}
