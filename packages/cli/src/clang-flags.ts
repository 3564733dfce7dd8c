// The flags that build scripts pass to clang when it assembles and links.

import { InvalidArgumentError } from "commander";
import { type Mutable, quoteName } from "@hsaco/core";
import { collectDefinition } from "./assembly-flags.ts";
import type { AssemblerFlags } from "./llvm-assembler.ts";
import { STANDARD_STREAM } from "./options.ts";

const LANGUAGES = ["assembler", "assembler-with-cpp"] as const;
type Language = (typeof LANGUAGES)[number];

export interface ClangInput {
  readonly path: string;
  /** `undefined` for an object file. */
  readonly language?: Language;
}

export interface ClangFlags extends Mutable<AssemblerFlags> {
  readonly inputs: ClangInput[];
  readonly mattr: string[];
  readonly includeDirectory: string[];
  readonly plugin: string[];
  /** The arguments for the assembler and the linker, which are parsed after clang's own. */
  readonly assemblerArguments: string[];
  readonly linkerArguments: string[];
  readonly compilerArguments: string[];
  /** Each `-D` and `-U`, with its value. */
  readonly macroFlags: string[];
  /** The language of the inputs that follow `-x`. Without it, a file's extension decides. */
  language?: Language;
  warnsOfUnusedFlags: boolean;
  isCompileOnly?: boolean;
  output?: string;
  /** A hash name, `none`, or hexadecimal digits after `0x`. */
  buildId?: string;
  writesDepfile?: boolean;
  depfile?: string;
  readonly depfileTargets: string[];
  isVerbose?: boolean;
  query?: "version" | "triple" | "help";
}

/** If a pattern has a group that matches nothing, its value is the next argument. */
type FlagTable = readonly (readonly [RegExp, (flags: ClangFlags, value: string, argument: string) => unknown])[];

function rejectArgument(message: string): never {
  throw new InvalidArgumentError(message);
}

const ignoreFlag = (): void => {};

function selectLanguage(flags: ClangFlags, name: string): void {
  flags.language = LANGUAGES.find((language) => language === name);
  if (!flags.language && name !== "none")
    rejectArgument(`hsaco cc only assembles and links, and cannot compile the language ${quoteName(name)}`);
}

function inferLanguage(path: string): Language | undefined {
  if (path.endsWith(".S")) return "assembler-with-cpp";
  return path === STANDARD_STREAM || /\.(s|asm)$/i.test(path) ? "assembler" : undefined;
}

function addDefinition(flags: ClangFlags, definition: string): void {
  try {
    flags.defsym = collectDefinition(definition, flags.defsym);
  } catch (error) {
    if (!(error instanceof InvalidArgumentError)) throw error;
    rejectArgument(`the -defsym value ${quoteName(definition)} is invalid. ${error.message}`);
  }
}

const addInput = (flags: ClangFlags, path: string): number =>
  flags.inputs.push({ path, language: flags.language ?? inferLanguage(path) });

/** A file that is passed to the linker keeps its position among the inputs. */
const addLinkerArgument = (flags: ClangFlags, argument: string): number =>
  argument.startsWith("-") || flags.linkerArguments.at(-1) === "-z"
    ? flags.linkerArguments.push(argument)
    : flags.inputs.push({ path: argument });

const DEBUG_FLAGS: FlagTable = [
  [/^-g(?:gdb)?0$/, (flags) => (flags.g = false)],
  [/^-g(?:(?:gdb)?[1-3]?|line-tables-only|dwarf)$/, (flags) => (flags.g = true)],
  [/^-gdwarf-([2-5])$/, (flags, dwarfVersion) => Object.assign(flags, { g: true, dwarfVersion })],
  [/^-f(?:debug|file)-compilation-dir(?:=|$)(.*)$/s, (flags, directory) => (flags.fdebugCompilationDir = directory)],
];

const DRIVER_FLAGS: FlagTable = [
  // Tensile passes an empty argument in the position of -g.
  [/^$/, ignoreFlag],
  [/^(-|[^-].*)$/s, addInput],
  [/^-x(.*)$/, selectLanguage],
  [/^(?:--target=|-target$)(.*)$/, (flags, triple) => (flags.triple = triple)],
  [/^-mcpu=(.+)$/, (flags, target) => (flags.mcpu = target)],
  [/^-mcode-object-version=(.+)$/, (flags, version) => (flags.amdhsaCodeObjectVersion = version)],
  [
    /^-m(?:no-)?(wavefrontsize64|cumode|tgsplit|xnack|sram-?ecc|code-object-v3)$/,
    (flags, feature, argument) => flags.mattr.push(`${argument.startsWith("-mno-") ? "-" : "+"}${feature}`),
  ],
  [/^-c$/, (flags) => (flags.isCompileOnly = true)],
  [/^(?:-o|--output=|--output$)(.*)$/s, (flags, path) => (flags.output = path)],
  [/^-I(.*)$/s, (flags, directory) => flags.includeDirectory.push(directory)],
  [/^-Wa,(.+)$/s, (flags, list) => flags.assemblerArguments.push(...list.split(","))],
  [/^-Xassembler()$/, (flags, argument) => flags.assemblerArguments.push(argument)],
  [/^-Wl,(.+)$/s, (flags, list) => list.split(",").map((argument) => addLinkerArgument(flags, argument))],
  [/^-Xlinker()$/, addLinkerArgument],
  [/^-(?:Xclang|Xclangas|mllvm)()$/, (flags, argument) => flags.compilerArguments.push(argument)],
  ...DEBUG_FLAGS,
  [/^-MM?D$/, (flags) => (flags.writesDepfile = true)],
  [/^-MF(.*)$/s, (flags, path) => (flags.depfile = path)],
  [/^-M[TQ](.*)$/s, (flags, target) => flags.depfileTargets.push(target)],
  [/^-w$/, (flags) => (flags.warn = false)],
  [/^-(?:Wno-unused-command-line-argument|Qunused-arguments)$/, (flags) => (flags.warnsOfUnusedFlags = false)],
  [/^-[DU](.*)$/s, (flags, name, argument) => flags.macroFlags.push(`${argument.slice(0, 2)}${name}`)],
  [/^-(?:O(?:.|fast)?|W[\w=+-]+|MP|shared|pipe|nogpu(?:lib|inc)|nostdlib)$/, ignoreFlag],
  [/^-f(?:PIC|pic|integrated-as|use-ld=lld|no-gpu-rdc)$/, ignoreFlag],
  [/^-f(?:no-)?(?:color-diagnostics|diagnostics-color(?:=\w+)?)$/, ignoreFlag],
  [/^--(?:rocm|hip|rocm-device-lib)-path=/, ignoreFlag],
  [/^-v$/, (flags) => (flags.isVerbose = true)],
  [/^--plugin(?:=|$)(.*)$/s, (flags, specifier) => flags.plugin.push(specifier)],
  [/^--version$/, (flags) => (flags.query = "version")],
  [/^-dumpmachine$/, (flags) => (flags.query = "triple")],
  [/^(?:--help|-h)$/, (flags) => (flags.query = "help")],
];

const ASSEMBLER_FLAGS: FlagTable = [
  [/^--?defsym(?:=|$)(.*)$/s, addDefinition],
  [/^-I(.*)$/s, (flags, directory) => flags.includeDirectory.push(directory)],
  [/^--fatal-warnings$/, (flags) => (flags.fatalWarnings = true)],
  [/^(?:--no-warn|-W)$/, (flags) => (flags.warn = false)],
  ...DEBUG_FLAGS,
];

const LINKER_FLAGS: FlagTable = [
  [/^--?build-id$/, (flags) => (flags.buildId = "sha1")],
  [/^--?build-id=(.+)$/, (flags, kind) => (flags.buildId = kind)],
  [/^--?(?:shared|no-undefined)$/, ignoreFlag],
  [
    /^-z(.*)$/,
    (_flags, keyword) =>
      keyword === "defs" || rejectArgument(`the linker flag ${quoteName(`-z ${keyword}`)} is not supported`),
  ],
];

const COMPILER_FLAGS: FlagTable = [
  [/^-target-feature()$/, (flags, feature) => flags.mattr.push(feature)],
  [/^--?amdhsa-code-object-version=(.+)$/, (flags, version) => (flags.amdhsaCodeObjectVersion = version)],
];

function applyArguments(flags: ClangFlags, args: readonly string[], table: FlagTable, description: string): void {
  for (let index = 0; index < args.length; index++) {
    const argument = args[index]!;
    const [pattern, applyFlag] =
      table.find(([candidate]) => candidate.test(argument)) ??
      rejectArgument(`the ${description} ${quoteName(argument)} is not supported`);
    const [, joinedValue] = pattern.exec(argument)!;
    const value = joinedValue === "" ? args[++index] : (joinedValue ?? "");
    applyFlag(flags, value ?? rejectArgument(`the ${description} ${quoteName(argument)} needs a value`), argument);
  }
}

/** Parses the arguments of `hsaco cc`. As in clang, the last value of a flag applies. */
export function parseClangFlags(args: readonly string[]): ClangFlags {
  const flags: ClangFlags = {
    inputs: [],
    mattr: [],
    includeDirectory: [],
    plugin: [],
    assemblerArguments: [],
    linkerArguments: [],
    compilerArguments: [],
    macroFlags: [],
    depfileTargets: [],
    warn: true,
    warnsOfUnusedFlags: true,
    dwarfVersion: "5",
  };
  applyArguments(flags, args, DRIVER_FLAGS, "flag");
  applyArguments(flags, flags.assemblerArguments, ASSEMBLER_FLAGS, "assembler flag");
  applyArguments(flags, flags.linkerArguments, LINKER_FLAGS, "linker flag");
  applyArguments(flags, flags.compilerArguments, COMPILER_FLAGS, "compiler flag");
  return flags;
}
