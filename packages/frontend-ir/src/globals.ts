import { fail, SHADER_CONVENTIONS, type CallingConvention } from "@hsaco/core";
import { parseAlignment, parseAttribute, parseParameterAttributes } from "./attributes.ts";
import { BodyScanner } from "./body-outline.ts";
import type { Lexer } from "./lexer.ts";
import type { Attachments, IrFunction, IrVariable, Parameter, Qualifiers } from "./syntax.ts";
import { parseAddressSpace, parseType, startsType, type Type } from "./types.ts";
import { parseOperand, parseValue, skipMetadata, type Value } from "./values.ts";

const LINKAGES = new Set(
  "private internal available_externally linkonce linkonce_odr weak weak_odr common appending extern_weak external".split(
    " ",
  ),
);

const SHADER_CONVENTION_NUMBERS = { vs: 87, gs: 88, ps: 89, cs: 90, hs: 93, ls: 95, es: 96 } as const;

/** The calling conventions whose ABI differs from the C convention's, by name and by `cc` number. */
const CONVENTIONS = new Map<string, CallingConvention>([
  ...["amdgpu_kernel", "spir_kernel", "cc91", "cc76"].map((name) => [name, "kernel"] as const),
  ...["amdgpu_gfx", "amdgpu_gfx_whole_wave", "cc100"].map((name) => [name, "gfx"] as const),
  ...["amdgpu_cs_chain", "amdgpu_cs_chain_preserve", "cc104", "cc105"].map((name) => [name, "cs-chain"] as const),
  ...SHADER_CONVENTIONS.flatMap((stage) => [
    [`amdgpu_${stage}`, stage] as const,
    [`cc${SHADER_CONVENTION_NUMBERS[stage]}`, stage] as const,
  ]),
]);

const VARIABLE_KEYWORDS = new Set(["global", "constant", "alias", "ifunc"]);
const ENTITY_KEYWORDS = new Set(
  "define declare attributes target source_filename module deplibs uselistorder uselistorder_bb".split(" "),
);
const NO_ATTACHMENTS: Attachments = new Map();
const NO_ATTRIBUTES = new Map<string, string>();

/** Parses the linkage, visibility, calling convention and attributes that precede the type of a global or call. */
export function parseQualifiers(lexer: Lexer): Qualifiers {
  const qualifiers: Qualifiers = {
    linkage: "",
    visibility: "default",
    convention: "function",
    space: 0,
    isThreadLocal: false,
  };
  while (
    (lexer.isKind("identifier") || lexer.isKind("string")) &&
    !VARIABLE_KEYWORDS.has(lexer.text) &&
    !startsType(lexer)
  ) {
    const { text: keyword } = lexer;
    if (keyword === "addrspace") qualifiers.space = parseAddressSpace(lexer);
    else if (lexer.accept("align")) parseAlignment(lexer);
    else if (lexer.accept("cc")) qualifiers.convention = CONVENTIONS.get(`cc${lexer.consumeUnsigned()}`) ?? "function";
    else {
      if (LINKAGES.has(keyword)) qualifiers.linkage = keyword;
      else if (keyword === "thread_local") qualifiers.isThreadLocal = true;
      else if (keyword === "hidden" || keyword === "protected") qualifiers.visibility = keyword;
      else qualifiers.convention = CONVENTIONS.get(keyword) ?? qualifiers.convention;
      parseAttribute(lexer);
    }
  }
  return qualifiers;
}

function parseAttachment(lexer: Lexer, attachments: Map<string, number>): void {
  attachments.set(lexer.consume("!name", "a metadata name"), lexer.start);
  skipMetadata(lexer);
}

function parseAttachments(lexer: Lexer): Attachments {
  if (!lexer.isKind("!name")) return NO_ATTACHMENTS;
  const attachments = new Map<string, number>();
  while (lexer.isKind("!name")) parseAttachment(lexer, attachments);
  return attachments;
}

function parseHeaderPrefix(lexer: Lexer): { qualifiers: Qualifiers; result: Type } {
  return { qualifiers: parseQualifiers(lexer), result: parseType(lexer) };
}

type ParameterList = Pick<IrFunction, "parameters" | "isVariadic">;

function parseParameters(lexer: Lexer): ParameterList {
  const { start } = lexer;
  const parameters: Parameter[] = [];
  let nextNumber = 0;
  let isVariadic = false;
  lexer.expect("(");
  lexer.parseList(")", () => {
    isVariadic = lexer.accept("...");
    if (isVariadic) return;
    const offset = lexer.start - start;
    const type = parseType(lexer);
    const attributes = parseParameterAttributes(lexer, false);
    const isUnnamed = !lexer.isKind("%") || lexer.isNumbered;
    const name = lexer.isKind("%") ? lexer.consume("%", "a name") : String(nextNumber);
    if (isUnnamed) nextNumber = Number(name) + 1;
    parameters.push({ type, attributes, name, isUnnamed, offset });
  });
  return { parameters, isVariadic };
}

/** A function's attributes in source order. Each is the number of an attribute group, or a name and a value. */
export type AttributeList = (string | [string, string])[];

/** The clauses that decide where a global is emitted. */
interface Placement {
  align?: number;
  section?: string;
  /** The name of the COMDAT, or "" if it is that of the global. */
  comdat?: string;
}

/** Parses an `align`, `section` or `comdat` clause into `placement`. Returns false if there is none. */
function parsePlacementClause(lexer: Lexer, placement: Placement): boolean {
  if (lexer.accept("align")) placement.align = parseAlignment(lexer);
  else if (lexer.accept("section")) placement.section = lexer.consumeString() || undefined;
  else if (lexer.accept("comdat")) {
    const isNamed = lexer.accept("(");
    placement.comdat = isNamed ? lexer.consume("$", "a COMDAT name") : "";
    if (isNamed) lexer.expect(")");
  } else return false;
  return true;
}

/** The part of a function header after the parameters. */
interface HeaderSuffix extends Placement {
  readonly attributeList: AttributeList;
}

function parseHeaderSuffix(lexer: Lexer): HeaderSuffix {
  const attributeList: AttributeList = [];
  const suffix: HeaderSuffix = { attributeList };
  for (;;) {
    const { text: keyword } = lexer;
    if (lexer.isKind("#")) attributeList.push(lexer.consume("#", "an attribute group"));
    else if (!lexer.isKind("string") && (!lexer.isKind("identifier") || ENTITY_KEYWORDS.has(keyword))) return suffix;
    else if (parsePlacementClause(lexer, suffix)) continue;
    else if (lexer.accept("partition") || lexer.accept("gc")) lexer.consumeString();
    else if (lexer.accept("personality")) parseOperand(lexer);
    else if (lexer.accept("prefix") || lexer.accept("prologue")) {
      attributeList.push([keyword, ""]);
      parseOperand(lexer);
    } else if (keyword.endsWith("unnamed_addr") || keyword === "addrspace") parseAttribute(lexer);
    else attributeList.push(parseAttribute(lexer));
  }
}

/**
 * Parses function headers and scans their bodies. The functions of a library repeat a few header parts thousands of
 * times, so each distinct part is parsed once.
 */
export class FunctionParser {
  readonly #lexer: Lexer;
  readonly #bodyScanner: BodyScanner;
  // These patterns match the usual forms of the three parts of a header. The matched text is the cache key.
  readonly #prefixPattern = /[^@!;"\n]{1,200}(?=@)/y;
  readonly #parameterPattern = /\((?:[^()";\n]{1,400}(?=[()])(?:\([^()";\n]{0,60}\))?){0,40}\)/y;
  readonly #suffixPattern = /[\w #]{1,80}(?=[{!])/y;
  readonly #prefixCache = new Map<string, { readonly qualifiers: Qualifiers; readonly result: Type }>();
  readonly #parameterCache = new Map<string, ParameterList>();
  readonly #suffixCache = new Map<string, HeaderSuffix>();
  /** The attribute list of each function that has been parsed, in order. */
  readonly attributeLists: AttributeList[] = [];

  constructor(lexer: Lexer) {
    this.#lexer = lexer;
    this.#bodyScanner = new BodyScanner(lexer);
  }

  /** Parses the function after a `define` or `declare` keyword. */
  parseFunction(isDefinition: boolean): IrFunction {
    const lexer = this.#lexer;
    let attachments = parseAttachments(lexer);
    const { qualifiers, result } = lexer.parseCached(this.#prefixCache, this.#prefixPattern, parseHeaderPrefix);
    const { location, isNumbered: isUnnamed } = lexer;
    const name = lexer.consumeGlobalName();
    const parametersOffset = lexer.start;
    const { parameters, isVariadic } = lexer.parseCached(this.#parameterCache, this.#parameterPattern, parseParameters);
    const { attributeList, align, section, comdat } = lexer.parseCached(
      this.#suffixCache,
      this.#suffixPattern,
      parseHeaderSuffix,
    );
    this.attributeLists.push(attributeList);
    if (isDefinition) attachments = parseAttachments(lexer);
    const outline = isDefinition ? this.#bodyScanner.scanBody() : undefined;
    return {
      kind: "function",
      name,
      isUnnamed,
      qualifiers,
      attachments,
      location,
      align,
      section,
      comdatName: comdat === "" ? name : comdat,
      result,
      parameters,
      isVariadic,
      parametersOffset,
      attributes: NO_ATTRIBUTES,
      outline,
    };
  }
}

/** Parses a global variable or alias, starting at its name. */
export function parseVariable(lexer: Lexer): IrVariable {
  const { location, isNumbered: isUnnamed } = lexer;
  const name = lexer.consumeGlobalName();
  lexer.expect("=");
  const qualifiers = parseQualifiers(lexer);
  if (!VARIABLE_KEYWORDS.has(lexer.text)) lexer.throwExpected('"global", "constant" or "alias"');
  const keyword = lexer.consumeText();
  const kind = keyword === "global" || keyword === "constant" ? "variable" : "alias";
  const type = parseType(lexer);
  let initializer: Value | undefined;
  if (kind === "alias") {
    lexer.expect(",");
    initializer = startsType(lexer) ? parseOperand(lexer).value : parseValue(lexer);
  } else if (qualifiers.linkage !== "external" && qualifiers.linkage !== "extern_weak") initializer = parseValue(lexer);
  if (initializer?.kind === "local") fail("a global cannot be initialized with a local value", location);

  const attachments = new Map<string, number>();
  const placement: Placement = {};
  while (lexer.accept(",")) {
    if (lexer.isKind("!name")) parseAttachment(lexer, attachments);
    else if (lexer.accept("partition") || lexer.accept("code_model")) lexer.consumeString();
    else if (!parsePlacementClause(lexer, placement)) parseAttribute(lexer);
  }
  parseHeaderSuffix(lexer);
  const { align, section, comdat } = placement;
  return {
    kind,
    name,
    isUnnamed,
    qualifiers,
    attachments,
    location,
    type,
    isConstant: keyword === "constant",
    initializer,
    align,
    section,
    comdatName: comdat === "" ? name : comdat,
  };
}
