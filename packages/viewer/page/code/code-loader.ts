import { getCell } from "../../src/columns.ts";
import { decompressBase64 } from "../../src/compression.ts";
import type { KernelCode } from "../../src/kernel-code.ts";
import type { ReportObject } from "../../src/report-data.ts";
import type { ReportModel } from "../model.ts";
import { runJob, type Task } from "../worker-client.ts";

/** Supplies the code of a report's kernels: from the page's data, or from `files` if they were opened in the page. */
export class CodeLoader {
  /** Extracting a code object may decompress a whole library, so the last one is kept. */
  #lastObject: { readonly object: ReportObject; readonly content: Blob } | undefined;
  #lastKernel: { readonly row: number; readonly code: Promise<KernelCode> } | undefined;
  #controller: AbortController | undefined;

  constructor(readonly files?: readonly File[]) {}

  hasCode({ data }: ReportModel, row: number): boolean {
    return this.files !== undefined || data.embeddedCode?.[row] !== undefined;
  }

  /** Cancels the request for any other kernel. */
  loadCode(model: ReportModel, row: number): Promise<KernelCode> {
    if (this.#lastKernel?.row === row) return this.#lastKernel.code;
    this.#controller?.abort();
    const { signal } = (this.#controller = new AbortController());
    const code = this.files
      ? this.#analyzeKernel(model, row, { signal, onProgress: () => {} })
      : (decompressBase64(model.data.embeddedCode![row]!).json() as Promise<KernelCode>);
    this.#lastKernel = { row, code };
    return code;
  }

  async #analyzeKernel(model: ReportModel, row: number, task: Task): Promise<KernelCode> {
    const dynamicLds = getCell(model.data.kernels.dynamicLds, row) ?? undefined;
    const content = await this.#readObject(model.getObject(row), task);
    return await runJob("analyze", { content, name: model.getName(row), dynamicLds }, task);
  }

  async #readObject(object: ReportObject, task: Task): Promise<Blob> {
    const { file, offset, size, isFileRange } = object;
    const files = this.files!.filter(({ name }) => name === file);
    if (isFileRange && files.length === 1) return files[0]!.slice(offset, offset + size);
    if (this.#lastObject?.object !== object)
      this.#lastObject = { object, content: await runJob("extract", { files, origin: object }, task) };
    return this.#lastObject.content;
  }
}
