import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import type { Processor } from "@hsaco/core";
import { getAddressableAgprCount, createTarget, PROCESSORS } from "@hsaco/isa-info";
import { descriptorFormat } from "@hsaco/kd-encoder";
import { REPOSITORY } from "@hsaco/testing/cli";

const readPage = (path: string): string => readFileSync(join(REPOSITORY, path), "utf8");

/** Returns the cells of the first table under `heading`. */
function parseTable(heading: string): string[][] {
  const section = readPage("docs/targets.md").split(`## ${heading}\n`)[1]!;
  const rows = /(?:^\|.*\n)+/m.exec(section)![0].trim().split("\n").slice(2);
  return rows.map((row) =>
    row
      .split("|")
      .slice(1, -1)
      .map((cell) => cell.trim()),
  );
}

function formatLimits(processor: Processor): string[] {
  const { family, features, wavefrontSizes, maxWavesPerEU, vgprs, sgprs, lds } = processor;
  return [
    family,
    ["sramecc" as const, "xnack" as const].filter((feature) => features.has(feature)).join(", "),
    wavefrontSizes.join(", "),
    maxWavesPerEU,
    `${vgprs.total} / ${vgprs.allocationGranule}`,
    `${vgprs.addressable}${getAddressableAgprCount(processor) ? ` + ${getAddressableAgprCount(processor)}` : ""}`,
    sgprs.addressable,
    lds.size / 1024,
  ].map(String);
}

test("the targets page lists every processor with its limits", () => {
  const listedProcessors = parseTable("Processors").flatMap(([names, ...limits]) =>
    names!.split(", ").map((name) => [name, limits]),
  );
  expect(Object.fromEntries(listedProcessors)).toEqual(
    Object.fromEntries(PROCESSORS.map((processor) => [processor.name, formatLimits(processor)])),
  );
});

test("the targets page lists every alias and generic target", () => {
  const aliasedProcessors = PROCESSORS.filter(({ aliases }) => aliases.length > 0);
  expect(parseTable("Aliases")).toEqual(aliasedProcessors.map(({ name, aliases }) => [name, aliases.join(", ")]));
  const generics = PROCESSORS.flatMap(({ name, generic }) => (generic ? [[name, generic.members.join(", ")]] : []));
  expect(parseTable("Generic targets")).toEqual(generics);
});

test("the descriptor's README names every field", () => {
  const decoded = PROCESSORS.map((processor) => descriptorFormat(createTarget(processor)).decode(new Uint8Array(64)));
  const table = readPage("packages/kd-encoder/README.md")
    .split("## Field names")[1]!
    .match(/^\|.*$/gm)!
    .join("\n");
  const documentedFields = Array.from(table.matchAll(/`(\w+)`/g), ([, name]) => name);
  expect(new Set(documentedFields)).toEqual(new Set(decoded.flatMap((fields) => Object.keys(fields))));
});
