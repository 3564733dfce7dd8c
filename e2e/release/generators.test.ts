import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { createCheckout, runShell } from "./checkout.ts";

const GENERATED_PACKAGES = ["hsa-metadata-v7", "streamer-kernel-list", "streamer-json"];

let checkout: string;

beforeAll(() => {
  checkout = createCheckout("generators");
  for (const operands of ["version 7 --built-in", "streamer kernel-list --built-in", "streamer json"])
    runShell(checkout, `npm run generate -- ${operands}`);
});

test("the generated packages pass their tests, the linter, the type checker and the layer rules", () => {
  const report = runShell(checkout, `npx vitest run --project unit ${GENERATED_PACKAGES.join(" ")} --reporter verbose`);
  const changedPackages = [...GENERATED_PACKAGES, "builder", "preset", "conformance"].join("|");
  runShell(
    checkout,
    `npx vitest run --project unit layers package-readmes -t "${changedPackages}|lists every package"`,
  );
  expect(report).toContain("the streamers agree");
  expect(report).toContain("prints each kernel");
  const changedPaths = runShell(checkout, "git status --porcelain | cut -c4- | grep -v -e .md -e .yaml").replaceAll(
    "\n",
    " ",
  );
  runShell(
    checkout,
    `npx oxlint --type-aware --deny-warnings ${changedPaths} && npx oxfmt --check ${changedPaths} && npm run typecheck`,
  );
});

test("only a plugin that is generated with --built-in works with no --plugin", () => {
  const buildExample = (flags: string) => runShell(checkout, `npm start -- build examples/saxpy.yaml -o - ${flags}`);
  expect(buildExample("--code-object-version 7 --emit asm")).toContain(".amdhsa_code_object_version 7");
  expect(buildExample("--emit kernel-list")).toBe('["saxpy"]');
  expect(() => buildExample("--emit json")).toThrow('unknown output format "json"');
});

test("an import that cannot be resolved fails the bundle", () => {
  appendFileSync(join(checkout, "packages/preset/src/plugins.ts"), 'import "@hsaco/streamer-json";\n');
  expect(() => runShell(checkout, "node tools/bundle.mjs")).toThrow("@hsaco/streamer-json");
});
