import { HsacoError, type MetadataMap, type MetadataValue } from "@hsaco/core";
import { isMap, findItemShape, type Keys, type Version } from "@hsaco/hsa-metadata";
import { generateDocument } from "@hsaco/hsa-metadata/testing/metadata";
import { Random, TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { describe, expect, test } from "vitest";
import { assembleBlocks, readMetadataPayloads, REFERENCES, type Reference } from "./metadata/llvm.ts";

const [V2, V3, , , V6] = REFERENCES as [Reference, Reference, Reference, Reference, Reference];
const REJECTED = "rejected";

function assembleWithHsaco({ version: { metadata } }: Reference, text: string): string {
  try {
    return Buffer.from(metadata.encode(metadata.parse(text))).toString("latin1");
  } catch (error) {
    if (error instanceof HsacoError) return REJECTED;
    throw error;
  }
}

/** Runs llvm-mc once on all blocks that hsaco accepts, and separately on each other block. */
function expectSameAsLlvm(reference: Reference, texts: readonly string[]): void {
  const assembleWithLlvm = (blocks: readonly string[]): string[] | undefined => {
    const object = assembleBlocks(reference, blocks, "obj");
    return object && readMetadataPayloads(object, reference.version).map((payload) => payload.toString("latin1"));
  };
  const accepted = texts.filter((text) => assembleWithHsaco(reference, text) !== REJECTED);
  const batch = new Map(assembleWithLlvm(accepted)?.map((result, index) => [accepted[index]!, result]));
  const differences = texts
    .map((text) => ({
      text,
      actual: assembleWithHsaco(reference, text),
      expected: batch.get(text) ?? assembleWithLlvm([text])?.[0] ?? REJECTED,
    }))
    .filter((row) => row.actual !== row.expected);
  expect(differences).toEqual([]);
}

const LAYOUTS = [
  'x: { a:\n  - { b: 1}\n  - [2]\n  c: [3]\n  d: "e"\n  f: 4}',
  "x: { a:\n  - {b: 1}, c: 2}",
  "x: [[1] [2]]",
  "x: { a: 1\n  b: 2}",
  'x: {"a":1,"b":[!str 2, &c 3]}',
  "x: [a, *b]",
  "x: [1}",
  "x: {[1]: 2}",
  "x: !foo [1]",
  "x:",
  "x: ~",
  "x: null",
  "x: {a}",
  "x: {a: }",
  "x: [a: 1]",
  "x: [1,,2,]",
  "x:\n  - { a:\t1,\tb: 2}",
  "? x\n: 1",
  "x: &a 1",
  "x: &a 1\nz: *a",
  "x: |\n  a\n  b",
  "x: >\n  1\n  2",
  "x: |-\n  1",
  "x: 1\nx: 2",
  "x: {a: 1, a: 2}",
  "x: 1\r\nz: 2\r",
  "x:\t1",
  "x:\t[1]",
  "x:\n\t- 1",
  "x:\n\ta: [1]\n\tb: 2",
  "x:\n-\t1",
  "x:\n  a: [1,\n\t2]",
  "x: [1,\n2]",
  "x: [\n  1, # one\n]",
  "x:\n  a: {b: 1,\nc: 2}",
  "x:\n- 1\n-   2",
  "x:\n         a: 1",
  "x: 1\n z: 2",
  "x:\n    a: 1\n  b: 2",
  "x: a: b",
  "x: a ; b",
  "x: a // b",
  "x: a /* b */ c",
  "x: a # b",
  "  # c\nx: 1",
  "; c\n// d\nx: 1",
  'x: "a;b"',
  'x: "a//b" ; c',
  "x: [1] ; it is [one",
  "x: a[1",
  "x: a{b} c",
  "x: 1\n---\nz: 2",
  "x: [1",
  "x: @a",
  'x: "\\xe9\\u00e9\\N\\0\\e\\U0001F600"',
  'x: "\\q"',
  "x: {0x10: 1, -1: 2, n: 4, True: 5}",
  ...["!!str 1", "!!int 1", "!foo 1", "!int a", "!bool 1", "!bool Yes", "! 1", "!str", "!nil a"].map(
    (value) => `x: ${value}`,
  ),
  "x: [y, n, yes, No, on, OFF, true, True, false, FALSE]",
];

/** LLVM 16 writes every float as nil. */
const FLOATS = [
  "x: {1.5: !float 1, z: nan}",
  "x: [nan, -nan, +NAN, nan(5), -nan(0x123), nan(010), nan(zz), nan(0b1), nan(0xfffffffffffffffff)]",
  "x: [1.5, 1e3, 1., .5, inf, .inf, 0x1p3, -0, +1, 010, 08, 0b11, 0o7, 0X1f, 0O7, 1_0, -0x10, 1e-50, 0x, 0.1, 1e39]",
  `x: ["1", " 1", "1 ", "", 18446744073709551615, 18446744073709551616, -9223372036854775808, -9223372036854775809]`,
];

test.each([V3, V6])("$name blocks in unusual YAML read as in llvm-mc", (reference) => {
  const requiredKeys = "amdhsa.version: [1, 0]\namdhsa.kernels: []\n";
  expectSameAsLlvm(reference, [
    ...[...LAYOUTS, ...(reference.llvm === 22 ? FLOATS : [])].map((layout) => `---\n${requiredKeys}${layout}\n...\n`),
    "",
    "---\n...\n",
    "- 1\n",
    "text\n",
    requiredKeys,
    `\n\n${requiredKeys}\n`,
    `${requiredKeys}...\n]\n`,
    `%YAML 1.2\n---\n${requiredKeys}`,
    requiredKeys.replace(/^(?=.)/gm, "    "),
    `  ---\n${requiredKeys}`,
    "{ amdhsa.version: [1, 0],\namdhsa.kernels: [] }\n",
  ]);
});

test("v2 blocks in unusual YAML read as in llvm-mc", () => {
  const formatKernel = (rest: string): string => `Version: [1, 0]\nKernels:\n- { Name: k, SymbolName: s, ${rest} }\n`;
  expectSameAsLlvm(V2, [
    `  { Version: [ 1, 0 ],
        Kernels:
        - { Name: k, SymbolName: 'k@kd', Language: OpenCL C,
            Attrs:
              { ReqdWorkGroupSize: [ 64, 1, 1 ] }
            Args:
            - { Name: N  , Size: 4, Align: 4, ValueKind: ByValue, TypeName: 'int' , IsConst: true }
            - { Name: out, Size: 8, Align: 8, ValueKind: GlobalBuffer }
          }
      }\n`,
    "Version:\n- 1\n- 0x0\n",
    "Version:\n",
    "Version: ~\n",
    "Version: 1\n",
    "Version: [1]\nVersion: [2]\n",
    "Version: [1, 0]\nKernels:\nPrintf: null\n",
    "Version: [1, 0]\nPrintf: [1, on, ~]\n",
    "Kernels: []\n",
    ...[
      "Nmae: x",
      "Language: 12",
      "Language: ",
      "Language: !int 1",
      "Attrs: ",
      "Attrs: {}",
      "Attrs: ~",
      "CodeProps: ",
    ].map(formatKernel),
    ...[
      "DebugProps: { ReservedNumVGPRs: 4 }",
      "Args: [{ Size: 010, Align: 0b1, ValueKind: ByValue, IsConst: Yes }]",
    ].map(formatKernel),
  ]);
});

/** Formats a document in a random mix of the YAML styles of hand-written metadata. */
function printInRandomStyle(value: MetadataValue, random: Random, indent = "", isFlow = false): string {
  if (typeof value === "number" && random.nextBoolean(0.3)) return `0x${value.toString(16)}`;
  if (typeof value === "string")
    return /^[\w.]+$/.test(value) && random.nextBoolean(0.7) ? value : JSON.stringify(value);
  if (typeof value !== "object") return String(value);
  const entries: [string, MetadataValue][] = Array.isArray(value)
    ? value.map((item) => ["", item])
    : Object.entries(value as MetadataMap).map(([name, item]) => [`${name}:${random.pick([" ", "   ", "\t"])}`, item]);
  const generateLineEnd = (): string => random.pick(["", "", "", " ", " ; note", " // note", " # note", "\n"]);
  if (isFlow || entries.length === 0 || (indent !== "" && random.nextBoolean(0.3))) {
    const generateComma = (): string =>
      random.pick([", ", ",", `,${generateLineEnd()}\n${" ".repeat(random.nextInteger(0, 9))}`]);
    const items = entries.map(
      ([label, item], index) => (index ? generateComma() : "") + label + printInRandomStyle(item, random, indent, true),
    );
    return Array.isArray(value) ? `[${items.join("")}]` : `{ ${items.join("")} }`;
  }
  const itemIndent = indent + " ".repeat(random.nextInteger(1, 5));
  return entries
    .map(
      ([label, item]) =>
        `${generateLineEnd()}\n${indent}${label || "- "}${printInRandomStyle(item, random, itemIndent)}`,
    )
    .join("");
}

function simplifyStrings(value: MetadataValue): MetadataValue {
  if (Array.isArray(value)) return value.map(simplifyStrings);
  if (isMap(value))
    return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, simplifyStrings(item)]));
  return typeof value === "string" &&
    !/^[A-Za-z][\w +]{4,}$|^(?:pipe|init|fini|H[IC][PC]|[IUFiuf]\d+|Pipe)$/.test(value)
    ? "a;b"
    : value;
}

/** Returns copies of a small valid document, each with one key missing or of the wrong type. */
function createInvalidVariants(version: Version, random: Random): MetadataMap[] {
  const wrongValues: MetadataValue[] = ["text", 7, -1, 2 ** 32, true, [1, 2, 3, 4], {}];
  function createVariants(map: MetadataMap, keys: Keys): MetadataMap[] {
    return Object.entries(keys).flatMap(([name, { shape, required }]) => {
      const { [name]: value, ...rest } = map;
      const item = findItemShape(shape, version.keys);
      const nestedValues: MetadataValue[] = random.pickSubset(
        wrongValues,
        Math.min(1, TEST_SCALE / wrongValues.length),
      );
      if (shape.kind === "group") nestedValues.push(...createVariants(value as MetadataMap, shape.keys));
      if (item?.kind === "group")
        nestedValues.push(...createVariants((value as MetadataMap[])[0]!, item.keys).map((entry) => [entry]));
      return [...(required || value ? [rest] : []), ...nestedValues.map((other) => ({ ...rest, [name]: other }))];
    });
  }
  const maximalRandom = Object.assign(new Random(1), {
    nextBoolean: () => true,
    nextInteger: (min: number, max: number) => Math.min(Math.max(min, 1), max),
  });
  return createVariants(simplifyStrings(generateDocument(version, maximalRandom, 1)) as MetadataMap, version.keys.root);
}

describe.each([V2, V3, V6])("$name", (reference) => {
  const { version } = reference;

  test("documents in random styles read as in llvm-mc", () => {
    const random = new Random(TEST_SEED);
    const documents = random.generateList(40 * TEST_SCALE, 40 * TEST_SCALE, () =>
      simplifyStrings(generateDocument(version, random, 2)),
    );
    const texts = documents.map((document) => `---${printInRandomStyle(document, random)}\n...\n`);
    expect(texts.filter((text) => assembleWithHsaco(reference, text) !== REJECTED).length).toBeGreaterThan(
      texts.length / 2,
    );
    expectSameAsLlvm(reference, texts);
  });

  test("a missing or mistyped key is rejected exactly where llvm-mc rejects it", () => {
    const texts = createInvalidVariants(version, new Random(TEST_SEED)).map((document) =>
      version.metadata.print(document),
    );
    expect(new Set(texts.map((text) => assembleWithHsaco(reference, text) === REJECTED)).size).toBe(2);
    expectSameAsLlvm(reference, texts);
  });
});
