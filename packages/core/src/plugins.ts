import type { CheckRegistration } from "./check-rule.ts";
import type { CodeObject } from "./code-object.ts";
import type { DescriptorCodec } from "./descriptor.ts";
import type { DiagnosticList } from "./diagnostics.ts";
import type { FunctionAssembler } from "./function-assembly.ts";
import type { Host, InputFile } from "./host.ts";
import type { AbiContext } from "./kernel-plan.ts";
import type { Module } from "./module.ts";
import type { RulesName } from "./rules.ts";
import type { IsaTable, Target, WavefrontSize, Processor } from "./target.ts";
import type { VersionPlugin } from "./version.ts";
import type { PluginBase } from "./plugin-base.ts";

/** The registered versions and services, for code that reads or prints any code object. */
export interface Services {
  readonly isa: IsaTable;
  readonly descriptors: DescriptorCodec;
  readonly versions: readonly VersionPlugin[];
}

/** The caller's settings for whatever a source does not specify. */
export interface InputOptions {
  readonly target?: Target;
  readonly codeObjectVersion?: string;
  readonly rules?: RulesName;
  readonly wavefrontSize?: WavefrontSize;
  readonly cuMode?: boolean;
  /** Adds the waits and wait states that assembly lacks. A manifest's own `insertWaits` takes precedence. */
  readonly insertWaits?: boolean;
  /** Symbols to predefine in assembly. */
  readonly definitions?: ReadonlyMap<string, bigint>;
  readonly includeDirectories?: readonly string[];
  /** Generates a line table for the lines of assembly sources and manifests, as `-g` does. */
  readonly debugInfo?: boolean;
  /** 2 to 5, for generated line and frame tables. Default: 4, or 5 for a source that has `.file 0`. */
  readonly dwarfVersion?: number;
  /** The directory to which the paths of a line table are relative. Default: the host's working directory. */
  readonly compilationDirectory?: string;
}

export interface FrontendContext extends Services {
  readonly options: InputOptions;
  readonly host: Host;
  /** Errors recorded here fail the run once the front end returns. */
  readonly diagnostics: DiagnosticList;
  /** Reads another file through the front end that accepts it. */
  read(input: InputFile, options: InputOptions): Promise<Module | CodeObject>;
}

/** Reads one input format. */
export interface Frontend extends PluginBase<"frontend"> {
  /** The file extensions that select this plugin, in lower case and with the dot. */
  readonly extensions: readonly string[];
  /** Returns true if `bytes` are in this format. It is used when no front end has the file's extension. */
  recognizes?(bytes: Uint8Array): boolean;
  read(input: InputFile, context: FrontendContext): Promise<Module | CodeObject>;
  /** Creates an assembler for the function bodies of a module that another front end has read. */
  assemblerFor?(module: Module, context: Omit<FrontendContext, "read">): Promise<FunctionAssembler>;
}

export interface PassContext extends AbiContext {
  /** False under `--no-infer`. */
  readonly infer: boolean;
  readonly diagnostics: DiagnosticList;
}

/** The name of the built-in pass that computes `totalResources`. A pass that states no position runs before it. */
export const RESOURCE_PROPAGATION_PASS = "propagate-resources";

/** Transforms a module before its ABI is planned. */
export interface Pass extends PluginBase<"pass"> {
  /** The names of the passes that must run after this one. */
  readonly before?: string | readonly string[];
  /** The names of the passes that must run before this one. */
  readonly after?: string | readonly string[];
  run(module: Module, context: PassContext): void;
}

/** Serializes a code object in one output format, without changing it. */
export interface Streamer extends PluginBase<"streamer"> {
  /** The value of `--emit` that selects this streamer. */
  readonly name: string;
  /** The file extensions that select this plugin, in lower case and with the dot. */
  readonly extensions: readonly string[];
  /** `onWarning` receives a message for each part of `object` that the format cannot keep. */
  write(
    object: CodeObject,
    services: Services,
    onWarning?: (message: string) => void,
  ): Uint8Array | Promise<Uint8Array>;
}

/** A row to add to the ISA table. `extendProcessor` creates one. */
export interface ProcessorPlugin extends PluginBase<"processor">, Processor {}

export type Plugin = VersionPlugin | ProcessorPlugin | Frontend | Pass | Streamer | CheckRegistration;
