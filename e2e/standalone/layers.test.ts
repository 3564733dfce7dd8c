import { globSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";

const root = new URL("../../", import.meta.url);
const readText = (path: string) => readFileSync(new URL(path, root), "utf8");

// The package table in docs/architecture.md defines the layers.
const rows = readText("docs/architecture.md")
  .split("\n")
  .map((line) => /^\| (\d+) \| `([\w-]+)` \|/.exec(line))
  .filter((match) => match !== null);
const layers = new Map(rows.map(([, layer, name]) => [name!, Number(layer)]));
const packages = readdirSync(new URL("packages/", root));

function getImports(name: string) {
  const files = readdirSync(new URL(`packages/${name}/src`, root), { recursive: true, encoding: "utf8" }).filter(
    (file) => file.endsWith(".ts") && !/\.test\.ts$|(^|[/\\])testing[/\\]/.test(file),
  );
  const specifiers = files.flatMap((file) =>
    [
      ...readText(`packages/${name}/src/${file}`).matchAll(
        /(?:^(?:import|export|\}) [^"\n]*?from |^import |\bimport\()"([^".][^"]*)"/gm,
      ),
    ].map((match) => match[1]!),
  );
  return [...new Set(specifiers.map((specifier) => /^(@[^/]+\/)?[^/]+/.exec(specifier)![0]))].sort();
}

test("the architecture page lists every package", () => {
  expect([...layers.keys()].sort()).toEqual(packages);
});

describe.each(packages)("%s", (name) => {
  const imports = getImports(name);

  test("imports only earlier layers, or the version before it", () => {
    const predecessor = name.replace(/(?<=-v)\d+$/, (version) => String(Number(version) - 1));
    const violations = imports
      .filter((specifier) => specifier.startsWith("@hsaco/"))
      .map((specifier) => specifier.slice("@hsaco/".length))
      .filter((imported) => imported !== predecessor && !(layers.get(imported)! < layers.get(name)!));
    expect(violations).toEqual([]);
  });

  test("has the scripts that pnpm and nx run", () => {
    const { scripts } = JSON.parse(readText(`packages/${name}/package.json`));
    expect(Object.keys(scripts)).toEqual(["build", "test", "lint", "typecheck", "prepack"]);
  });

  test("has a test file, without which its test script fails", () => {
    expect(globSync("**/*.test.ts", { cwd: new URL(`packages/${name}/src`, root) })).not.toEqual([]);
  });

  test("depends on exactly what it imports", () => {
    const { dependencies = {} } = JSON.parse(readText(`packages/${name}/package.json`));
    const mayUseNode = name === "cli" || name === "host-node";
    expect(imports.filter((specifier) => !(mayUseNode && specifier.startsWith("node:")))).toEqual(
      Object.keys(dependencies).sort(),
    );
  });
});
