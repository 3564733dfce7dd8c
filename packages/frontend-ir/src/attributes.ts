import { fail, isPowerOfTwo } from "@hsaco/core";
import type { Lexer } from "./lexer.ts";
import { parseType, type Type } from "./types.ts";
import { isValueKeyword } from "./values.ts";

/** The attributes of a parameter or argument. */
export interface ParameterAttributes {
  /** The names of the attributes other than `align` and `byref`. `captures(none)` is recorded as `nocapture`. */
  readonly flags: readonly string[];
  readonly align?: number;
  readonly byref?: Type;
}

const NO_ATTRIBUTES: ParameterAttributes = { flags: [] };
/** The attributes that LLVM 22 sets to `"true"`, and that later releases write without a value. */
const VALUELESS_BOOLEANS: ReadonlySet<string> = new Set(["uniform-work-group-size"]);
const MAX_ALIGNMENT = 2 ** 32;

/** Parses the value of an `align` clause. */
export function parseAlignment(lexer: Lexer): number {
  const isParenthesized = lexer.accept("(");
  const { location } = lexer;
  const align = lexer.consumeUnsigned();
  if (!isPowerOfTwo(align) || align > MAX_ALIGNMENT) fail("an alignment must be a power of two, up to 2^32", location);
  if (isParenthesized) lexer.expect(")");
  return align;
}

/** Parses one attribute in any of the forms `a`, `a(x)`, `a=1`, `"a"` and `"a"="x"`. */
export function parseAttribute(lexer: Lexer): [name: string, value: string] {
  if (lexer.isKind("string")) {
    const name = lexer.consumeString();
    return [name, lexer.accept("=") ? lexer.consumeString() : VALUELESS_BOOLEANS.has(name) ? "true" : ""];
  }
  if (!lexer.isKind("identifier")) lexer.throwExpected("an attribute");
  const name = lexer.consumeText();
  if (lexer.accept("=")) return [name, String(lexer.consumeUnsigned())];
  if (!lexer.isAt("(")) return [name, ""];
  return [name, lexer.source.text.slice(lexer.end, lexer.skipBalanced() - 1)];
}

/** Parses a parameter's attributes. In a call, `isFollowedByValue` is true and a keyword such as `null` ends them. */
export function parseParameterAttributes(lexer: Lexer, isFollowedByValue: boolean): ParameterAttributes {
  const isAtAttribute = (): boolean =>
    lexer.isKind("string") || (lexer.isKind("identifier") && !(isFollowedByValue && isValueKeyword(lexer.text)));
  if (!isAtAttribute()) return NO_ATTRIBUTES;
  const flags: string[] = [];
  let align: number | undefined;
  let byref: Type | undefined;
  while (isAtAttribute()) {
    if (lexer.accept("align")) align = parseAlignment(lexer);
    else if (lexer.accept("byref")) {
      lexer.expect("(");
      byref = parseType(lexer);
      lexer.expect(")");
    } else {
      const [name, value] = parseAttribute(lexer);
      flags.push(name === "captures" && value === "none" ? "nocapture" : name);
    }
  }
  return { flags, align, byref };
}
