import { readFileSync } from "node:fs";
import { join } from "node:path";
import { REPOSITORY } from "@hsaco/testing/cli";
import { COVERAGE_PAGE, formatCoverage } from "@hsaco/tools/record/emulator-coverage";
import { expect, test } from "vitest";

test("the page of emulated instructions has the current coverage", async () => {
  expect(readFileSync(join(REPOSITORY, COVERAGE_PAGE), "utf8")).toContain(await formatCoverage());
});
