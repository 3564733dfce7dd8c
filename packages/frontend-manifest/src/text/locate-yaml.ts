// Finds the source range of a key path in the syntax tree of a YAML manifest.
import type { KeyPath } from "@hsaco/core";
import { isAlias, isMap, isScalar, isSeq, type Pair, type ParsedNode, type YAMLMap } from "yaml";
import { KEY_ITSELF } from "../validate.ts";
import { isMergeKey, type YamlManifest } from "./parse-yaml.ts";

type ParsedPair = Pair<ParsedNode, ParsedNode | null>;

/** A child of a collection: a list item has no `key`. */
interface Child {
  readonly key?: ParsedNode;
  readonly value: ParsedNode | null;
}

export class YamlLocator {
  readonly #manifest: YamlManifest;
  /** Every key of a large map may have a diagnostic, so a linear search for each would be quadratic. */
  readonly #pairsByMap = new Map<YAMLMap.Parsed, ReadonlyMap<string, ParsedPair>>();

  constructor(manifest: YamlManifest) {
    this.#manifest = manifest;
  }

  /** Returns the node at `path`, through aliases and merges. */
  findNode(path: KeyPath): ParsedNode | null {
    return path.reduce(
      (node, key) => this.#resolveAlias(this.#findChild(node, key)?.value ?? null),
      this.#manifest.root,
    );
  }

  /** Returns the offset of the deepest existing node of `path`: that of a scalar value itself, or else of its key. */
  getOffset(path: KeyPath): number {
    let node = this.#manifest.root;
    let offset = node?.range[0] ?? 0;
    for (const [index, key] of path.entries()) {
      const child = this.#findChild(node, key);
      if (!child) break;
      node = this.#resolveAlias(child.value);
      const pointsAtValue = isScalar(node) && node.source !== "" && path[index + 1] !== KEY_ITSELF;
      offset = (pointsAtValue ? node : (child.key ?? child.value))?.range[0] ?? offset;
    }
    return offset;
  }

  #resolveAlias(node: ParsedNode | null): ParsedNode | null {
    return isAlias(node) ? this.#manifest.aliasTargets.get(node)! : node;
  }

  #findChild(node: ParsedNode | null, key: KeyPath[number]): Child | undefined {
    if (!isSeq(node)) return isMap(node) ? this.#getPairs(node).get(String(key)) : undefined;
    const value = typeof key === "number" ? node.items[key] : undefined;
    return value && { value };
  }

  /** Returns the pairs of `root` by key, including merged ones. A chain of merges can be deeper than the call stack. */
  #getPairs(root: YAMLMap.Parsed): ReadonlyMap<string, ParsedPair> {
    const stack = [root];
    for (let map = stack.pop(); map; map = stack.pop()) {
      if (this.#pairsByMap.has(map)) continue;
      const mergedMaps = this.#getMergedMaps(map);
      const pendingMaps = mergedMaps.filter((mergedMap) => !this.#pairsByMap.has(mergedMap));
      if (pendingMaps.length === 0) this.#pairsByMap.set(map, this.#indexPairs(map, mergedMaps));
      else for (const pendingMap of [map, ...pendingMaps]) stack.push(pendingMap);
    }
    return this.#pairsByMap.get(root)!;
  }

  /** Returns the maps that the `<<` keys of a map refer to, in order of precedence. */
  #getMergedMaps({ items }: YAMLMap.Parsed): YAMLMap.Parsed[] {
    return items
      .filter(({ key }) => isMergeKey(key))
      .map(({ value }) => this.#resolveAlias(value))
      .flatMap((value) => (isSeq(value) ? value.items : [value]))
      .map((node) => this.#resolveAlias(node))
      .filter((node): node is YAMLMap.Parsed => isMap(node));
  }

  #indexPairs({ items }: YAMLMap.Parsed, mergedMaps: readonly YAMLMap.Parsed[]): Map<string, ParsedPair> {
    const pairs = new Map(mergedMaps.toReversed().flatMap((map) => [...this.#pairsByMap.get(map)!]));
    for (const pair of items) {
      const key = this.#resolveAlias(pair.key);
      if (isScalar(key)) pairs.set(key.source, pair);
    }
    return pairs;
  }
}
