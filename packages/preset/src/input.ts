import {
  DiagnosticList,
  createFileError,
  fail,
  HsacoError,
  quoteName,
  RULES_NAMES,
  formatUnknownName,
  type Diagnostic,
  type Host,
  type OptionSchema,
  type RulesName,
  type WavefrontSize,
  type InputName,
} from "@hsaco/core";
import { readManifest, type Manifest } from "@hsaco/frontend-manifest";
import type { BuildEnvironment, Pipeline, PipelineInput } from "@hsaco/pipeline";
import { type MemoryFile, readMemoryFile } from "@hsaco/scanner";
import { SETUP_OPTION_SCHEMA, type SetupOptions } from "./setup-options.ts";

/** A manifest, a file in memory, or the path of a file. */
export type BuildInput = Manifest<InputName> | MemoryFile | string;

export interface SourceOptions extends SetupOptions {
  readonly target?: string;
  readonly codeObjectVersion?: string | number;
  readonly rules?: RulesName;
  /** `false` disables attribute inference, so that IR attributes are used as written. */
  readonly infer?: boolean;
  readonly wavefrontSize?: WavefrontSize;
  readonly cuMode?: boolean;
  /** Adds the waits and wait states that assembly lacks. */
  readonly insertWaits?: boolean;
  /** Symbols to predefine in assembly. */
  readonly definitions?: Readonly<Record<string, number | bigint>>;
  readonly includeDirectories?: readonly string[];
  /** Generates a line table for the lines of assembly sources and manifests, as `-g` does. */
  readonly debugInfo?: boolean;
  /** 2 to 5, for generated line and frame tables. Default: 4, or 5 for a source that has `.file 0`. */
  readonly dwarfVersion?: number;
  /** The directory to which the paths of a line table are relative. Default: the host's working directory. */
  readonly compilationDirectory?: string;
  /** Resolves paths and reads files. The `hsaco` package defaults to the file system. */
  readonly host?: Host;
  /** Called for each warning of a successful run. A failed run has its warnings in the thrown `HsacoError`. */
  readonly onWarning?: (warning: Diagnostic) => void;
}

export const SOURCE_OPTION_SCHEMA: OptionSchema<SourceOptions> = {
  ...SETUP_OPTION_SCHEMA,
  target: "string",
  codeObjectVersion: ["string", "count"],
  rules: ["string", "count"],
  infer: "boolean",
  wavefrontSize: "count",
  cuMode: "boolean",
  insertWaits: "boolean",
  definitions: "object",
  includeDirectories: "strings",
  debugInfo: "boolean",
  dwarfVersion: "count",
  compilationDirectory: "string",
  host: "object",
  onWarning: "function",
};

const HOST_WITHOUT_FILES: Host = {
  resolve: (path) => path,
  join: (_directory, path) => path,
  readFile: (path) => fail(`cannot read ${quoteName(path)} without the "host" option; @hsaco/host-node has one`),
};

export function toPipelineInput(input: BuildInput, host: Host): PipelineInput {
  if (typeof input === "string") {
    const bytes = host.readFile(input);
    if (bytes) return { name: input, bytes };
    throw createFileError(input, "there is no such file");
  }
  if (typeof input !== "object" || !input || !("content" in input)) return (context) => readManifest(input, context);
  return readMemoryFile(input);
}

function toDefinitionValue(name: string, value: number | bigint): bigint {
  return typeof value === "bigint" || Number.isSafeInteger(value)
    ? BigInt(value)
    : fail(`${quoteName(name)} must be defined as an integer`);
}

function createEnvironment(pipeline: Pipeline, options: SourceOptions): BuildEnvironment {
  const { target, codeObjectVersion, wavefrontSize, cuMode, definitions, includeDirectories } = options;
  const rules = options.rules && (String(options.rules) as RulesName);
  if (rules && !RULES_NAMES.includes(rules)) fail(formatUnknownName("rules preset", rules, RULES_NAMES));
  return {
    host: options.host ?? HOST_WITHOUT_FILES,
    infer: options.infer ?? true,
    diagnostics: new DiagnosticList(),
    options: {
      target: target === undefined ? undefined : pipeline.services.isa.parseTarget(target),
      codeObjectVersion: codeObjectVersion?.toString(),
      rules,
      wavefrontSize,
      cuMode,
      insertWaits: options.insertWaits,
      definitions:
        definitions &&
        new Map(Object.entries(definitions).map(([name, value]) => [name, toDefinitionValue(name, value)])),
      includeDirectories,
      debugInfo: options.debugInfo,
      dwarfVersion: options.dwarfVersion,
      compilationDirectory: options.compilationDirectory,
    },
  };
}

/** Runs `action`. If it fails, throws all diagnostics in one `HsacoError`; otherwise passes each warning to `onWarning`. */
export async function runStages<Result>(
  pipeline: Pipeline,
  options: SourceOptions,
  action: (environment: BuildEnvironment) => Promise<Result>,
): Promise<Result> {
  const environment = createEnvironment(pipeline, options);
  const { diagnostics } = environment;
  try {
    const result = await action(environment);
    diagnostics.throwIfErrors();
    for (const warning of diagnostics.items) options.onWarning?.(warning);
    return result;
  } catch (error) {
    throw error instanceof HsacoError
      ? new HsacoError([...new Set([...diagnostics.items, ...error.diagnostics])])
      : error;
  }
}
