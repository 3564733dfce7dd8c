import { decompressBase64 } from "../src/compression.ts";
import { type ReportData, listSymbolNames } from "../src/report-data.ts";
import { CodeLoader } from "./code/code-loader.ts";
import { getElement, setChildren } from "./dom.ts";
import { focusView, preserveFocus, preserveScroll } from "./focus.ts";
import { ReportModel } from "./model.ts";
import { renderReportHeader } from "./report-header.ts";
import { ReportView } from "./report-view.ts";
import { type StartTask, TaskRunner } from "./task-runner.ts";
import { ViewState } from "./view-state.ts";
import { demangleNames, runJob } from "./worker-client.ts";

/** The key in the URL that names the opened files. It is absent for the report that the command embedded. */
const FILE_KEY = "file";

const formatFileKey = (files: readonly File[]): string =>
  files.length === 1 ? files[0]!.name : `${files[0]!.name} and ${files.length - 1} more`;

async function addDemangledNames(data: ReportData, startTask: StartTask): Promise<ReportData> {
  return { ...data, demangledNames: await demangleNames(listSymbolNames(data), startTask("Demangling names")) };
}

/** Holds the embedded report and the one of the files that were opened last, and shows the one that the URL names. */
export class App {
  readonly #state = new ViewState(() => this.#render());
  readonly #taskRunner = new TaskRunner();
  readonly #viewsByFileKey = new Map<string | undefined, ReportView>();

  get currentView(): ReportView | undefined {
    return this.#viewsByFileKey.get(this.#state.get(FILE_KEY));
  }

  /** `base64` is empty in a page without a report. */
  async openEmbeddedReport(base64: string): Promise<void> {
    if (base64) {
      const data = await this.#taskRunner.run(async (startTask) => {
        startTask("Unpacking the report");
        return (await decompressBase64(base64).json()) as ReportData;
      });
      if (data) this.#setReport(data, new CodeLoader());
    }
    this.#render();
  }

  /** If reading fails or is cancelled, the current report remains. The same files keep the view that they had. */
  async openFiles(files: readonly File[]): Promise<void> {
    const fileKey = formatFileKey(files);
    const data = await this.#taskRunner.run(
      async (startTask) =>
        await addDemangledNames(await runJob("read", files, startTask(`Reading ${fileKey}`)), startTask),
    );
    if (!data) return;
    for (const key of this.#viewsByFileKey.keys()) if (key !== undefined) this.#viewsByFileKey.delete(key);
    const view = this.#setReport(data, new CodeLoader(files));
    const reset = fileKey === this.#state.get(FILE_KEY) ? {} : this.#state.createReset("");
    this.#state.navigate({ ...reset, [FILE_KEY]: fileKey });
    focusView();
    await this.#checkCode(view);
  }

  async compareWithFile(against: File): Promise<void> {
    const { model, codeLoader } = this.currentView!;
    const data = await this.#taskRunner.run(async (startTask) => {
      const input = { current: codeLoader.files ?? model.data, against };
      const comparison = await runJob("compare", input, startTask(`Comparing with ${against.name}`));
      return await addDemangledNames({ ...model.data, comparison }, startTask);
    });
    if (!data) return;
    const view = this.#setReport(data, codeLoader);
    this.#state.navigate({ ...this.#state.createReset("changes."), tab: "changes" });
    focusView();
    await this.#checkCode(view);
  }

  /** Runs the checks that read instructions. They take longest, so the report is already in use meanwhile. */
  async #checkCode({ model: { data }, codeLoader }: ReportView): Promise<void> {
    const { files } = codeLoader;
    if (!files || data.isCodeChecked) return;
    const findings = await this.#taskRunner.run((startTask) => runJob("check", files, startTask("Checking the code")));
    if (!findings) return;
    const view = this.#setReport({ ...data, findings, isCodeChecked: true }, codeLoader);
    if (view !== this.currentView) return;
    // The Code tab has the findings of its kernel already.
    if (view.isCodeShown) preserveFocus(() => view.renderTabList());
    else preserveScroll(() => this.#render());
  }

  #setReport(data: ReportData, codeLoader: CodeLoader): ReportView {
    const view = new ReportView(new ReportModel(data), codeLoader, this.#state);
    this.#viewsByFileKey.set(codeLoader.files && formatFileKey(codeLoader.files), view);
    return view;
  }

  #render(): void {
    const view = this.currentView;
    const fileKey = this.#state.get(FILE_KEY);
    preserveFocus(() => {
      getElement("welcome").hidden = view !== undefined;
      getElement("tabs").hidden = getElement("panel").hidden = view === undefined;
      setChildren(
        getElement("welcome-title"),
        fileKey ? `Open ${fileKey} again to restore this view` : "Drop a file here",
      );
      renderReportHeader(view?.model.data);
      setChildren(getElement("panel"));
      view?.renderTabList();
      view?.renderPanel();
    });
  }
}
