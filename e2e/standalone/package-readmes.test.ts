import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { format } from "node:util";
import { expect, onTestFinished, test, vi } from "vitest";
import { REPOSITORY } from "@hsaco/testing/cli";
import { extractCodeBlocks, parseExpectedOutput } from "@hsaco/testing/examples";

test.each(readdirSync(join(REPOSITORY, "packages")))("the example of %s prints its documented output", async (name) => {
  const directory = join(REPOSITORY, "packages", name);
  const [example = ""] = extractCodeBlocks(readFileSync(join(directory, "README.md"), "utf8"), "ts");
  // An example may use higher layers, which only this project can import without a workspace cycle.
  const exampleDirectory = join(REPOSITORY, "e2e/.cache");
  mkdirSync(exampleDirectory, { recursive: true });
  const file = join(exampleDirectory, `${name}.ts`);
  writeFileSync(file, example);

  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  await import(file);
  expect(parseExpectedOutput(example)).not.toEqual([]);
  expect(log.mock.calls.map((values) => format(...values))).toEqual(parseExpectedOutput(example));
});
