import { concatBytes, encodeNotes, LIMITS } from "@hsaco/core";
import { writeBundle } from "@hsaco/offload-bundle";
import { parseElfSample, replaceNotes } from "@hsaco/tools/fuzz/mutate-binary";
import { buildSampleObject } from "@hsaco/tools/fuzz/samples";
import { createArchive, createCompressedBundle, encodeLatin1, encodeLittleEndian } from "@hsaco/testing/containers";

/** A title, a generator of the input, and the limit whose value the error must contain or a pattern for the error. */
type LimitCase = readonly [string, () => string | Uint8Array, keyof typeof LIMITS | RegExp];

const generateLines = (count: number, line: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => `${line(index)}\n`).join("");
const nestBlocks = (head: string, depth: number, body: string): string =>
  `${`${head}\n`.repeat(depth)}${body}\n${".endr\n".repeat(depth)}`;
const repeatPastLimit = (body: string): string => nestBlocks(".rept 6000", 2, body);

const ASSEMBLY: readonly LimitCase[] = [
  ["large nested repeats", () => nestBlocks(".rept 100000", 3, "s_nop 0"), "expandedLines"],
  ["many small nested repeats", () => nestBlocks(".rept 2", 100, "v_mov_b32 v[0+0], 0"), "expandedLines"],
  ["deeply nested blocks", () => nestBlocks(".rept 1", 100_000, ""), "expandedLines"],
  ["repeated relocations", () => repeatPastLimit(".long elsewhere"), "expandedLines"],
  ["repeated labels", () => repeatPastLimit("1:"), "expandedLines"],
  ["a growing expression", () => `a = later\n${repeatPastLimit("a = a + 1")}`, "expandedLines"],
  ["conditionals that stay open", () => repeatPastLimit(".if 1"), "expandedLines"],
  ["repeated printing", () => repeatPastLimit('.print "x"'), "expandedLines"],
  ["repeated new sections", () => `.macro m\n.section s\\@\n.endm\n${repeatPastLimit("m")}`, "expandedLines"],
  [
    "a macro that calls itself twice",
    () => ".macro m n\n.if \\n\nm (\\n-1)\nm (\\n-1)\n.endif\n.endm\nm 60",
    "expandedLines",
  ],
  ["a macro that never ends", () => ".macro m\nm\n.endm\nm", "nesting"],
  ["an argument that doubles", () => ".macro m a\nm \\a\\a\n.endm\nm x", "expandedLineLength"],
  ["a file that includes itself", () => '.include "k.s"\n.include "k.s"', "nesting"],
  ["a huge fill", () => ".fill 1000000000000, 8, 1", "objectBytes"],
  ["a huge origin", () => ".org 0xffffffffff", "objectBytes"],
  [
    "huge alignments",
    () => generateLines(50, (index) => `.section s${index}, "a"\n.p2align 29\n.byte 1`),
    "objectBytes",
  ],
  ["deep parentheses", () => `.long ${"(".repeat(1e6)}1${")".repeat(1e6)}`, "nesting"],
  ["many subsections", () => generateLines(300, (index) => `.subsection ${index}`), "subsections"],
  ["sizes that never converge", () => "a: .fill b - a + 1, 1, 0\nb:", "assemblyPasses"],
  ["deep metadata", () => `.amdgpu_metadata\na: ${"[".repeat(1e6)}\n.end_amdgpu_metadata`, "nesting"],
];

const createMetadataManifest = (text: string): string => `kernels: []\nmetadata:\n${text}`;
const createAssemblyManifest = (count: number, asm: string): string =>
  `kernels:\n${generateLines(count, (index) => ` - { name: k${index}, code: { asm: ${JSON.stringify(asm)} } }`)}`;

const MANIFESTS: readonly LimitCase[] = [
  [
    "aliases that double",
    () =>
      createMetadataManifest(` a0: &a0 [1]\n${generateLines(60, (n) => ` a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`)}`),
    "aliasedValues",
  ],
  [
    "aliases of long text",
    () => createMetadataManifest(` a: &a ${"x".repeat(1e5)}\n b: [${"*a,".repeat(1e4)}]`),
    "aliasedValues",
  ],
  [
    "chained merges",
    () =>
      createMetadataManifest(
        ` a0: &a0 {}\n${generateLines(2000, (n) => ` a${n + 1}: &a${n + 1} { <<: *a${n}, k${n}: 1 }`)}`,
      ),
    "mergedKeys",
  ],
  [
    "a million wrong values",
    () => `kernels:\n - &k { name: k, args: [${"1,".repeat(1000)}] }\n${" - *k\n".repeat(1000)}`,
    "errors",
  ],
  ["deep lists", () => createMetadataManifest(` a: ${"[".repeat(1e6)}`), "nesting"],
  ["huge data", () => "kernels: []\ndata: [{ name: d, size: 4000000000, hex: '01' }]", "objectBytes"],
  ["a huge function", () => createAssemblyManifest(1, ".fill 10000000, 4, 0"), "functionBytes"],
  [
    "repeats in many functions",
    () => createAssemblyManifest(50, `.rept 100000\n.if 0\n${"x".repeat(3000)}\n.endif\n.endr\ns_endpgm`),
    "expandedLines",
  ],
];

const MODULES: readonly LimitCase[] = [
  ["a deep type", () => `%t = type ${"{".repeat(1e6)}`, "nesting"],
  ["a huge array", () => "@g = addrspace(1) constant [99999999999 x i64] zeroinitializer", "objectBytes"],
  ["a huge splat", () => "@g = addrspace(1) constant <1000000000 x i8> splat (i8 1)", "expandedScalars"],
  [
    "a huge attribute group",
    () => `attributes #0 = { ${generateLines(5000, (index) => `"a${index}"`)} }`,
    "groupAttributes",
  ],
];

const object = await buildSampleObject(5);

const createObjectWithNote = (hex: string): Uint8Array =>
  replaceNotes(parseElfSample(object), encodeNotes([{ name: "AMDGPU", type: 32, payload: Buffer.from(hex, "hex") }]));

function patchBytes(bytes: Uint8Array, offset: number, value: Uint8Array): Uint8Array {
  return concatBytes([bytes.subarray(0, offset), value, bytes.subarray(offset + value.length)]);
}

/** Creates a compressed bundle of zstd blocks that each expand to 128 KiB of zeros. */
function createZeroBundle(blocks: number): Uint8Array {
  const frame = Buffer.from(`28b52ffd0058${"02001000".repeat(blocks - 1)}03001000`, "hex");
  return createCompressedBundle(3, "zstd", frame, blocks * 2 ** 17);
}

function createOverlappingBundle(count: number): Uint8Array {
  const formatEntryId = (index: number): string => `hip-amdgcn-amd-amdhsa--gfx${1000 + index}`;
  const entries = Array.from({ length: count }, (_, index) => ({
    id: formatEntryId(index),
    bytes: index ? new Uint8Array() : object,
  }));
  const bytes = writeBundle(entries, 8);
  for (let index = 1; index < count; index++) bytes.copyWithin(32 + index * (24 + formatEntryId(0).length), 32, 48);
  return bytes;
}

const BINARIES: readonly LimitCase[] = [
  ["a huge msgpack count", () => createObjectWithNote("81a161ddffffffff"), /runs past the end/],
  ["deep msgpack", () => createObjectWithNote(`81a161${"91".repeat(1e6)}`), "nesting"],
  [
    "a long, deeply nested list",
    () => createObjectWithNote(`81a161${"91".repeat(190)}dd00100000${"00".repeat(2 ** 20)}`),
    "deepValues",
  ],
  ["a huge section count", () => patchBytes(object, 60, encodeLittleEndian(2, 0xfe00)), /runs past the end/],
  ["a bundle that holds 10 GB", () => createZeroBundle(80_000), "readBytes"],
  ["a bundle that holds 4 GB", () => createZeroBundle(30_000), "compressionRatio"],
  [
    "many bundles that hold 10 GB",
    () => concatBytes(Array<Uint8Array>(1000).fill(createZeroBundle(80))),
    "decompressedBytes",
  ],
  [
    "a huge entry count",
    () => patchBytes(createOverlappingBundle(1), 24, encodeLittleEndian(8, 2 ** 40)),
    "bundleEntries",
  ],
  [
    "a huge entry ID",
    () => patchBytes(createOverlappingBundle(1), 48, encodeLittleEndian(8, 2 ** 40)),
    "containerNameBytes",
  ],
  ["entries that share their bytes", () => createOverlappingBundle(100), "entryOverlap"],
  [
    "archives in archives",
    () => Array.from({ length: 100 }).reduce<Uint8Array>((k) => createArchive({ k }), encodeLatin1("x")),
    "containerNesting",
  ],
];

const BUILD = "build --target=gfx900 -o out.hsaco";

export const LIMIT_CASES = [
  { file: "k.s", command: BUILD, cases: ASSEMBLY },
  { file: "k.yaml", command: BUILD, cases: MANIFESTS },
  { file: "k.ll", command: BUILD, cases: MODULES },
  { file: "k.bin", command: "metadata", cases: BINARIES },
];
