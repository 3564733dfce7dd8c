import { pathToFileURL } from "node:url";
import { type Browser, launch, type Page, type Viewport } from "puppeteer-core";
import { runTool } from "./run.ts";

export type { Browser, Page };

/** For each browser, its command, the environment variable that overrides it, and its launch options. */
const BROWSERS = {
  chromium: {
    command: "chromium",
    variable: "CHROMIUM",
    // Chromium's sandbox does not start as root, which CI is. The tests load only their own files.
    options: { browser: "chrome", args: ["--no-sandbox", "--disable-gpu", "--disable-quic"] },
  },
  firefox: { command: "firefox-esr", variable: "FIREFOX", options: { browser: "firefox", args: [] } },
} as const;

export type BrowserName = keyof typeof BROWSERS;
export const BROWSER_NAMES = Object.keys(BROWSERS) as readonly BrowserName[];

const TIMEOUT_MS = 120_000;

export function launchBrowser(name: BrowserName = "chromium"): Promise<Browser> {
  const { command, variable, options } = BROWSERS[name];
  const executablePath = process.env[variable] ?? String(runTool("which", [command])).trim();
  return launch({ executablePath, browser: options.browser, args: [...options.args], timeout: TIMEOUT_MS });
}

export interface BrowserTab {
  readonly page: Page;
  /** Every URL that the page has requested, apart from its own. */
  readonly requests: string[];
  /** Uncaught exceptions and console errors. */
  readonly errors: string[];
  /** Loads the report at `path`, and waits until its first view is rendered. `fragment` excludes the `#`. */
  openReport(this: void, path: string, fragment?: string): Promise<void>;
}

export async function openTab(
  browser: Browser,
  viewport: Viewport = { width: 1280, height: 800 },
): Promise<BrowserTab> {
  const page = await browser.newPage();
  await page.setViewport(viewport);
  page.setDefaultTimeout(TIMEOUT_MS);
  const [requests, errors]: [string[], string[]] = [[], []];
  let url = "";
  page.on("request", (request) => request.url().split("#", 1)[0] !== url && requests.push(request.url()));
  page.on("pageerror", (error) => void errors.push(String(error)));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  const openReport = async (path: string, fragment?: string): Promise<void> => {
    // Otherwise, a URL that differs only in its fragment would not load the page again.
    await page.goto("about:blank");
    url = pathToFileURL(path).href;
    await page.goto(fragment === undefined ? url : `${url}#${fragment}`);
    await page.waitForSelector("[role=row][aria-selected=true], .is-open, #welcome:not([hidden]), #panel .welcome");
  };
  return { page, requests, errors, openReport };
}
