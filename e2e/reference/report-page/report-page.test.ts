// One file runs all tests of the page, so that each browser is started once.
import { afterAll, afterEach, beforeAll, describe, expect } from "vitest";
import { type Browser, BROWSER_NAMES, launchBrowser, openTab } from "@hsaco/tools/reference/browser";
import { defineCodeTests } from "./code-tests.ts";
import { defineFileTests } from "./file-tests.ts";
import { defineLayoutTests } from "./layout-tests.ts";
import { defineListTests } from "./list-tests.ts";
import { PageDriver } from "./page-driver.ts";

describe.each(BROWSER_NAMES)("%s", (browserName) => {
  let browser: Browser;
  let driver: PageDriver;

  beforeAll(async () => {
    browser = await launchBrowser(browserName);
    driver = new PageDriver(await openTab(browser));
  });
  afterAll(() => browser.close());

  afterEach(() => {
    const [requests, errors] = [driver.tab.requests.splice(0), driver.tab.errors.splice(0)];
    expect(requests.filter((url) => !/^(blob|data|about):/.test(url))).toEqual([]);
    expect(errors).toEqual([]);
  });

  async function openReport(path: string | Promise<string>, fragment?: string): Promise<PageDriver> {
    await driver.tab.openReport(await path, fragment);
    return driver;
  }

  describe("lists", () => defineListTests(openReport));
  describe("layout", () => defineLayoutTests(openReport));
  describe("files", () => defineFileTests(openReport));
  describe("code", () => defineCodeTests(openReport));
});
