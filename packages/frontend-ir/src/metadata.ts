import { fail, quoteName } from "@hsaco/core";
import { Lexer } from "./lexer.ts";
import type { IrModule } from "./syntax.ts";
import { startsType } from "./types.ts";
import { parseOperand, skipMetadata, type Operand } from "./values.ts";

/** A string, a constant, the source offset of another node, or `undefined` for an item that the ABI never uses. */
export type MetadataItem = string | Operand | number | undefined;

export function asInteger(item: MetadataItem): number | undefined {
  if (typeof item !== "object" || item.value.kind !== "integer" || item.type.kind !== "integer") return undefined;
  return Number(BigInt.asUintN(item.type.bits, item.value.value));
}

export function asString(item: MetadataItem): string | undefined {
  return typeof item === "string" ? item : undefined;
}

export function throwUndefinedMetadata({ rawText, location }: Lexer): never {
  return fail(`metadata ${quoteName(`!${rawText}`)} is not defined`, location);
}

/** Parses metadata nodes on demand. */
export class MetadataReader {
  readonly #module: IrModule;
  /** Parsed nodes by source offset. Without it, a large node that many functions share would take quadratic time. */
  readonly #nodes = new Map<number, readonly MetadataItem[]>();

  constructor(module: IrModule) {
    this.#module = module;
  }

  /** Returns the items of the node at the source offset `item`, and none if `item` is not an offset. */
  getNode(item: MetadataItem): readonly MetadataItem[] {
    if (typeof item !== "number") return [];
    return this.#nodes.getOrInsertComputed(item, () => this.#parseNode(new Lexer(this.#module.source, item)));
  }

  /** Returns the nodes of named metadata such as `llvm.module.flags`, or `undefined` if the module has none. */
  findNamedNodes(name: string): (readonly MetadataItem[])[] | undefined {
    const offset = this.#module.metadata.get(name);
    return offset === undefined ? undefined : this.getNode(offset).map((item) => this.getNode(item));
  }

  /** Returns the value of the first module flag whose key is one of `names`. */
  findModuleFlag(...names: MetadataItem[]): MetadataItem {
    return this.findNamedNodes("llvm.module.flags")?.find(([, name]) => names.includes(name))?.[2];
  }

  #getDefinitionOffset(lexer: Lexer): number {
    return this.#module.metadata.get(lexer.rawText) ?? throwUndefinedMetadata(lexer);
  }

  #parseNode(lexer: Lexer): MetadataItem[] {
    if (lexer.isKind("!name") && lexer.isNumbered) lexer.seek(this.#getDefinitionOffset(lexer));
    return lexer.accept("!") && lexer.accept("{") ? lexer.parseList("}", () => this.#parseItem(lexer)) : [];
  }

  #parseItem(lexer: Lexer): MetadataItem {
    if (startsType(lexer)) return parseOperand(lexer);
    if (lexer.accept("null")) return undefined;
    if (lexer.peekCharacter() === '"' && lexer.accept("!")) return lexer.consumeString();
    const offset = lexer.isKind("!name") && lexer.isNumbered ? this.#getDefinitionOffset(lexer) : lexer.start;
    skipMetadata(lexer);
    return offset;
  }
}
