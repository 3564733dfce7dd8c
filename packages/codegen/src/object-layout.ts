import {
  type AbiContext,
  alignUp,
  type CodeObject,
  concatBytes,
  createCodeObject,
  type DiagnosticList,
  encodeNotes,
  encodeWords,
  fail,
  getChildLocation,
  getDescriptorKind,
  getIdentityNotes,
  KERNEL_ENTRY_ALIGNMENT,
  type KernelPlan,
  type MachineCode,
  type MetadataMap,
  type ModuleFunction,
  NOTE_ALIGNMENT,
  OsAbi,
  quoteName,
  RELOCATIONS,
  runWithLocation,
  SpecialSection,
  SymbolType,
  type Target,
  type Variable,
  WORD_SIZE,
} from "@hsaco/core";
import { usesDynamicLds } from "@hsaco/hsa-metadata";
import type { AbiPlan } from "./plan-module.ts";
import { SectionTable, type ContentKind } from "./section-table.ts";
import { SymbolTable } from "./symbol-table.ts";

function classifyVariable({ space, bytes, relocations }: Variable): ContentKind {
  if (space === "constant") return relocations.length > 0 ? "relro" : "rodata";
  return bytes || relocations.length > 0 ? "data" : "bss";
}

/** Appends a module's functions, variables and notes to their sections, and defines their symbols. */
class ObjectLayout {
  readonly sections: SectionTable;
  readonly symbols: SymbolTable;
  readonly #context: AbiContext;

  constructor({ module, context }: AbiPlan, diagnostics: DiagnosticList) {
    this.#context = context;
    this.sections = new SectionTable(context.target.processor);
    this.symbols = new SymbolTable(module, diagnostics);
  }

  addFunction(fn: ModuleFunction, code: MachineCode): void {
    const { bytes, relocations, alignment = WORD_SIZE } = code;
    const text = this.sections.selectSection(fn, "text");
    const offset = text.appendFragment(bytes.length, Math.max(alignment, fn.align ?? 1), bytes, fn.location);
    this.symbols.addSymbol(fn, { type: SymbolType.function, section: text.section, offset, size: bytes.length });
    this.symbols.addReferences(text, offset, relocations);
    text.addSourceMap(offset, code);
  }

  addKernel({ fn, descriptor }: KernelPlan, code: MachineCode): void {
    const { sections, symbols } = this;
    const text = sections.selectSection(fn, "text");
    const kind = getDescriptorKind(this.#context.version.descriptor);
    const bytes = kind.precedesCode ? concatBytes([descriptor, code.bytes]) : code.bytes;
    const size = bytes.length;
    const offset = text.appendFragment(size, Math.max(KERNEL_ENTRY_ALIGNMENT, fn.align ?? 1), bytes, fn.location);
    const codeOffset = offset + size - code.bytes.length;
    symbols.addReferences(text, codeOffset, code.relocations);
    text.addSourceMap(codeOffset, code);
    if (kind.precedesCode) {
      symbols.addSymbol(fn, { type: kind.symbolType, section: text.section, offset, size });
      return;
    }
    // The loader cannot apply the relocation of the entry offset, so the entry symbol must not be preemptible.
    const entryValue = fn.visibility === "default" ? { ...fn, visibility: "protected" as const } : fn;
    const entrySymbol = symbols.addSymbol(entryValue, {
      type: SymbolType.function,
      section: text.section,
      offset,
      size,
    });
    const rodata = sections.getDefaultSection("rodata");
    const descriptorOffset = rodata.appendFragment(kind.size, kind.alignment, descriptor, fn.location);
    symbols.addSymbol(
      fn,
      { type: kind.symbolType, section: rodata.section, offset: descriptorOffset, size: kind.size },
      fn.name + kind.symbolSuffix,
    );
    rodata.section.relocations.push({
      offset: descriptorOffset + kind.entryOffsetPosition,
      type: RELOCATIONS.rel64.type,
      symbol: entrySymbol,
      addend: BigInt(kind.entryOffsetPosition),
      location: fn.location,
    });
  }

  /** Pads `.text` so that instruction prefetch stays inside it, on the processors that need this. */
  addCodeEndPadding(): void {
    const padding = this.#context.target.processor.codeEndPadding;
    const text = this.sections.getDefaultSection("text");
    if (!padding || text.isEmpty) return;
    const { section } = text;
    const wordCount = (alignUp(section.size, padding.alignment) - section.size) / WORD_SIZE + padding.words;
    text.appendFragment(wordCount * WORD_SIZE, WORD_SIZE, encodeWords(new Uint32Array(wordCount).fill(padding.word)));
    section.alignment = Math.max(section.alignment, padding.alignment);
  }

  addVariable(variable: Variable): void {
    const { size, align, bytes, relocations, location } = variable;
    if (variable.isCommon) {
      const special = { index: SpecialSection.common, value: BigInt(align) };
      this.symbols.addSymbol(variable, { type: SymbolType.object, special, offset: 0, size });
      return;
    }
    const builder = this.sections.selectSection(variable, classifyVariable(variable));
    const offset = builder.appendFragment(size, align, bytes, location);
    this.symbols.addSymbol(variable, { type: SymbolType.object, section: builder.section, offset, size });
    this.symbols.addReferences(builder, offset, relocations);
  }

  addNotes(metadata: MetadataMap): void {
    const { version, target } = this.#context;
    const bytes = encodeNotes([
      ...getIdentityNotes(version, target),
      { ...version.metadata.note, payload: version.metadata.encode(metadata) },
    ]);
    this.sections.getDefaultSection("note").appendFragment(bytes.length, NOTE_ALIGNMENT, bytes);
  }
}

function formatMissingCode(fn: ModuleFunction): string {
  const description = `${fn.callingConvention === "kernel" ? "kernel" : "function"} ${quoteName(fn.name)}`;
  if (fn.code) return `${description} has machine code, but the resources that it and its callees need are not known`;
  return fn.body
    ? `${description} has a body, and hsaco does not compile IR; name this file as "ir" in a manifest that gives each function's "code" and "resources", or run "hsaco abi" on it`
    : `${description} has no "code"; only "hsaco abi" works without it`;
}

function formatProcessorMismatch({ name }: ModuleFunction, functionTarget: Target, moduleTarget: Target): string {
  return `${quoteName(name)} has the "target-cpu" ${functionTarget.processor.name}, so it cannot go into a code object for ${moduleTarget.processor.name}`;
}

/** Lays out a planned module's code, descriptors, data and notes in sections, as LLVM's code generator does. */
export function layOutModule(plan: AbiPlan, diagnostics: DiagnosticList): CodeObject {
  const { module, context, kernels } = plan;
  const { os, version, target } = context;
  if (os !== "amdhsa")
    fail(
      `only amdhsa code objects can be built, not ${os} ones; "hsaco abi" works`,
      getChildLocation(module.location, "os"),
    );
  const layout = new ObjectLayout(plan, diagnostics);
  const { sections, symbols } = layout;
  const kernelPlans = new Map(kernels.filter((kernel) => "descriptor" in kernel).map((kernel) => [kernel.fn, kernel]));
  for (const fn of module.functions) {
    const kernelPlan = kernelPlans.get(fn);
    if (fn.body?.isUnreachable) continue;
    if (fn.isDeclaration) symbols.addSymbol(fn);
    else if (fn.target) diagnostics.error(formatProcessorMismatch(fn, fn.target, target), fn.location);
    else if (fn.code && kernelPlan) layout.addKernel(kernelPlan, fn.code);
    else if (fn.code && fn.callingConvention !== "kernel") layout.addFunction(fn, fn.code);
    else diagnostics.error(formatMissingCode(fn), fn.location);
  }
  for (const { name, unsupportedReason, location } of module.variables) {
    if (unsupportedReason)
      diagnostics.error(`variable ${quoteName(name)} cannot be built: ${unsupportedReason}`, location);
  }
  if (module.assembly)
    diagnostics.error("module-level assembly cannot be built; move it to a .s file and build both", module.assembly);
  diagnostics.throwIfErrors();

  layout.addCodeEndPadding();
  for (const variable of module.variables) {
    if (variable.isDeclaration) symbols.addSymbol(variable);
    else if (variable.space !== "local") layout.addVariable(variable);
  }
  for (const [builder, comdat] of sections.comdats) symbols.addToGroup(builder, comdat);
  const metadata = runWithLocation(getChildLocation(module.location, "metadata"), () =>
    version.metadata.create([...kernelPlans.values()], context, module.metadata),
  );
  layout.addNotes(metadata);
  const object = createCodeObject(
    {
      header: { osAbi: OsAbi[os], abiVersion: version.abiVersion, flags: version.encodeFlags(target) },
      target,
      version,
      isLinked: false,
      symbols: symbols.resolveReferences(),
      sections: sections.listSections().map((builder) => builder.buildSection()),
      declaredArgs: new Map(kernels.map(({ fn }) => [fn.name, fn.args])),
      dynamicLdsUsers: new Set(kernels.flatMap(({ fn }) => (usesDynamicLds(fn) ? fn.name : []))),
      location: module.location,
    },
    metadata,
  );
  diagnostics.throwIfErrors();
  return object;
}
