import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { parse as parseYaml, stringify as toYaml } from "yaml";
import { abi, build, bundle, check, diff, disassemble, inspect, packKernarg, read, report } from "@hsaco/cli";
import type { BinaryInput, Manifest } from "@hsaco/cli";
import { getScratchPath } from "@hsaco/testing/scratch";
import { REPOSITORY, runCli } from "@hsaco/testing/cli";
import { createManifestWithNames, ODD_NAMES } from "@hsaco/tools/samples/odd-names";

const readSample = (path: string) => readFileSync(join(REPOSITORY, path), "utf8");

describe("a file gives the same result however it was saved", async () => {
  const saxpy = readSample("examples/saxpy.yaml");
  const object = await build({ name: "k.yaml", content: saxpy });
  const buildAndCheck = async (path: string) => {
    const { ok, objects } = await check(path, { target: "gfx942" });
    return [(await build(path, { target: "gfx942" })).toHex(), ok, objects.length];
  };
  const FILES = [
    ["a YAML manifest", "yaml", saxpy, buildAndCheck],
    ["a JSON manifest", "json", `${JSON.stringify(parseYaml(saxpy), undefined, 2)}\n`, buildAndCheck],
    ["assembly", "s", await disassemble(object), buildAndCheck],
    ["IR", "ll", readSample("e2e/pipelines/ir-inference/input.ll"), buildAndCheck],
    [
      "a saved report",
      "json",
      `${JSON.stringify(await inspect(object), undefined, 2)}\n`,
      (path: string) => diff(path, object),
    ],
  ] as const;

  const convertToCrlf = (text: string) => text.replaceAll("\n", "\r\n");
  const encodeUtf16 = (text: string) => Buffer.from(`\uFEFF${convertToCrlf(text)}`, "utf16le");
  const FILE_VARIANTS: Record<string, (text: string) => string | Uint8Array> = {
    CRLF: convertToCrlf,
    CR: (text) => text.replaceAll("\n", "\r"),
    "a BOM": (text) => `\uFEFF${text}`,
    "UTF-16LE": encodeUtf16,
    "UTF-16BE": (text) => encodeUtf16(text).swap16(),
    "tabs between words": (text) => text.replace(/(?<=[,:]) (?=[^\n"]*$)/gm, "\t"),
    "spaces at line ends": (text) => text.replaceAll("\n", " \t\n"),
    "blank lines": (text) => `\n\n${text.replaceAll("\n", "\n\n")}`,
    "no final newline": (text) => text.trimEnd(),
  };
  mkdirSync(getScratchPath("my files 核 é"));

  describe.each(FILES)("%s", (_kind, extension, text, processFile) => {
    test.each(Object.entries(FILE_VARIANTS))("with %s", async (_variant, transform) => {
      const expected = await processFile(getScratchPath(`clean.${extension}`, text));
      for (const name of [`größe (1).${extension.toUpperCase()}`, "no extension"])
        expect(await processFile(getScratchPath(`my files 核 é/${name}`, transform(text)))).toEqual(expected);
    });
  });

  test.each([
    ["k.yaml", saxpy.replace(/^ {2}/gm, "\t"), /^k.yaml:4:.*tab/],
    ["k.yaml", saxpy.replace("target: ", "target:\u00a0"), /k.yaml:2:8: error: this is a no-break space/],
    ["k.s", "s_mov_b32\u00a0s0, 1", "s_mov_b32\\u{a0}s0"],
    ["k.s", "s_nop 0\n\uFEFFs_endpgm", 'found "\\u{feff}"'],
    ["k.ll", Buffer.from("\n; größe", "latin1"), /^k.ll:2:5: .*not UTF-8/],
  ])("or else an error that shows the cause (%#)", async (name, content, message) => {
    await expect(build({ name, content }, { target: "gfx942" })).rejects.toThrow(message);
  });
});

describe("names survive a round trip", async () => {
  /** Each kernel's name, then that of its argument. */
  const EXPECTED = ODD_NAMES.map((name) => [name, name]);
  type Named = { name: string; args?: readonly { name?: string }[] | null };
  const getNames = (kernels: readonly Named[]) => kernels.map(({ name, args }) => [name, args?.[0]?.name]);
  const inspectNames = async (input: BinaryInput) => getNames((await inspect(input, { args: true }))[0]!.kernels);
  const rebuildNames = async (name: string, content: string | Uint8Array) =>
    inspectNames(await build({ name, content }));

  const BY_VERSION: Record<string, (manifest: Manifest) => Promise<unknown>> = {
    "a loadable object": async (manifest) => inspectNames(await build(manifest)),
    "an object that is linked later": async (manifest) =>
      rebuildNames("k.o", await build(manifest, { emit: "relocatable" })),
    assembly: async (manifest) => rebuildNames("k.s", await build(manifest, { emit: "asm" })),
    disassembly: async (manifest) => rebuildNames("k.s", await disassemble(await build(manifest))),
  };
  describe.each(["runtime-metadata", 2, 3, 4, 5, 6] as const)("in version %s", (version) => {
    test.each(Object.entries(BY_VERSION))("from %s", async (_format, roundTrip) => {
      expect(await roundTrip(createManifestWithNames(ODD_NAMES, version))).toEqual(EXPECTED);
    });
  });

  const manifest = createManifestWithNames(ODD_NAMES, 5);
  const file = getScratchPath("names.hsaco", await build(manifest));
  const runCommand = (...args: string[]) => {
    const { status, stdout, stderr } = runCli(args);
    expect([status, stderr]).toEqual([0, ""]);
    expect(stdout).not.toMatch(/[^\P{Cc}\t\n\r]|\p{Bidi_Control}/u);
    return stdout;
  };
  type Entry = { ".name": string; ".args": Entry[] };
  const getNoteNames = (note: { "amdhsa.kernels": Entry[] }) =>
    note["amdhsa.kernels"].map((kernel) => [kernel[".name"], kernel[".args"][0]![".name"]]);
  const stringTag = { tag: "!str", resolve: (text: string) => text };

  const BY_FORMAT: Record<string, () => unknown> = {
    "a YAML manifest": () => rebuildNames("k.yaml", toYaml(manifest)),
    "a JSON manifest": () => rebuildNames("k.json", JSON.stringify(manifest)),
    "a compressed bundle": async () => inspectNames(await bundle(file, { compress: true })),
    "inspect --json": () => getNames(JSON.parse(runCommand("inspect", file, "--json", "--args"))[0].kernels),
    "abi --json": () =>
      getNames(JSON.parse(runCommand("abi", getScratchPath("names.json", JSON.stringify(manifest)), "--json")).kernels),
    "metadata --json": () => getNoteNames(JSON.parse(runCommand("metadata", file, "--json"))[0].metadata),
    metadata: () =>
      getNoteNames(parseYaml(runCommand("metadata", file), { schema: "failsafe", customTags: [stringTag] })),
    "the report page": async () => {
      const data = /(?<=id="report-data">)[^<]*/.exec(await report(file))![0];
      const { name, args } = JSON.parse(String(gunzipSync(Buffer.from(data, "base64")))).kernels;
      return getNames(
        ODD_NAMES.map((_, row) => ({ name: name.values[name.codes[row]], args: args.values[args.codes[row]] })),
      );
    },
  };
  test.each(Object.entries(BY_FORMAT))("from %s", async (_format, roundTrip) => {
    expect(await roundTrip()).toEqual(EXPECTED);
  });

  const unescapeControls = (text: string) =>
    text.replace(/\\u\{(\w+)\}/g, (_, code) => String.fromCodePoint(parseInt(code, 16)));
  const emitText = async (emit: string) => String(Buffer.from(await build(manifest, { emit })));

  /** These formats turn names into identifiers or table cells, and keep only the kernel's exact name. */
  const KERNELS_ONLY: Record<string, () => unknown> = {
    CSV: () => {
      const rows = runCommand("inspect", file, "--csv").matchAll(/,gfx900,5,(?:"((?:[^"]|"")*)"|([^,]*))/g);
      return Array.from(rows, ([, quoted, unquoted]) =>
        unescapeControls(quoted?.replaceAll('""', '"') ?? unquoted!).replace(/^'(?=[-=+@])/, ""),
      );
    },
    "a C header": async () => {
      const literals = (await emitText("c-header")).match(/(?<=_NAME ").*(?="$)/gm)!;
      const unescapeOctal = (literal: string) =>
        literal.replace(/\\(\d{3})/g, (_, code) => String.fromCharCode(parseInt(code, 8)));
      return literals.map((literal) => String(Buffer.from(unescapeOctal(literal), "latin1")));
    },
    TypeScript: async () => {
      const layouts = await import(pathToFileURL(getScratchPath("names.ts", await emitText("typescript"))).href);
      return Object.values<{ name: string; args: object }>(layouts).flatMap(({ name, args }) =>
        Object.keys(args).map(() => name),
      );
    },
    "diff --json": () =>
      JSON.parse(runCommand("diff", file, getScratchPath("none.json", "[]"), "--json")).kernels.map(
        ({ name }: Named) => name,
      ),
  };
  test.each(Object.entries(KERNELS_ONLY))("from %s", async (_format, roundTrip) => {
    expect(await roundTrip()).toEqual(ODD_NAMES);
  });

  test("on a terminal, each on its own line", () => {
    const rows = runCommand("inspect", file).split("\n").slice(2, -1);
    expect(rows.map((row) => unescapeControls(row.split(/ hardware {4}/)[1]!))).toEqual(
      ODD_NAMES.map((name) => name.trimEnd()),
    );
  });

  test("as keys of kernel arguments, and as the kernel to disassemble", async () => {
    for (const kernel of (await abi(manifest)).kernels) {
      expect(
        packKernarg(kernel, { [kernel.name]: 2n ** 64n - 2n })
          .subarray(0, 8)
          .toHex(),
      ).toBe("feffffffffffffff");
      expect(await rebuildNames("k.s", await disassemble(file, { kernels: [kernel.name] }))).toEqual([
        [kernel.name, kernel.name],
      ]);
    }
  });

  test("as file names, which give plain ones", () => {
    mkdirSync(getScratchPath("odd"));
    const paths = ODD_NAMES.filter((name) => !/\/|^\.$/.test(name)).map((name) =>
      getScratchPath(`odd/${name}`, readFileSync(file)),
    );
    const entries: { file: string; output: string }[] = JSON.parse(
      runCommand("extract", ...paths, "-o", getScratchPath("plain"), "--json"),
    );
    expect(entries.map((entry) => existsSync(entry.output) && entry.file)).toEqual(paths);
    expect(readdirSync(getScratchPath("plain")).filter((name) => /^\w[\w.+-]*$/.test(name))).toHaveLength(paths.length);
  });
});

describe("64-bit values survive a round trip", async () => {
  const VALUES = [2n ** 53n + 1n, 2n ** 64n - 1n, -(2n ** 63n) + 1n];
  const ADDEND = 2n ** 63n - 3n;
  const json = `{ "target": "gfx900", "metadata": { "x.values": [${VALUES.join(", ")}] },
    "kernels": [{ "name": "k", "code": { "asm": "s_endpgm" } }],
    "data": [{ "name": "e", "extern": true, "visibility": "default" },
      { "name": "d", "size": 8, "relocations": [{ "offset": 0, "type": "abs64", "symbol": "e", "addend": ${ADDEND} }] }] }\n`;
  const object = await build({ name: "k.json", content: json }, { emit: "relocatable" });

  test.each([
    ["JSON", "k.json", async () => json],
    ["YAML", "k.yaml", async () => json.replaceAll('"', "")],
    ["an object", "k.o", async () => object],
    ["assembly", "k.s", () => build({ name: "k.json", content: json }, { emit: "asm" })],
    ["disassembly", "k.s", async () => disassemble(await build({ name: "k.o", content: object }))],
  ])("from %s", async (_format, name, content) => {
    const [rebuiltObject] = await read(await build({ name, content: await content() }, { emit: "relocatable" }));
    expect(rebuiltObject!.metadata?.["x.values"]).toEqual(VALUES);
    expect(rebuiltObject!.sections.flatMap(({ relocations }) => relocations.map(({ addend }) => addend))).toContain(
      ADDEND,
    );
  });

  test("from metadata, as YAML and as JSON", () => {
    const path = getScratchPath("values.o", object);
    expect(parseYaml(runCli(["metadata", path]).stdout, { intAsBigInt: true })["x.values"]).toEqual(VALUES);
    expect(JSON.parse(runCli(["metadata", path, "--json"]).stdout)[0].metadata["x.values"]).toEqual(VALUES.map(String));
  });
});
