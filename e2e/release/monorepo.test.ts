import { appendFileSync, existsSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { createCheckout, runShell } from "./checkout.ts";

let checkout: string;

beforeAll(() => {
  checkout = createCheckout("monorepo");
  runShell(checkout, "npm run setup");
});

const runTool = (line: string) => runShell(checkout, `NO_COLOR=1 npx ${line}`);

function appendUntilTestEnds(file: string, text: string) {
  appendFileSync(join(checkout, file), text);
  onTestFinished(() => void runShell(checkout, `git checkout ${file}`));
}

test("packing a package builds it, though its dependencies are not built", () => {
  const { filename } = JSON.parse(runTool("pnpm --filter @hsaco/user-sgpr pack --json").replace(/^[^{]*/, ""));
  expect(runShell(checkout, `tar tf "${filename}"`)).toContain("package/dist/index.js");
  expect(existsSync(join(checkout, "packages/core/dist"))).toBe(false);
});

test("pnpm runs the tests of one package", () => {
  expect(runTool("pnpm --filter @hsaco/elf test")).toMatch(/Tests +\d+ passed/);
});

test("nx caches a package's targets, and runs its tests again after a change to a shared helper", () => {
  const command = "nx run-many -t build test lint typecheck -p @hsaco/elf";
  runTool(command);
  expect(runTool(command)).toMatch(/Cache: +(\d+)\/\1 hit/);
  appendUntilTestEnds("tools/testing/random.ts", 'throw new Error("broken helper");\n');
  expect(() => runTool("nx test @hsaco/elf")).toThrow("broken helper");
});

test("a change affects the projects that depend on it, and no other", () => {
  appendUntilTestEnds("packages/linker/src/index.ts", "// A change.\n");
  const projects = JSON.parse(runTool("nx show projects --affected --json"));
  expect(projects).toEqual(expect.arrayContaining(["@hsaco/linker", "@hsaco/cli", "hsaco", "@hsaco/e2e"]));
  expect(projects).not.toContain("@hsaco/isa-info");
});

test("the pipelines are an nx target", () => {
  expect(runTool("nx e2e @hsaco/e2e -- bundle")).toContain("pipelines: 1 passed, 0 failed");
});
