import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { concatBytes } from "@hsaco/core";
import { writeBundle } from "@hsaco/offload-bundle";
import { build, type Manifest, type MemoryFile } from "@hsaco/preset";
import { parse } from "yaml";
import { REPOSITORY } from "@hsaco/testing/cli";
import { encodeLatin1, encodeLittleEndian } from "@hsaco/testing/containers";

const DIRECTORY = join(REPOSITORY, "tools/fuzz/samples");

export function readSample(name: string): string {
  return readFileSync(join(DIRECTORY, name), "utf8");
}

export function readSamples(extension: string): string[] {
  return readdirSync(DIRECTORY)
    .filter((name) => name.endsWith(extension))
    .sort()
    .map(readSample);
}

export const parseManifest = (text: string): Manifest => parse(text, { merge: true }) as Manifest;

export function assembleSample(name: string, emit: string): Promise<Uint8Array> {
  return build({ name, content: readSample(name) }, { emit, check: false });
}

/** Builds an object with a kernel `k`, a function, data and relocations. */
export function buildSampleObject(codeObjectVersion: number | string, emit = "relocatable"): Promise<Uint8Array> {
  const manifest = parseManifest(readSample("raw-code.yaml").replace("file: data.bin", "hex: '01'"));
  return build({ ...manifest, codeObjectVersion }, { emit, check: false });
}

export async function buildSecondObject(): Promise<MemoryFile> {
  const kernels = [{ name: "other", code: { asm: "s_endpgm" } }];
  return { name: "other.o", content: await build({ target: "gfx900", kernels }, { emit: "relocatable" }) };
}

export function createBundle(object: Uint8Array): Uint8Array {
  const host = { id: "host-x86_64-unknown-linux-gnu-", bytes: new Uint8Array() };
  return writeBundle([host, { id: "hipv4-amdgcn-amd-amdhsa--gfx900", bytes: object }], 8);
}

/** Encodes a zstd frame of one stored block, as in RFC 8878. */
function encodeZstdFrame(content: Uint8Array): Uint8Array {
  const blockHeader = encodeLittleEndian(4, (content.length << 3) | 1).subarray(0, 3);
  return concatBytes([
    encodeLatin1("\x28\xb5\x2f\xfd\xa0"),
    encodeLittleEndian(4, content.length),
    blockHeader,
    content,
  ]);
}

export const COMPRESSORS = { zlib: (content: Uint8Array) => deflateSync(content, { level: 1 }), zstd: encodeZstdFrame };

/** Creates a COFF object for x86-64 with one section, whose name is in the string table. */
export function createCoffObject(name: string, content: Uint8Array): Uint8Array {
  const headersSize = 60;
  const header = [encodeLittleEndian(2, 0x8664, 1), encodeLittleEndian(4, 0, headersSize + content.length, 0, 0)];
  const section = [
    encodeLatin1("/4".padEnd(8, "\0")),
    encodeLittleEndian(4, 0, 0, content.length, headersSize, 0, 0, 0, 0),
  ];
  return concatBytes([
    ...header,
    ...section,
    content,
    encodeLittleEndian(4, name.length + 5),
    encodeLatin1(`${name}\0`),
  ]);
}
