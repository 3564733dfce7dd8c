// Encoders for test containers. They follow the documentation of each format and use no code under test.

import { crc32, deflateRawSync, zstdCompressSync } from "node:zlib";
import { encode } from "@msgpack/msgpack";

export const encodeLatin1 = (text: string): Buffer => Buffer.from(text, "latin1");

export function encodeLittleEndian(size: 2 | 4 | 8, ...values: number[]): Buffer {
  return Buffer.concat(values.map((value) => Buffer.from(BigUint64Array.of(BigInt(value)).buffer, 0, size)));
}

const MACHINES = { host: 62, gpu: 224 };

/** Creates a relocatable ELF file with `sections`. */
export function createElfFile(
  machine: keyof typeof MACHINES,
  sections: Readonly<Record<string, Uint8Array>> = {},
): Buffer {
  const names = [".shstrtab", ...Object.keys(sections)];
  const contents = [encodeLatin1(`\0${names.join("\0")}\0`), ...Object.values(sections)];
  let [nameOffset, offset] = [1, 64];
  const headers = contents.map((content, index) => {
    const fields = [
      encodeLittleEndian(4, nameOffset, index ? 1 : 3),
      encodeLittleEndian(8, 0, 0, offset, content.length, 0, 1, 0),
    ];
    nameOffset += names[index]!.length + 1;
    offset += content.length;
    return Buffer.concat(fields);
  });
  return Buffer.concat([
    encodeLatin1("\x7fELF\x02\x01\x01".padEnd(16, "\0")),
    encodeLittleEndian(2, 1, MACHINES[machine], 1, 0),
    encodeLittleEndian(8, 0, 0, offset),
    encodeLittleEndian(2, 0, 0, 64, 0, 0, 64, headers.length + 1, 1),
    ...contents,
    Buffer.alloc(64),
    ...headers,
  ]);
}

/** Creates a GNU archive, with every name in its table of long names. */
export function createArchive(members: Readonly<Record<string, Uint8Array>>): Buffer {
  const encodeMember = (name: string, content: Uint8Array): Uint8Array[] => [
    encodeLatin1(`${name.padEnd(48)}${String(content.length).padEnd(10)}\`\n`),
    content,
    encodeLatin1("\n".repeat(content.length % 2)),
  ];
  let names = "";
  const parts = Object.entries(members).flatMap(([name, content]) => {
    const reference = `/${Buffer.byteLength(names)}`;
    names += `${name}/\n`;
    return encodeMember(reference, content);
  });
  return Buffer.concat([encodeLatin1("!<arch>\n"), ...encodeMember("//", Buffer.from(names)), ...parts]);
}

/** Creates an LLVM offload binary from OpenMP `images`, keyed by processor. Version 1 holds only one. */
export function createOffloadBinary(version: 1 | 2, images: Readonly<Record<string, Uint8Array>>): Buffer {
  const count = Object.keys(images).length;
  const tail: Uint8Array[] = [];
  let end = 32 + 40 * count;
  const appendBytes = (bytes: Uint8Array): number => {
    tail.push(bytes);
    return (end += bytes.length) - bytes.length;
  };
  const encodeStringPair = (key: string, value: string): Buffer =>
    encodeLittleEndian(
      8,
      appendBytes(encodeLatin1(`${key}\0`)),
      appendBytes(encodeLatin1(`${value}\0`)),
      ...(version === 2 ? [value.length] : []),
    );
  const entries = Object.entries(images).map(([processor, image]) => {
    const strings = appendBytes(
      Buffer.concat([encodeStringPair("arch", processor), encodeStringPair("triple", "amdgcn-amd-amdhsa")]),
    );
    return Buffer.concat([
      encodeLittleEndian(2, 1, 1, 0, 0),
      encodeLittleEndian(8, strings, 2, appendBytes(image), image.length),
    ]);
  });
  const header = [
    encodeLatin1("\x10\xff\x10\xad"),
    encodeLittleEndian(4, version),
    encodeLittleEndian(8, end, 32, version === 2 ? count : 40),
  ];
  return Buffer.concat([...header, ...entries, ...tail]);
}

const COMPRESSION_METHODS = ["zlib", "zstd"] as const;

/** Creates a compressed bundle with an all-zero hash, which readers do not check. */
export function createCompressedBundle(
  version: 1 | 2 | 3,
  method: (typeof COMPRESSION_METHODS)[number],
  stream: Uint8Array,
  contentSize: number,
): Uint8Array {
  const width = version === 3 ? 8 : 4;
  const sizes = version === 1 ? [contentSize] : [16 + 2 * width + stream.length, contentSize];
  const methodNumber = COMPRESSION_METHODS.indexOf(method);
  return Buffer.concat([
    encodeLatin1("CCOB"),
    encodeLittleEndian(2, version, methodNumber),
    encodeLittleEndian(width, ...sizes),
    new Uint8Array(8),
    stream,
  ]);
}

export interface ZipOptions {
  /** The method number. Only 8 and 93 compress the content. Default: 8. */
  readonly method?: number;
  readonly flags?: number;
  /** Puts every size and offset in zip64 records. */
  readonly isZip64?: boolean;
}

/** Creates a zip file with `members`. */
export function createZip(
  members: Readonly<Record<string, Uint8Array>>,
  { method = 8, flags = 0, isZip64 }: ZipOptions = {},
): Buffer {
  const narrow = (value: number): number => (isZip64 ? 0xffffffff : value);
  const records: Buffer[] = [];
  let offset = 0;
  const body = Object.entries(members).map(([text, content]) => {
    const name = Buffer.from(text);
    const data = method === 8 ? deflateRawSync(content) : method === 93 ? zstdCompressSync(content) : content;
    const extra = isZip64
      ? Buffer.concat([encodeLittleEndian(2, 1, 24), encodeLittleEndian(8, content.length, data.length, offset)])
      : Buffer.alloc(0);
    const commonFields = Buffer.concat([
      encodeLittleEndian(2, 45, flags, method, 0, 33),
      encodeLittleEndian(4, crc32(content), narrow(data.length), narrow(content.length)),
      encodeLittleEndian(2, name.length, extra.length),
    ]);
    const centralFields = [encodeLittleEndian(2, 0, 0, 0), encodeLittleEndian(4, 0, narrow(offset))];
    records.push(Buffer.concat([encodeLatin1("PK\x01\x02\x2d\x03"), commonFields, ...centralFields, name, extra]));
    const member = Buffer.concat([encodeLatin1("PK\x03\x04"), commonFields, name, extra, data]);
    offset += member.length;
    return member;
  });
  const [directory, count] = [Buffer.concat(records), records.length];
  const zip64Records = [
    encodeLatin1("PK\x06\x06"),
    encodeLittleEndian(8, 44),
    encodeLittleEndian(2, 45, 45),
    encodeLittleEndian(8, 0, count, count, directory.length, offset),
    encodeLatin1("PK\x06\x07\0\0\0\0"),
    encodeLittleEndian(8, offset + directory.length),
    encodeLittleEndian(4, 1),
  ];
  const endRecord = [
    encodeLatin1("PK\x05\x06"),
    encodeLittleEndian(2, 0, 0, count, count),
    encodeLittleEndian(4, narrow(directory.length), narrow(offset), 0).subarray(0, 10),
  ];
  return Buffer.concat([...body, directory, ...(isZip64 ? zip64Records : []), ...endRecord]);
}

/** Creates a kpack archive from `entries`, keyed by binary name and then by target ID. `overrides` are top-level keys. */
export function createKpack(
  entries: Readonly<Record<string, Readonly<Record<string, Uint8Array>>>>,
  scheme: "none" | "zstd-per-kernel" = "zstd-per-kernel",
  overrides: object = {},
): Buffer {
  const DATA_OFFSET = 64;
  const contents: Uint8Array[] = [];
  const createRecord = (content: Uint8Array): object => ({
    type: "hsaco",
    ordinal: contents.push(content) - 1,
    original_size: content.length,
  });
  const toc = Object.fromEntries(
    Object.entries(entries).map(([name, targets]) => [
      name,
      Object.fromEntries(Object.entries(targets).map(([target, content]) => [target, createRecord(content)])),
    ]),
  );
  const encodeFrame = (frame: Uint8Array): Uint8Array[] => [encodeLittleEndian(4, frame.length), frame];
  const data = Buffer.concat(
    scheme === "none"
      ? contents
      : [
          encodeLittleEndian(4, contents.length),
          ...contents.flatMap((content) => encodeFrame(zstdCompressSync(content))),
        ],
  );
  let end = DATA_OFFSET;
  const payloads =
    scheme === "none"
      ? { blobs: contents.map(({ length }) => ({ offset: (end += length) - length, size: length })) }
      : { zstd_offset: DATA_OFFSET, zstd_size: data.length };
  const header = [encodeLatin1("KPAK"), encodeLittleEndian(4, 1), encodeLittleEndian(8, DATA_OFFSET + data.length)];
  return Buffer.concat([
    Buffer.concat(header, DATA_OFFSET),
    data,
    encode({ format_version: 1, toc, compression_scheme: scheme, ...payloads, ...overrides }),
  ]);
}

/** Creates a library whose device code is in the kpack archives at `searchPaths`. */
export function createSplitLibrary(binaryName: string, ...searchPaths: string[]): Buffer {
  return createElfFile("host", {
    ".rocm_kpack_ref": encode({ kernel_name: binaryName, kpack_search_paths: searchPaths }),
  });
}
