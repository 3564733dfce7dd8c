import { getElement, setChildren } from "./dom.ts";
import { setHidden } from "./focus.ts";
import type { Task } from "./worker-client.ts";

/** Shows `label` above an empty progress bar, and returns the task that fills the bar. */
export type StartTask = (label: string) => Task;

/** Runs one operation at a time, with the progress banner, its Cancel button and the error banner. */
export class TaskRunner {
  #controller: AbortController | undefined;

  constructor() {
    getElement("cancel").addEventListener("click", () => this.#controller?.abort());
    getElement("dismiss").addEventListener("click", () => setHidden("failure", true));
  }

  /** Cancels the running operation and runs `action`. Returns undefined if that fails or is cancelled. */
  async run<Result>(action: (startTask: StartTask) => Promise<Result>): Promise<Result | undefined> {
    this.#controller?.abort();
    const { signal } = (this.#controller = new AbortController());
    const progressBar = getElement<HTMLProgressElement>("progress-bar");
    setHidden("failure", true);
    setHidden("progress", false);
    try {
      const result = await action((label) => {
        setChildren(getElement("progress-label"), label);
        progressBar.removeAttribute("value");
        return { signal, onProgress: (fraction) => (progressBar.value = fraction || 0) };
      });
      return signal.aborted ? undefined : result;
    } catch (error) {
      if (signal.aborted) return undefined;
      getElement("failure-text").textContent = (error as Error).message;
      setHidden("failure", false);
      return undefined;
    } finally {
      if (this.#controller.signal === signal) setHidden("progress", true);
    }
  }
}
