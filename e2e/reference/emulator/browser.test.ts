import { readFileSync } from "node:fs";
import { join } from "node:path";
import { REPOSITORY } from "@hsaco/testing/cli";
import { getScratchPath } from "@hsaco/testing/scratch";
import { launchBrowser } from "@hsaco/tools/reference/browser";
import { build } from "rolldown";
import { expect, test } from "vitest";

test("a page builds and runs a kernel", async () => {
  const content = readFileSync(join(REPOSITORY, "examples/reduction/reduction.yaml"), "utf8");
  const entry = `
    import { runKernel } from ${JSON.stringify(join(REPOSITORY, "packages/preset/src/index.ts"))};
    const args = { sums: new Float32Array(2), x: Float32Array.from({ length: 300 }, (_, index) => index), n: 300 };
    globalThis.sums = runKernel({ name: "k.yaml", content: ${JSON.stringify(content)} }, { args, grid: 512 }).then(() => [...args.sums]);`;
  const { output } = await build({
    input: getScratchPath("run-in-browser.js", entry),
    platform: "browser",
    resolve: { conditionNames: ["@hsaco/source", "browser", "module", "import"] },
    tsconfig: join(REPOSITORY, "tsconfig.json"),
    output: { format: "iife", codeSplitting: false },
    write: false,
  });
  await using browser = await launchBrowser();
  const page = await browser.newPage();
  await page.addScriptTag({ content: output[0].code });
  expect(await page.evaluate("sums")).toEqual([(255 * 256) / 2, ((256 + 299) * 44) / 2]);
});
