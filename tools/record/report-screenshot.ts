// Regenerates the pictures of docs/report.md, using the bundle that `npm run setup` built.
import { join } from "node:path";
import { launchBrowser, openTab } from "../reference/browser.ts";
import { getLibraryPath } from "../reference/libraries.ts";
import { compileSpillingGemm } from "../reference/spilling-gemm.ts";
import { getScratchPath } from "@hsaco/testing/scratch";
import { REPOSITORY, runCli } from "@hsaco/testing/cli";

await using browser = await launchBrowser();
const { page, openReport } = await openTab(browser, { width: 1280, height: 760 });

async function showReport(args: readonly string[], fragment: string): Promise<void> {
  const path = getScratchPath("report.html");
  const { status, stderr } = runCli(["report", ...args, "-o", path]);
  if (status !== 0) throw new Error(stderr);
  await openReport(path, fragment);
  await page.waitForSelector("[role=row][aria-selected=true]");
}

await showReport([getLibraryPath("rocsparse"), "--no-code"], "kernels.filters=Spills&kernels.sort=-Scratch");
await page.screenshot({ path: join(REPOSITORY, "docs/report.png") });

await showReport([compileSpillingGemm(), "--embed", "gemm"], "tab=code");
await page.click('[aria-label="Source lines"] .link');
await page.screenshot({ path: join(REPOSITORY, "docs/report-code.png") });
