// Parses metadata text. The `yaml` library reads block structure and scalars; `flow.ts` reads what is between brackets.
import { LIMITS } from "@hsaco/core";
import { isAlias, isMap, isScalar, type ParsedNode } from "yaml";
import { NESTING_LIMIT_MESSAGE } from "../maps.ts";
import { parseCanonicalYaml } from "./canonical.ts";
import { parseYamlDocuments } from "./document.ts";
import { parseFlowCollection, type FlowCollection } from "./flow.ts";
import { blankFlowCollections, replaceSeparatorTabs, sliceFirstDocument } from "./preprocess.ts";
import type { ErrorReporter, SyntaxNode } from "./tree.ts";

const LIMIT_MESSAGES = {
  nesting: NESTING_LIMIT_MESSAGE,
  tokenCount: `metadata that is not in LLVM's own layout is limited to ${LIMITS.yamlTokens} YAML tokens`,
};

/** Parses the first document of `text`, in any layout that LLVM accepts. */
export function parseGeneralYaml(text: string, reporter: ErrorReporter): SyntaxNode {
  const indentedMarker = /^\s*[ \t]---(?=\s)/.exec(text);
  if (indentedMarker) reporter.fail('"---" must start its line', indentedMarker[0].length - 3);
  const documentText = replaceSeparatorTabs(sliceFirstDocument(text));
  const flowsByOffset = new Map<number, FlowCollection>();
  const blockText = blankFlowCollections(
    documentText,
    (start) => flowsByOffset.getOrInsert(start, parseFlowCollection(documentText, start, reporter)).end,
  );

  function convertNode(node: ParsedNode | null, depth: number, fallbackOffset: number): SyntaxNode {
    if (!node) return { kind: "empty", offset: fallbackOffset };
    const [offset] = node.range;
    if (isAlias(node)) return reporter.fail("metadata cannot use YAML aliases", offset);
    if (isScalar(node)) {
      if (node.type === "PLAIN" && node.source === "") return { kind: "empty", offset: fallbackOffset };
      return { kind: "scalar", offset, text: node.source, tag: node.tag?.replace("tag:yaml.org,2002:", "!!") };
    }
    const flow = isMap(node) ? undefined : flowsByOffset.get(offset);
    if (depth + (flow ? flow.depth - 1 : 0) > LIMITS.nesting) reporter.fail(NESTING_LIMIT_MESSAGE, offset);
    if (flow) return flow.node;
    if (!isMap(node))
      return { kind: "list", offset, children: node.items.map((item) => convertNode(item, depth + 1, offset)) };
    const children = node.items.flatMap(({ key, value }) => {
      const keyNode = convertNode(key, depth + 1, offset);
      return [keyNode, convertNode(value, depth + 1, keyNode.offset)];
    });
    return { kind: "map", offset, children };
  }

  const result = parseYamlDocuments(blockText, LIMIT_MESSAGES);
  if ("error" in result)
    return reporter.fail(`bad YAML: ${result.error.message}`, Math.min(result.error.offset, blockText.length));
  return convertNode(result.documents[0]!.contents, 1, 0);
}

/** Parses the first document of `text`, by the fast path if it has LLVM's own layout. */
export function parseMetadataYaml(text: string, reporter: ErrorReporter): SyntaxNode {
  return parseCanonicalYaml(text) ?? parseGeneralYaml(text, reporter);
}
