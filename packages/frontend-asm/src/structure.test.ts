import { globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

/** The relative imports of each source file, including type-only and dynamic ones. */
const importsByPath = new Map(
  globSync("**/*.ts", { cwd: import.meta.dirname, exclude: ["**/*.test.ts"] }).map((path) => {
    const text = readFileSync(join(import.meta.dirname, path), "utf8");
    const specifiers = Array.from(text.matchAll(/(?:from |import\()"(\.[^"]+)"/g), (match) => match[1]!);
    return [path, specifiers.map((specifier) => join(dirname(path), specifier))];
  }),
);

test("no file is part of an import cycle, even through types", () => {
  expect(importsByPath.get("index.ts")).toContain("frontend.ts");
  // Repeatedly removing the files with no remaining imports leaves only the cycles and their importers.
  const remainingPaths = new Set(importsByPath.keys());
  for (let previousCount = Infinity; remainingPaths.size < previousCount;) {
    previousCount = remainingPaths.size;
    for (const path of remainingPaths) {
      if (!importsByPath.get(path)!.some((importedPath) => remainingPaths.has(importedPath)))
        remainingPaths.delete(path);
    }
  }
  expect([...remainingPaths]).toEqual([]);
});

test("outside the driver, only the composition roots import the state of the whole assembler", () => {
  const importerPaths = [...importsByPath]
    .filter(([path, imports]) => dirname(path) !== "driver" && imports.includes(join("driver", "assembler-state.ts")))
    .map(([path]) => path);
  expect(importerPaths.sort()).toEqual([join("directives", "index.ts"), join("embedded", "assemble.ts")]);
});
