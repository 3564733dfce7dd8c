import { ByteRange, type Host, HsacoError, type InputFile, type OptionSchema, validateOptions } from "@hsaco/core";
import type { Content, PatchOptions } from "@hsaco/patcher";
import { type BinaryInput, openInput } from "@hsaco/scanner";
import { build } from "./build.ts";
import { disassembleToBytes } from "./disassemble.ts";
import { pipelineFor } from "./setup.ts";
import { SETUP_OPTION_SCHEMA, type SetupOptions } from "./setup-options.ts";

export interface ReplaceOptions extends SetupOptions, PatchOptions {
  /** Resolves paths. The `hsaco` package defaults to the file system. */
  readonly host?: Host;
}

const REPLACE_OPTION_SCHEMA: OptionSchema<ReplaceOptions> = {
  ...SETUP_OPTION_SCHEMA,
  host: "object",
  index: "count",
  compress: "boolean",
  stripDebug: "boolean",
  force: "boolean",
  onWarning: "function",
};

/** Disassembles and builds `object`. Returns `undefined` if that is not possible. */
async function rebuildObject(
  object: Uint8Array,
  { plugins, services, container }: SetupOptions,
): Promise<Uint8Array | undefined> {
  const setup = { plugins, services, container };
  try {
    return await build(
      { name: "object.s", content: await disassembleToBytes(object, setup) },
      { ...setup, check: false },
    );
  } catch (error) {
    if (error instanceof HsacoError) return undefined;
    throw error;
  }
}

async function readWholeInput(input: BinaryInput, host: Host | undefined): Promise<InputFile> {
  const file = openInput(input, await host?.binaries?.());
  try {
    return { name: file.name, bytes: await new ByteRange(file).read() };
  } finally {
    file.close();
  }
}

/** Like `replaceCodeObject`, but passes the new file to `consume` in pieces, while `container` is open. */
export async function streamReplacedContainer<Result>(
  container: BinaryInput,
  object: BinaryInput,
  options: ReplaceOptions,
  consume: (content: Content) => Promise<Result>,
): Promise<Result> {
  validateOptions(options, REPLACE_OPTION_SCHEMA);
  const { patchContainer } = await import("@hsaco/patcher");
  const host = await options.host?.binaries?.();
  const replacement = await readWholeInput(object, options.host);
  const { isa, versions } = pipelineFor(options).services;
  const services = { isa, versions, codec: host?.codec, rebuild: (bytes: Uint8Array) => rebuildObject(bytes, options) };
  const file = openInput(container, host);
  try {
    return await consume(await patchContainer(new ByteRange(file), replacement, services, options));
  } finally {
    file.close();
  }
}

/** Returns the bytes of `container`, with the code object `object` in place of the one that it was made from. */
export async function replaceCodeObject(
  container: BinaryInput,
  object: BinaryInput,
  options: ReplaceOptions = {},
): Promise<Uint8Array<ArrayBuffer>> {
  return await streamReplacedContainer(container, object, options, (await import("@hsaco/patcher")).readContent);
}
