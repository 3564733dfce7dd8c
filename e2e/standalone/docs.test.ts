import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { REPOSITORY } from "@hsaco/testing/cli";
import { extractCodeBlocks } from "@hsaco/testing/examples";

const readPage = (path: string) => readFileSync(join(REPOSITORY, path), "utf8");
const manual = readdirSync(join(REPOSITORY, "docs")).flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : []));
const readmes = readdirSync(join(REPOSITORY, "packages")).map((name) => `packages/${name}/README.md`);

const getAnchors = (page: string) =>
  Array.from(readPage(page).matchAll(/^#+ (.*)$/gm), ([, heading]) =>
    heading!
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test("the README shows the example that its first command builds", () => {
  expect(extractCodeBlocks(readPage("README.md"), "yaml")).toEqual([readPage("examples/saxpy.yaml")]);
});

test("the README lists every page of the manual", () => {
  expect(manual.filter((page) => !readPage("README.md").includes(`(${page})`))).toEqual([]);
});

test("the API page names every export of the package", async () => {
  const page = readPage("docs/api.md");
  const names = Object.keys(await import("../../packages/cli/src/index.ts"));
  expect(names).toContain("build");
  expect(names.filter((name) => !new RegExp(`\`${name}[\`(]`).test(page))).toEqual([]);
});

test("every link between pages has a target", () => {
  const brokenLinks = ["README.md", "CONTRIBUTING.md", ...manual, ...readmes].flatMap((page) =>
    Array.from(readPage(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)).flatMap(([link, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      const isValid = existsSync(join(REPOSITORY, target)) && (!anchor || getAnchors(target).includes(anchor));
      return isValid ? [] : `${page}: ${link}`;
    }),
  );
  expect(brokenLinks).toEqual([]);
});
