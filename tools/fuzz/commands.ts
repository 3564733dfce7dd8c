// The API calls that the fuzzer runs on an input. Each returns the bytes that it produced, if any.

import { encodeUtf8, type Host, concatBytes } from "@hsaco/core";
import * as hsaco from "@hsaco/preset";
import { scanBinaries } from "@hsaco/preset/internal";
import { formatCsvRows } from "../../packages/cli/src/resource-csv.ts";
import { formatDetails, formatObjectHeading, formatResources } from "../../packages/cli/src/resource-table.ts";
import type { Random } from "@hsaco/testing/random";

export interface FuzzInput {
  readonly file: { readonly name: string; readonly content: Uint8Array };
  /** A valid relocatable object to link `file` with and to compare it with. */
  readonly secondObject: hsaco.MemoryFile;
  readonly random: Random;
}

export type Command = (input: FuzzInput) => Promise<unknown>;

export type InputGenerator = (random: Random) => Uint8Array;

export interface FuzzTarget {
  /** The file name of each input. */
  readonly file: string;
  /** Each input is passed to one of these commands, picked at random. */
  readonly commands: Readonly<Record<string, Command>>;
  readonly prepare: () => InputGenerator | Promise<InputGenerator>;
}

/** The files that a sample may refer to. No mutated path reaches the file system. */
const FILES = new Map([
  ["part.inc", ".macro part n=1\n.long \\n\n.endm\n"],
  ["code.s", "v_mov_b32 v1, 0\ns_setpc_b64 s[30:31]\n"],
  ["data.bin", "01234567"],
  ["k.ll", "define amdgpu_kernel void @k(ptr addrspace(1) %p, i32 %n) {\n  ret void\n}\n"],
]);

const host: Host = {
  resolve: (path) => path,
  join: (_directory, path) => path,
  readFile: (path) => (FILES.has(path) ? encodeUtf8(FILES.get(path)!) : undefined),
};

const TARGETS = ["gfx700", "gfx803", "gfx900", "gfx90a", "gfx950", "gfx1030", "gfx1100", "gfx1250", "gfx11-generic"];
const VERSIONS = [2, 3, 4, 5, 6, "runtime-metadata"];

function generateOptions(random: Random): hsaco.SourceOptions {
  const pickOrUndefined = <Value>(values: readonly Value[]): Value | undefined =>
    random.nextBoolean(0.08) ? random.pick(values) : undefined;
  return {
    host,
    target: pickOrUndefined(TARGETS),
    codeObjectVersion: pickOrUndefined(VERSIONS),
    rules: pickOrUndefined(["2018", "2023"] as const),
    infer: pickOrUndefined([false]),
  };
}

async function consumeItems(items: AsyncIterable<unknown>): Promise<void> {
  for await (const _ of items);
}

const runBuild: Command = ({ file, random }) => {
  const { name } = random.pick(hsaco.BUILT_IN_PLUGINS.filter(({ kind }) => kind === "streamer"));
  const emit = random.nextBoolean(0.4) ? "loadable" : name;
  return hsaco.build(file, { ...generateOptions(random), emit, check: random.nextBoolean(0.3) });
};

const runLink: Command = ({ file, secondObject, random }) =>
  hsaco.build(random.nextBoolean(0.5) ? [file, secondObject] : [secondObject, file], {
    host,
    emit: random.pick(["loadable", "relocatable"]),
    check: random.nextBoolean(0.2),
  });

const runCheck: Command = ({ file, random }) =>
  hsaco.check(file, { host, gpu: random.nextBoolean(0.2) ? "gfx900" : undefined });

export const runDiff: Command = async ({ file, secondObject }) =>
  void JSON.stringify(await hsaco.diff(secondObject, file));

const runInspect: Command = async ({ file, random }) => {
  const details = random.nextBoolean(0.7) && { args: true, descriptor: true, usedRegisters: random.nextBoolean(0.3) };
  if (random.nextBoolean(0.5)) return await consumeItems(scanBinaries(file, "inspect-json", { ...details }));
  return (await hsaco.inspect(file, { ...details })).map((object) => {
    const rows = object.kernels.map((kernel) => ({ kernel, object }));
    return [
      formatObjectHeading(object),
      formatResources(rows),
      rows.map(formatDetails),
      formatCsvRows(rows, { ...details }),
    ];
  });
};

const runDisassemble: Command = ({ file, random }) =>
  hsaco.disassembleToBytes(file, { kernels: random.nextBoolean(0.3) ? ["k"] : undefined });

const runMetadata: Command = ({ file, random }) =>
  consumeItems(hsaco.readMetadata(file, { yaml: random.nextBoolean(0.7) }));

const runReport: Command = ({ file }) => consumeItems(scanBinaries(file, "report", {}));

const HIDDEN_VALUES = { hidden_printf_buffer: 0, hidden_hostcall_buffer: 0 };

const packKernarg: Command = async ({ file }) => {
  for (const { kernels } of await hsaco.read(file)) {
    for (const kernel of kernels)
      hsaco.packKernarg(
        kernel,
        { p: 0x1000n, n: { i32: 1 } },
        { grid: [64], workgroupSize: [64], hidden: HIDDEN_VALUES },
      );
  }
};

const runExtract: Command = ({ file }) => consumeItems(hsaco.extract(file));
const runBundle: Command = ({ file }) => hsaco.bundle(file, { alignment: 8 });
const runAbi: Command = async ({ file, random }) => void JSON.stringify(await hsaco.abi(file, generateOptions(random)));
const runExplainAbi: Command = ({ file, random }) => hsaco.explainAbi(file, "k", generateOptions(random));

/** Builds IR that has bodies, through a manifest that gives each function some code. */
const supplyCode: Command = async ({ file }) => {
  const definedFunctions = (await hsaco.abi(file)).functions.filter(({ isDeclaration }) => !isDeclaration);
  const listManifestEntries = (isKernel: boolean): hsaco.ManifestKernel[] =>
    definedFunctions
      .filter(({ callingConvention }) => isKernel === (callingConvention === "kernel"))
      .map(({ name }) => ({ name, resources: { vgprs: 8, sgprs: 40 }, code: { hex: "000081bf" } }));
  const manifest = { ir: file.name, kernels: listManifestEntries(true), functions: listManifestEntries(false) };
  return await hsaco.build(manifest, { host: { ...host, readFile: () => file.content }, check: false });
};

export const CODE_COMMANDS = { check: runCheck, disassemble: runDisassemble, inspect: runInspect };
export const OBJECT_COMMANDS = {
  ...CODE_COMMANDS,
  build: runBuild,
  link: runLink,
  diff: runDiff,
  metadata: runMetadata,
  report: runReport,
  packKernarg,
};
/** Replaces the first code object of the file with a longer copy of itself. */
const runReplace: Command = async ({ file, random }) => {
  for await (const { bytes } of hsaco.extract(file, { onError: () => {} })) {
    const object = concatBytes([bytes, new Uint8Array(random.pick([0, 1, 8, 5000]))]);
    return await hsaco.replaceCodeObject(file, object, { index: 0, stripDebug: random.nextBoolean(0.2) });
  }
  return undefined;
};

export const CONTAINER_COMMANDS = {
  replace: runReplace,
  inspect: runInspect,
  extract: runExtract,
  bundle: runBundle,
  metadata: runMetadata,
  check: runCheck,
};
export const ASSEMBLY_COMMANDS = { build: runBuild, link: runLink, check: runCheck };
export const MODULE_COMMANDS = { ...ASSEMBLY_COMMANDS, abi: runAbi, explain: runExplainAbi };
export const IR_COMMANDS = { ...MODULE_COMMANDS, supplyCode };
