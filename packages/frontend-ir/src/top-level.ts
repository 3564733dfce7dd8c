import { fail, LIMITS, quoteName, type Attributes, type DiagnosticList, type Source } from "@hsaco/core";
import { parseAttribute } from "./attributes.ts";
import { FunctionParser, parseVariable, type AttributeList } from "./globals.ts";
import { Lexer } from "./lexer.ts";
import { throwUndefinedMetadata } from "./metadata.ts";
import type { IrFunction, IrModule, IrVariable } from "./syntax.ts";
import { parseType } from "./types.ts";
import { skipMetadata } from "./values.ts";

function addGlobal(module: IrModule, global: IrFunction | IrVariable): void {
  if (module.globals.has(global.name)) fail(`${quoteName(`@${global.name}`)} is defined twice`, global.location);
  module.globals.set(global.name, global);
  if (global.kind === "function") module.functions.push(global);
  else module.variables.push(global);
}

/** Consumes `NAME =`, and returns the name. */
function consumeDefinedName(lexer: Lexer): string {
  const name = lexer.consume(lexer.kind, "a name");
  lexer.expect("=");
  return name;
}

function parseAttributeGroup(lexer: Lexer, { attributeGroups }: IrModule): void {
  if (!lexer.isKind("#")) lexer.throwExpected("an attribute group such as #0");
  const groupNumber = consumeDefinedName(lexer);
  const attributes = new Map(attributeGroups.get(groupNumber));
  lexer.expect("{");
  while (!lexer.accept("}")) {
    if (attributes.set(...parseAttribute(lexer)).size > LIMITS.groupAttributes)
      fail(`an attribute group is limited to ${LIMITS.groupAttributes} attributes`, lexer.location);
  }
  attributeGroups.set(groupNumber, attributes);
}

function parseTargetDefinition(lexer: Lexer, module: IrModule): void {
  if (!lexer.isAt("triple") && !lexer.isAt("datalayout")) lexer.throwExpected('"triple" or "datalayout"');
  const property = lexer.consumeText();
  lexer.expect("=");
  const { location } = lexer;
  const text = lexer.consumeString();
  if (property === "triple") module.triple = { text, location };
  else module.dataLayout = text;
}

/** Skips a top-level entity that does not affect the ABI. */
function skipEntity(lexer: Lexer): void {
  if (lexer.isKind("^")) {
    consumeDefinedName(lexer);
    lexer.advance();
    lexer.expect(":");
  } else if (lexer.accept("source_filename") || lexer.accept("deplibs")) lexer.expect("=");
  else if (lexer.text.startsWith("uselistorder")) while (!lexer.isAt("{")) lexer.skipBalanced();
  else lexer.throwExpected("a definition or declaration of LLVM IR");
  lexer.skipBalanced();
}

function parseOtherEntity(lexer: Lexer, module: IrModule): void {
  if (lexer.isKind("!name")) {
    const name = consumeDefinedName(lexer);
    lexer.accept("distinct");
    module.metadata.set(name, lexer.start);
    skipMetadata(lexer);
  } else if (lexer.isKind("@")) addGlobal(module, parseVariable(lexer));
  else if (lexer.isKind("%")) {
    const name = consumeDefinedName(lexer);
    lexer.expect("type");
    module.types.set(name, parseType(lexer));
  } else if (lexer.isKind("$")) {
    const name = consumeDefinedName(lexer);
    lexer.expect("comdat");
    if (!lexer.isKind("identifier")) lexer.throwExpected("a COMDAT selection kind");
    module.comdatKinds.set(name, lexer.consumeText());
  } else if (lexer.accept("attributes")) parseAttributeGroup(lexer, module);
  else if (lexer.accept("target")) parseTargetDefinition(lexer, module);
  else if (lexer.accept("module")) {
    lexer.expect("asm");
    const { location } = lexer;
    if (lexer.consumeString().trim()) module.assembly ??= location;
  } else skipEntity(lexer);
}

/** Merges a function's attribute groups and inline attributes. As in LLVM, an undefined group is empty. */
function mergeAttributes(
  attributeList: AttributeList,
  { attributeGroups: groups }: IrModule,
  { location }: IrFunction,
  diagnostics?: DiagnosticList,
): Attributes {
  for (const item of attributeList) {
    if (typeof item !== "string" || groups.has(item)) continue;
    diagnostics?.warning(
      `attribute group ${quoteName(`#${item}`)} is not defined, so it is taken to be empty`,
      location,
      "ignored-input",
    );
    groups.set(item, new Map());
  }
  const [first] = attributeList;
  const soleGroup = attributeList.length === 1 && typeof first === "string" && groups.get(first);
  if (soleGroup) return soleGroup;
  const inlineAttributes = attributeList.filter((item) => typeof item !== "string");
  return new Map([
    ...inlineAttributes,
    ...attributeList.flatMap((item) => (typeof item === "string" ? [...groups.get(item)!] : [])),
  ]);
}

/**
 * Rejects a file that references metadata and defines none. Attributes and metadata come last, so a file that is
 * truncated between two entities would still parse and give a different ABI. Truncation among the nodes is detected
 * when a missing node is read.
 */
function checkMetadataPresent({ source, metadata }: IrModule): void {
  if (metadata.size > 0 || !/!\d/.test(source.text)) return;
  for (const lexer = new Lexer(source); !lexer.isKind("end"); lexer.advance()) {
    if (lexer.isKind("!name") && lexer.isNumbered) throwUndefinedMetadata(lexer);
  }
}

/** Parses everything outside function bodies, and scans each body for its outline. */
export function parseTopLevel(source: Source, diagnostics?: DiagnosticList): IrModule {
  const module: IrModule = {
    source,
    types: new Map(),
    globals: new Map(),
    functions: [],
    variables: [],
    comdatKinds: new Map(),
    attributeGroups: new Map(),
    metadata: new Map(),
  };
  const lexer = new Lexer(source);
  const functionParser = new FunctionParser(lexer);
  while (!lexer.isKind("end")) {
    if (lexer.isAt("define") || lexer.isAt("declare"))
      addGlobal(module, functionParser.parseFunction(lexer.consumeText() === "define"));
    else parseOtherEntity(lexer, module);
  }
  checkMetadataPresent(module);
  const attributesByList = new Map<AttributeList, Attributes>();
  module.functions.forEach((fn, index) => {
    const attributeList = functionParser.attributeLists[index]!;
    if (attributeList.length === 0) return;
    fn.attributes = attributesByList.getOrInsertComputed(attributeList, () =>
      mergeAttributes(attributeList, module, fn, diagnostics),
    );
  });
  return module;
}
