import { once } from "node:events";
import { existsSync } from "node:fs";
import { decodeUtf8, fail, type Host, type Plugin } from "@hsaco/core";
import { convertSystemError, FileWriter, loadPlugins, nodeHost, readDescriptor } from "@hsaco/host-node";
import { STANDARD_STREAM } from "./options.ts";
import { escapeMultilineText } from "./output.ts";

const STANDARD_INPUT_NAME = "<stdin>";

const writer = new FileWriter();
const readPaths = new Set<string>();

/** Prevents `writeOutput` from replacing the file at `path`. */
export const protectInput = (path: string): void => writer.protect(path);

function readStandardInput(): Uint8Array {
  writer.protect(0);
  try {
    return readDescriptor(0);
  } catch (error) {
    throw convertSystemError(STANDARD_INPUT_NAME, "read", error);
  }
}

/** Converts a command-line operand to an input of the API, reading standard input for `-`. */
export function toApiInput(path: string): string | { name: string; content: Uint8Array } {
  return path === STANDARD_STREAM ? { name: STANDARD_INPUT_NAME, content: readStandardInput() } : path;
}

export function loadPluginModules(specifiers: readonly string[]): Promise<Plugin[]> {
  specifiers.forEach(protectInput);
  for (const specifier of specifiers) if (existsSync(specifier)) readPaths.add(specifier);
  return loadPlugins(specifiers);
}

/** Returns the files that have been read through `host` or loaded as plugins, in order. */
export const listReadFiles = (): string[] => [...readPaths];

/** The file-system host. Each file that is read through it is protected from `writeOutput`. */
export const host: Host = {
  ...nodeHost,
  readFile(path) {
    const bytes = nodeHost.readFile(path);
    if (bytes && !readPaths.has(path)) {
      readPaths.add(path);
      protectInput(path);
    }
    return bytes;
  },
};

/** Escapes control characters, which assembly output can hold in symbol names. Rejects binary content. */
function escapeForTerminal(content: Uint8Array | string): string {
  const text = typeof content === "string" ? content : decodeUtf8(content);
  if (text.includes("\0")) fail("binary output is not written to a terminal; name a file with -o, or redirect it");
  return escapeMultilineText(text);
}

/** Writes `content` atomically to `path`, or to standard output if `path` is `-`. */
export async function writeOutput(path: string, content: Uint8Array | string): Promise<void> {
  if (path === STANDARD_STREAM) process.stdout.write(process.stdout.isTTY ? escapeForTerminal(content) : content);
  else await writer.write(path, content);
}

/** Writes the content of each path in `outputs`, after it has checked that none of them is bound to fail. */
export async function writeOutputs(outputs: ReadonlyMap<string, Uint8Array | string>): Promise<void> {
  for (const path of outputs.keys()) if (path !== STANDARD_STREAM) writer.validatePath(path);
  for (const [path, content] of outputs) await writeOutput(path, content);
}

/** Like `writeOutput`, for binary content of any size. `isExecutable` applies to a new file. */
export async function writeOutputChunks(
  path: string,
  chunks: readonly Uint8Array[] | AsyncIterable<Uint8Array>,
  isExecutable = false,
): Promise<void> {
  if (path !== STANDARD_STREAM) return await writer.write(path, chunks, isExecutable);
  for await (const chunk of chunks) {
    await writeOutput(path, chunk);
    if (process.stdout.writableNeedDrain) await once(process.stdout, "drain");
  }
}
