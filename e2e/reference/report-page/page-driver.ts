import { expect } from "vitest";
import type { BrowserTab, Page } from "@hsaco/tools/reference/browser";

type Key = Parameters<Page["keyboard"]["press"]>[0];

export const SELECTED_ROW = "[role=row][aria-selected=true]";
export const FIRST_CELLS = "[role=gridcell]:first-child";
export const STATUS = "[role=search] [role=status]";
export const selectSection = (name: string): string => `aside section[aria-label="${name}"]`;

const POLL_OPTIONS = { timeout: 120_000, interval: 50 };

/** Operates a report page as a user does. */
export class PageDriver {
  readonly page: Page;

  constructor(readonly tab: BrowserTab) {
    this.page = tab.page;
  }

  readTexts(selector: string): Promise<string[]> {
    return this.page.$$eval(selector, (elements) => elements.map((element) => element.textContent));
  }

  /** Returns the text of the first match as it is rendered, with line breaks. */
  readText(selector: string): Promise<string> {
    return this.page.$eval(selector, (element) => (element as HTMLElement).innerText);
  }

  readTable(selector: string): Promise<string[][]> {
    return this.page.$$eval(`${selector} tbody tr`, (rows) =>
      rows.map((row) => [...row.children].map((cell) => cell.textContent)),
    );
  }

  /** Returns the cells of the grid's rendered rows under `heading`. */
  async readColumn(heading: string): Promise<string[]> {
    const index = (await this.readTexts("[role=columnheader]")).indexOf(heading);
    expect(index, `the index of the column ${heading}`).not.toBe(-1);
    return await this.readTexts(`[role=gridcell]:nth-child(${index + 1})`);
  }

  readFocusedId(): Promise<string> {
    return this.page.evaluate(() => document.activeElement!.id);
  }

  isVisible(selector: string): Promise<boolean> {
    return this.page.$eval(selector, (element) => element.checkVisibility());
  }

  hasOverflow(selector: string): Promise<boolean> {
    return this.page.$eval(selector, (element) => element.scrollWidth > element.clientWidth);
  }

  async waitForTexts(selector: string, expected: readonly unknown[]): Promise<void> {
    await expect.poll(() => this.readTexts(selector), POLL_OPTIONS).toEqual(expected);
  }

  /** Waits until the title is `title`, the checks on the code have finished, and a row is shown. */
  async waitForReport(title: string): Promise<void> {
    await this.waitForTexts("h1", [title]);
    await this.page.waitForSelector("#progress[hidden]");
    await this.page.waitForSelector(SELECTED_ROW);
  }

  /** Clicks the first element that matches `selector` and whose text starts with `text`. */
  async clickText(selector: string, text: string): Promise<void> {
    const index = (await this.readTexts(selector)).findIndex((content) => content.startsWith(text));
    expect(index, `the index of ${selector} with the text ${text}`).not.toBe(-1);
    await (await this.page.$$(selector))[index]!.click();
  }

  async selectTab(name: string): Promise<void> {
    await this.page.click(`#tab-${name}`);
    await this.page.waitForSelector(SELECTED_ROW);
  }

  /** Returns the ID of the element that has the focus afterwards. */
  async pressKeys(...keys: Key[]): Promise<string> {
    for (const key of keys) await this.page.keyboard.press(key);
    return await this.readFocusedId();
  }

  async search(text: string): Promise<void> {
    await this.pressKeys("/", "Backspace");
    await this.page.keyboard.type(text);
  }

  async chooseFiles(inputId: "open-files" | "compare-file", ...paths: string[]): Promise<void> {
    await (await this.page.$(`input#${inputId}`))!.uploadFile(...paths);
  }

  async dropFile(name: string, content: Uint8Array): Promise<void> {
    const dispatchDrop = (fileName: string, base64: string): void => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.fromBase64(base64)], fileName));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    };
    await this.page.evaluate(dispatchDrop, name, content.toBase64());
  }

  async goBack(): Promise<void> {
    await this.page.evaluate(
      () =>
        new Promise<void>((resolve) => {
          addEventListener("popstate", () => resolve(), { once: true });
          history.back();
        }),
    );
  }

  /** Reloads the page once its URL contains `fragmentPart`, since the page limits the rate of its updates. */
  async reload(fragmentPart: string): Promise<void> {
    await expect.poll(() => this.page.evaluate(() => location.hash), POLL_OPTIONS).toContain(fragmentPart);
    await this.page.reload();
  }
}

export type OpenReport = (path: string | Promise<string>, fragment?: string) => Promise<PageDriver>;
