// Parses a YAML manifest. The `yaml` library builds the syntax tree, and this file converts it to values: the library's
// own conversion takes quadratic time for aliases and duplicate keys, and has no limit on merged keys.
import { fail, LIMITS, quoteName, type Source } from "@hsaco/core";
import { parseYamlDocuments, setKey } from "@hsaco/hsa-metadata";
import { type Alias, type Document, isAlias, isMap, isScalar, type ParsedNode, type Scalar, type YAMLMap } from "yaml";
import { PlainScalar } from "../scalars.ts";
import { resolvePlainScalar } from "./plain-scalar.ts";
import { failWithSyntaxError } from "./syntax-error.ts";

/** A manifest's value, with the syntax tree that locates its keys. */
export interface YamlManifest {
  readonly value: unknown;
  readonly root: ParsedNode | null;
  readonly aliasTargets: ReadonlyMap<Alias, ParsedNode>;
}

type ManifestMap = Record<string, unknown>;

export const NESTING_LIMIT_MESSAGE = `this exceeds the nesting limit of ${LIMITS.nesting} levels`;

const LIMIT_MESSAGES = {
  nesting: NESTING_LIMIT_MESSAGE,
  tokenCount: `a YAML manifest is limited to ${LIMITS.yamlTokens} tokens; write a manifest of this size as JSON`,
};

const CORE_TAG_PREFIX = "tag:yaml.org,2002:";
/** Matches a comment, or in group 1 a C0 control character, which YAML allows only as an escape. */
const COMMENT_OR_CONTROL = /(?<!\S)#.*|([^\P{Cc}\t\n\r\x7f-\x9f])/gu;

/** A string counts as one more value towards `LIMITS.aliasedValues` for each this many characters. */
const CHARACTERS_PER_VALUE = 32;

/** Whether `key` is the merge key `<<`, as opposed to the string `"<<"`. */
export function isMergeKey(key: ParsedNode | null): boolean {
  if (!isScalar(key)) return false;
  return key.tag ? key.tag === `${CORE_TAG_PREFIX}merge` : key.type === "PLAIN" && key.source === "<<";
}

const isManifestMap = (value: unknown): value is ManifestMap =>
  typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;

class NodeConverter {
  readonly aliasTargets = new Map<Alias, ParsedNode>();
  readonly #source: Source;
  readonly #nodesByAnchor = new Map<string, ParsedNode>();
  /** The values of the anchored nodes whose conversion is complete. */
  readonly #anchoredValues = new Map<ParsedNode, unknown>();
  #mergedKeyCount = 0;

  constructor(source: Source) {
    this.#source = source;
  }

  convertNode(node: ParsedNode | null, depth: number): unknown {
    if (!node) return null;
    if (isAlias(node)) return this.#resolveAlias(node);
    if (node.anchor) this.#nodesByAnchor.set(node.anchor, node);
    const value = this.#convertContent(node, depth);
    if (node.anchor) this.#anchoredValues.set(node, value);
    return value;
  }

  #failAt(node: ParsedNode, message: string): never {
    return fail(message, { source: this.#source, offset: node.range[0] });
  }

  #resolveAlias(alias: Alias.Parsed): unknown {
    const target = this.#nodesByAnchor.get(alias.source);
    if (!target) this.#failAt(alias, `the alias ${quoteName(`*${alias.source}`)} has no preceding anchor`);
    if (!this.#anchoredValues.has(target))
      this.#failAt(alias, `the alias ${quoteName(`*${alias.source}`)} is inside its own anchor`);
    this.aliasTargets.set(alias, target);
    return this.#anchoredValues.get(target);
  }

  #convertContent(node: Exclude<ParsedNode, Alias.Parsed>, depth: number): unknown {
    if (isScalar(node)) return this.#convertScalar(node);
    if (depth > LIMITS.nesting) this.#failAt(node, NESTING_LIMIT_MESSAGE);
    this.#checkTag(node, isMap(node) ? "map" : "seq");
    return isMap(node) ? this.#convertMap(node, depth) : node.items.map((item) => this.convertNode(item, depth + 1));
  }

  #checkTag(node: ParsedNode, expectedName: string): void {
    if (!node.tag || node.tag === "!" || node.tag === CORE_TAG_PREFIX + expectedName) return;
    this.#failAt(node, `a manifest cannot use the tag ${quoteName(node.tag.replace(CORE_TAG_PREFIX, "!!"))} here`);
  }

  #convertScalar(node: Scalar.Parsed): unknown {
    const { source, tag, type } = node;
    if (!tag) return type === "PLAIN" ? resolvePlainScalar(source) : source;
    if (source === "" && tag === `${CORE_TAG_PREFIX}map`) return {};
    if (source === "" && tag === `${CORE_TAG_PREFIX}seq`) return [];
    this.#checkTag(node, "str");
    return source;
  }

  #convertMap(node: YAMLMap.Parsed, depth: number): ManifestMap {
    const map: ManifestMap = {};
    let mergedNames: Set<string> | undefined;
    for (const { key, value } of node.items) {
      if (isMergeKey(key)) {
        this.#mergeMaps(map, (mergedNames ??= new Set()), this.convertNode(value, depth + 1), value ?? key);
        continue;
      }
      const name = this.#convertKey(key, depth);
      if (Object.hasOwn(map, name) && !mergedNames?.delete(name)) this.#failAt(key, `duplicate key ${quoteName(name)}`);
      setKey(map, name, this.convertNode(value, depth + 1));
    }
    return map;
  }

  #convertKey(node: ParsedNode, depth: number): string {
    const key = this.convertNode(node, depth + 1);
    if (typeof key === "object" && key !== null && !(key instanceof PlainScalar))
      this.#failAt(node, "a key must be a scalar");
    return String(key);
  }

  /** Copies the keys that `map` lacks from `merged`, which is a map or a list of maps, and adds them to `mergedNames`. */
  #mergeMaps(map: ManifestMap, mergedNames: Set<string>, merged: unknown, node: ParsedNode): void {
    for (const source of Array.isArray(merged) ? merged : [merged]) {
      if (!isManifestMap(source)) this.#failAt(node, `the value of "<<" must be a map or a list of maps`);
      const names = Object.keys(source);
      // An empty map counts too, since a long list of them also takes time to merge.
      if ((this.#mergedKeyCount += Math.max(1, names.length)) > LIMITS.mergedKeys)
        this.#failAt(node, `"<<" merges more than the limit of ${LIMITS.mergedKeys} keys`);
      for (const name of names) {
        if (Object.hasOwn(map, name)) continue;
        setKey(map, name, source[name]);
        mergedNames.add(name);
      }
    }
  }
}

/** Limits the size and depth of the tree that `root` expands to, which aliases can make exponentially larger than its text. */
function checkAliasExpansion(root: unknown, source: Source): void {
  let remainingCount = LIMITS.aliasedValues + source.text.length;
  function visitValue(value: unknown, depth: number): void {
    if (typeof value === "string") remainingCount -= Math.floor(value.length / CHARACTERS_PER_VALUE);
    if (typeof value !== "object" || value === null) return;
    const children: unknown[] = Array.isArray(value) ? value : Object.values(value);
    if (children !== value) for (const key of Object.keys(value)) visitValue(key, depth);
    if (depth <= LIMITS.nesting) for (const child of children) visitValue(child, depth + 1);
    if ((remainingCount -= children.length) < 0 || depth > LIMITS.nesting)
      fail(`aliases expand past the limit of ${LIMITS.aliasedValues} values or ${LIMITS.nesting} levels`, {
        source,
        offset: 0,
      });
  }
  visitValue(root, 0);
}

/** A stray `...` marker delimits a document with no content. */
const hasContent = ({ contents }: Document.Parsed): boolean => !!contents && contents.range[1] > contents.range[0];

/** Parses `text`, which has the same offsets as `source.text`. */
export function parseYaml(source: Source, text = source.text): YamlManifest {
  const result = parseYamlDocuments(text, LIMIT_MESSAGES);
  if ("error" in result) return failWithSyntaxError(source, result.error);
  const controlOffset = text.matchAll(COMMENT_OR_CONTROL).find(([, control]) => control)?.index;
  if (controlOffset !== undefined)
    fail("YAML cannot contain this control character", { source, offset: controlOffset });
  const [document, secondDocument] =
    result.documents.length > 1 ? result.documents.filter(hasContent) : result.documents;
  if (secondDocument) fail("a manifest must be a single YAML document", { source, offset: secondDocument.range[0] });
  const root = document?.contents ?? null;
  const converter = new NodeConverter(source);
  const value = converter.convertNode(root, 1);
  const { aliasTargets } = converter;
  if (aliasTargets.size > 0) checkAliasExpansion(value, source);
  return { value, root, aliasTargets };
}
