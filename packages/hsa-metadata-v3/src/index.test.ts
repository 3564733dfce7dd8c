import { HsacoError, LIMITS, type MetadataMap } from "@hsaco/core";
import {
  createAbiContext,
  createKernelFunction,
  createKernelPlan,
  generateDocument,
} from "@hsaco/hsa-metadata/testing/metadata";
import { Random, TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { expect, test } from "vitest";
import { v3, type V3Document } from "./index.ts";

const { metadata } = v3;

function createDocument(names: string[], printfFormats?: string[]): MetadataMap {
  const context = createAbiContext(v3, { printfFormats });
  return metadata.create(
    names.map((name) => createKernelPlan(createKernelFunction({ name }), context)),
    context,
  );
}

const getKernelNames = (document: MetadataMap) => metadata.kernels(document).map(({ name }) => name);

test("violations name their key's path", () => {
  const document = structuredClone(createDocument(["k"]));
  const kernel: MetadataMap = (document as unknown as V3Document)["amdhsa.kernels"][0] as unknown as MetadataMap;
  delete kernel[".symbol"];
  Object.assign(kernel, {
    ".sgpr_count": -1,
    ".vgpr_cuont": 1,
    ".args": [{ ".size": 8, ".offset": 0, ".value_kind": "hidden_heap_v1" }],
  });
  expect(metadata.validate(document).map(({ kind, message }) => `${kind}: ${message}`)).toEqual([
    expect.stringMatching(/^bad-value: amdhsa.kernels\[0\].args\[0\].value_kind has an unknown value "hidden_heap_v1"/),
    "bad-value: amdhsa.kernels[0].sgpr_count must be from 0 to 18446744073709551615, but is the integer -1",
    'unknown-key: amdhsa.kernels[0].vgpr_cuont is an unknown key; did you mean ".vgpr_count"?',
    "missing-key: amdhsa.kernels[0].symbol is required, but missing",
  ]);
});

test.each([
  ["amdhsa.version: [1, 0] ; comment\namdhsa.kernels:\n  - 5\n", "k.s:5:5: error: amdhsa.kernels[0] must be a map"],
  ["amdhsa.kernels: []\namdhsa.version: [1,\n  x]\n", "k.s:5:3: error: amdhsa.version[1] must be an integer"],
  ["\namdhsa.kernels: []\n", "k.s:4:1: error: amdhsa.version is required"],
  ["a:\n    b: 1\n  c: 2\n", "k.s:5:3: error: bad YAML"],
  ["a: !int b\n", 'k.s:3:9: error: "b" is not a valid !int'],
  [`a: ${"[".repeat(LIMITS.nesting)}${"]".repeat(LIMITS.nesting)}`, "nests more than"],
  [`a: ${"[".repeat(100_000)}`, "nests more than"],
])("parse error %# has a source location", (block, message) => {
  const prefix = ".text\n.amdgpu_metadata\n";
  const start = { source: { name: "k.s", text: prefix + block }, offset: prefix.length };
  expect(() => metadata.parse(block, start)).toThrow(HsacoError);
  expect(() => metadata.parse(block, start)).toThrow(message);
});

test("CRLF, a byte-order mark and a missing final newline change nothing", () => {
  const text = metadata.print(createDocument(["é"], ["1:0:a;b"]));
  expect(metadata.parse(`\ufeff${text.trimEnd().replaceAll("\n", "\r\n")}`)).toEqual(
    createDocument(["é"], ["1:0:a;b"]),
  );
});

test("names that LLVM 16 reads as booleans get a tag", () => {
  expect(metadata.print(createDocument(["on"]))).toContain(".name:           !str on\n");
});

test("merging concatenates kernels and deduplicates printf formats", () => {
  const merged = metadata.merge([
    createDocument(["a"], ["1:0:x"]),
    { ...createDocument(["b"], ["1:0:x", "2:0:y"]), extra: 1 },
  ]);
  expect(getKernelNames(merged)).toEqual(["a", "b"]);
  expect(merged).toMatchObject({ "amdhsa.printf": ["1:0:x", "2:0:y"], "amdhsa.version": [1, 0], extra: 1 });
  expect(getKernelNames(metadata.removeKernels(merged, new Set(["a"])))).toEqual(["b"]);
});

test("the view omits fields that are missing or mistyped", () => {
  const kernel = {
    ".symbol": "k.kd",
    ".vgpr_count": "many",
    ".sgpr_count": 4,
    ".reqd_workgroup_size": [1],
    ".args": [3, { ".size": 12, ".offset": 8 }],
  };
  expect(metadata.kernels({ "amdhsa.kernels": [null, kernel] })).toEqual([
    { name: "k", symbol: "k.kd", sgprs: 4, args: [{ size: 12, offset: 8, align: 4, valueKind: "by_value" }] },
  ]);
  expect(metadata.kernels({ "amdhsa.kernels": "none" })).toEqual([]);
});

test("a language that the assembler would reject is an error", () => {
  const context = createAbiContext(v3, { language: { name: "Fortran" } });
  expect(() => metadata.create([createKernelPlan(createKernelFunction(), context)], context)).toThrow(
    /language cannot be "Fortran"/,
  );
});

test("the keys are those of the specification", () => {
  const kernel = `name symbol language language_version args reqd_workgroup_size workgroup_size_hint vec_type_hint
    device_enqueue_symbol kernarg_segment_size group_segment_fixed_size private_segment_fixed_size kernarg_segment_align
    wavefront_size sgpr_count vgpr_count agpr_count max_flat_workgroup_size sgpr_spill_count vgpr_spill_count kind
    uses_dynamic_stack workgroup_processor_mode uniform_work_group_size`;
  const argument = `name type_name size offset value_kind value_type pointee_align address_space access actual_access
    is_const is_restrict is_volatile is_pipe`;
  const parseKeys = (names: string) => new Set(names.split(/\s+/).map((name) => `.${name}`));
  expect(new Set(Object.keys(v3.keys.kernel))).toEqual(parseKeys(kernel));
  expect(new Set(Object.keys(v3.keys.argument))).toEqual(parseKeys(argument));
});

test.each([
  [{ extra: "text" }, true],
  [{ extra: Uint8Array.of(1) }, false],
  [{ extra: 0.1 }, false],
  [{ "amdhsa.version": "1.0" }, false],
])("with %o, assemblesTo is %s", (extraKeys, expected) => {
  const document = { ...createDocument(["k"]), ...extraKeys };
  expect(metadata.assemblesTo(document, metadata.encode(document))).toBe(expected);
});

test("the kernel summary reader agrees with a full decode on random documents", () => {
  const random = new Random(TEST_SEED);
  // The fast path leaves integers of more than 32 bits to the library.
  const narrowValues = (_: string, value: unknown) =>
    typeof value === "bigint" || (typeof value === "number" && value >= 2 ** 32) ? 70_000 : value;
  for (let round = 0; round < 100 * TEST_SCALE; round++) {
    const payload = metadata.encode(
      JSON.parse(JSON.stringify({ ...generateDocument(v3, random, 3), extra: [{ a: 1.5 }] }, narrowValues)),
    );
    const expected = metadata
      .kernels(metadata.decode(payload))
      .map((kernel) => ({ ...kernel, args: [], runtimeHandle: undefined }));
    expect(
      metadata.readKernelSummaries!(payload)!.map((kernel) => ({
        ...kernel,
        symbol: kernel.symbol ?? `${kernel.name}.kd`,
      })),
    ).toEqual(expected);
  }
});

test("omitsKernels decodes everything but the kernel list", () => {
  const payload = metadata.encode(createDocument(["a", "b"]));
  expect(metadata.decode(payload, { omitsKernels: true })).toEqual({
    ...metadata.decode(payload),
    "amdhsa.kernels": [],
  });
});

test("the values that kernels share are frozen, and so is the version", () => {
  const document = metadata.decode(metadata.encode(createDocument(["a", "b"])), { sharesArguments: true });
  const [first, second] = metadata.kernels(document);
  expect(first!.args).toBe(second!.args);
  const sharedValues = [first!.args, first!.args[0], v3, v3.hiddenArguments, v3.keys.kernel[".name"], metadata.note];
  expect(sharedValues.map(Object.isFrozen)).not.toContain(false);
});

test.each<[() => unknown, string]>([
  [() => metadata.parse(new Uint8Array(1) as never), "text must be a string"],
  [() => metadata.decode("" as never), "payload must be a Uint8Array"],
  [() => metadata.kernels(null as never), "document must be a plain object"],
  [() => metadata.merge({} as never), "documents must be an array"],
  [() => metadata.print({}, "file" as never), "destination must be"],
])("impossible argument %# is rejected", (call, message) => expect(call).toThrow(message));
