import { passes } from "@hsaco/attributor";
import { createAbiContext, layOutModule, planModule } from "@hsaco/codegen";
import {
  type CodeObject,
  type Diagnostic,
  DiagnosticList,
  fail,
  type FrontendContext,
  getChildLocation,
  type OptionSchema,
  type ProcessorPlugin,
  quoteName,
  validateOptions,
  type VersionPlugin,
  type InputName,
} from "@hsaco/core";
import { type Manifest, readManifest } from "@hsaco/frontend-manifest";
import { extendIsaTable, isaTable } from "@hsaco/isa-info";
import { descriptorCodec } from "@hsaco/kd-encoder";
import { registerAllocator } from "@hsaco/user-sgpr";
import { BUILT_IN_VERSIONS } from "./versions.ts";

export interface BuilderOptions {
  /** Further versions for `codeObjectVersion` to select. One with the name of a built-in version is preferred to it. */
  readonly versions?: readonly VersionPlugin[];
  /** Further processors for `target` to select. */
  readonly processors?: readonly ProcessorPlugin[];
  readonly onWarning?: (warning: Diagnostic) => void;
}

const OPTION_SCHEMA: OptionSchema<BuilderOptions> = { versions: "list", processors: "list", onWarning: "function" };

const BUILD_HINT = 'or call "build" of the hsaco package';

const rejectFile = (path: string): never =>
  fail(`buildCodeObject cannot read the file ${quoteName(path)}; pass its content as "bytes", ${BUILD_HINT}`);

function createFrontendContext({ versions = [], processors = [] }: BuilderOptions): FrontendContext {
  if (versions.some((version) => version?.kind !== "version")) fail('option "versions" must list version plugins');
  if (processors.some((processor) => processor?.kind !== "processor"))
    fail('option "processors" must list processor plugins');
  return {
    isa: extendIsaTable(isaTable, processors),
    descriptors: descriptorCodec,
    versions: [
      ...BUILT_IN_VERSIONS.filter(({ name }) => versions.every((version) => version.name !== name)),
      ...versions,
    ],
    options: {},
    host: { resolve: (path) => path, join: (_directory, path) => path, readFile: rejectFile },
    diagnostics: new DiagnosticList(),
    read: ({ name }) => rejectFile(name),
  };
}

/**
 * Lays out the kernels of `manifest`, whose code is machine code, with their descriptors and metadata. It runs no
 * checks. Throws an `HsacoError` on bad input.
 */
export async function buildCodeObject(
  manifest: Manifest<InputName>,
  options: BuilderOptions = {},
): Promise<CodeObject> {
  validateOptions(options, OPTION_SCHEMA);
  const context = createFrontendContext(options);
  const { descriptors, versions, diagnostics } = context;
  const module = await readManifest(manifest, context);
  const assemblyFunction = module.functions.find(({ assembly }) => assembly);
  if (assemblyFunction) {
    const message = `buildCodeObject has no assembler; pass the code as "bytes" or "hex", ${BUILD_HINT}`;
    fail(message, getChildLocation(assemblyFunction.location, "code"));
  }
  const planOptions = { passes, allocator: registerAllocator, descriptors, infer: true, diagnostics };
  const object = layOutModule(planModule(module, createAbiContext(module, versions), planOptions), diagnostics);
  for (const warning of diagnostics.items) options.onWarning?.(warning);
  return object;
}
