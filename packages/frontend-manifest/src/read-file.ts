// Reads a manifest from a YAML or JSON file.
import {
  decodeSource,
  type FrontendContext,
  type InputFile,
  type KeyPath,
  type Module,
  type Source,
} from "@hsaco/core";
import { isScalar, isSeq } from "yaml";
import { readManifest } from "./read-manifest.ts";
import { checkAssemblyScalar } from "./text/check-assembly-scalar.ts";
import { YamlLocator } from "./text/locate-yaml.ts";
import { blankJsonComments, createJsonLocator, parseJson } from "./text/parse-json.ts";
import { parseYaml } from "./text/parse-yaml.ts";

export interface ParsedManifest {
  readonly value: unknown;
  readonly getOffset: (path: KeyPath) => number;
}

const OPENING_FENCE = /^\s*(`{3,}|~{3,})[ \t]*\w*[ \t]*\r?\n/;

/** Replaces a Markdown code fence around the whole of `text` with spaces, which keeps all offsets. */
function blankMarkdownFence(text: string): string {
  const openingFence = OPENING_FENCE.exec(text);
  const trimmed = openingFence ? text.trimEnd() : "";
  if (!openingFence || !trimmed.endsWith(`\n${openingFence[1]}`)) return text;
  const closingOffset = Math.max(openingFence[0].length, trimmed.length - openingFence[1]!.length);
  return openingFence[0].replace(/\S/g, " ") + text.slice(openingFence[0].length, closingOffset);
}

function parseAsJson(source: Source, text: string): ParsedManifest | undefined {
  const value = parseJson(source, text);
  return value === undefined ? undefined : { value, getOffset: createJsonLocator(text) };
}

function parseAsYaml(source: Source, text: string): ParsedManifest {
  const manifest = parseYaml(source, text);
  const locator = new YamlLocator(manifest);
  for (const key of ["kernels", "functions"]) {
    const list = locator.findNode([key]);
    const entries = isSeq(list) ? list.items : [];
    const nodes = new Set(entries.map((_, index) => locator.findNode([key, index, "code", "asm"])));
    for (const node of nodes) if (isScalar(node)) checkAssemblyScalar(source, node);
  }
  return { value: manifest.value, getOffset: (path) => locator.getOffset(path) };
}

/** Distinguishes JSON from YAML by content. Malformed JSON goes to the YAML parser, which locates the error. */
export function parseManifestText(source: Source): ParsedManifest {
  const text = blankMarkdownFence(source.text);
  if (!/^\s*(?:\{|\/[/*])/.test(text)) return parseAsYaml(source, text);
  const strictJson = parseAsJson(source, text);
  if (strictJson) return strictJson;
  const relaxedText = blankJsonComments(text);
  // In flow-style YAML, `//` may be part of a scalar.
  return parseAsJson(source, relaxedText) ?? parseAsYaml(source, /\.json$/i.test(source.name) ? relaxedText : text);
}

export function readManifestFile({ name, bytes }: InputFile, context: FrontendContext): Promise<Module> {
  const source = decodeSource(name, bytes);
  const { value, getOffset } = parseManifestText(source);
  return readManifest(value, context, name, { path: [], locate: (path) => ({ source, offset: getOffset(path) }) });
}
