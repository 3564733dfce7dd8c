import {
  decodeSource,
  DiagnosticList,
  encodeUtf8,
  HsacoError,
  type CodeObject,
  type Diagnostic,
  type Host,
} from "@hsaco/core";
import { v2 } from "@hsaco/hsa-metadata-v2";
import { v3 } from "@hsaco/hsa-metadata-v3";
import { v4 } from "@hsaco/hsa-metadata-v4";
import { v5 } from "@hsaco/hsa-metadata-v5";
import { v6 } from "@hsaco/hsa-metadata-v6";
import { isaTable } from "@hsaco/isa-info";
import { descriptorCodec } from "@hsaco/kd-encoder";
import { runtimeMetadata } from "@hsaco/runtime-metadata";
import { assemble, type AssemblyOptions } from "../index.ts";

export interface TestOptions extends Omit<AssemblyOptions, "target"> {
  /** A target ID. Default: gfx900. With `null`, the source must name the target. */
  readonly target?: string | null;
  /** The contents of the files that the source can include, by path. */
  readonly files?: Readonly<Record<string, string>>;
}

interface TestResult {
  readonly object: CodeObject | undefined;
  readonly diagnostics: readonly Diagnostic[];
}

const createHost = (files: Readonly<Record<string, string>>): Host => ({
  resolve: (path, from) => from.replace(/[^/]*$/, "") + path,
  join: (directory, path) => `${directory}/${path}`,
  readFile: (path) => (Object.hasOwn(files, path) ? encodeUtf8(files[path]!) : undefined),
});

/** Assembles `content` as `k.s`. Errors in the source are returned, not thrown. */
export async function tryAssemble(content: string | Uint8Array, testOptions: TestOptions = {}): Promise<TestResult> {
  const { target = "gfx900", files = {}, ...options } = testOptions;
  const diagnostics = new DiagnosticList();
  try {
    const object = await assemble(decodeSource("k.s", content), {
      isa: isaTable,
      descriptors: descriptorCodec,
      versions: [v2, v3, v4, v5, v6, runtimeMetadata],
      options: { ...options, target: target === null ? undefined : isaTable.parseTarget(target) },
      host: createHost(files),
      diagnostics,
    });
    return { object, diagnostics: diagnostics.items };
  } catch (error) {
    if (!(error instanceof HsacoError)) throw error;
    return { object: undefined, diagnostics: error.diagnostics };
  }
}

export async function assembleObject(content: string | Uint8Array, testOptions?: TestOptions): Promise<CodeObject> {
  const { object, diagnostics } = await tryAssemble(content, testOptions);
  if (!object) throw new HsacoError(diagnostics);
  return object;
}

/** Returns the first section in hexadecimal, in groups of four bytes. */
export async function assembleToHex(content: string | Uint8Array, testOptions?: TestOptions): Promise<string> {
  const { bytes } = (await assembleObject(content, testOptions)).sections[0]!;
  return bytes.toHex().replace(/.{8}(?=.)/g, "$& ");
}

/** Returns one line for each diagnostic, and one for each of its notes. */
export async function collectMessages(content: string, testOptions?: TestOptions): Promise<string[]> {
  return (await tryAssemble(content, testOptions)).diagnostics
    .flatMap((diagnostic) => [diagnostic, ...(diagnostic.notes ?? [])])
    .map(
      ({ file, line, column, severity, message }) =>
        `${file ? `${file}:${line}:${column}: ` : ""}${severity}: ${message}`,
    );
}
