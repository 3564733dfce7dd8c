import { decodeSource, fail, isIntrinsic, runWithLocation, type Module } from "@hsaco/core";
import { isBitcode } from "./bitcode.ts";
import { BodySummarizer } from "./body-summary.ts";
import { DataLayout } from "./data-layout.ts";
import { createModuleFunction } from "./functions.ts";
import { lowerLds } from "./lds-lowering.ts";
import { createLifecycleKernels } from "./lifecycle-kernels.ts";
import { asInteger, MetadataReader } from "./metadata.ts";
import { collectPrintfFormats } from "./printf.ts";
import { Program } from "./program.ts";
import { ModuleSettings, type IrOptions, type IrServices } from "./settings.ts";
import { parseTopLevel } from "./top-level.ts";
import { createVariables } from "./variables.ts";

/** Reads the OpenCL version. One that is not a pair of integers is ignored. */
function readLanguage(metadata: MetadataReader): Module["language"] {
  const [major, minor] = metadata.findNamedNodes("opencl.ocl.version")?.[0]?.map(asInteger) ?? [];
  return major === undefined || minor === undefined ? undefined : { name: "OpenCL C", version: [major, minor] };
}

/** Parses textual LLVM IR into a `Module`. Intrinsics are omitted from the module's functions. */
export function parseIr(content: string | Uint8Array, services: IrServices, options: IrOptions = {}): Module {
  const { name = "input.ll", rules = "current" } = options;
  if (typeof content !== "string" && !(content instanceof Uint8Array)) fail("content must be a string or a Uint8Array");
  if (typeof content !== "string" && isBitcode(content)) {
    fail("this is LLVM bitcode, and hsaco reads textual IR; convert it with llvm-dis", { file: name, byteOffset: 0 });
  }
  const source = decodeSource(name, content);
  const syntax = parseTopLevel(source, services.diagnostics);
  const metadata = new MetadataReader(syntax);
  const settings = new ModuleSettings(syntax, metadata, services, options);
  const program = new Program(syntax, new DataLayout(syntax.types, settings.addressSpaces), metadata, settings.rules);
  const summarizer = new BodySummarizer(program);
  const functions = syntax.functions
    .filter((fn) => !isIntrinsic(fn.name))
    .map((fn) => runWithLocation(fn.location, () => createModuleFunction(summarizer, fn, settings)));
  functions.push(...createLifecycleKernels(program, settings));
  lowerLds(program, settings, functions);
  return {
    kind: "module",
    os: settings.os,
    target: settings.target,
    codeObjectVersion: settings.codeObjectVersion,
    rules,
    language: readLanguage(metadata),
    printfFormats: collectPrintfFormats(program),
    functions,
    variables: createVariables(program),
    assembly: syntax.assembly,
    location: syntax.triple?.location ?? program.getLocation(0),
  };
}
