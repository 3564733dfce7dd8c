import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { manifestSchema } from "@hsaco/frontend-manifest";
import { abi, build, type BuildOptions, type Manifest, type ManifestKernel } from "@hsaco/preset";
import { extractCodeBlocks } from "@hsaco/testing/examples";

const manual = readFileSync(new URL("../../docs/manifest.md", import.meta.url), "utf8");
const examples = extractCodeBlocks(manual, "yaml");
const buildText = (content: string | Uint8Array, options?: BuildOptions) => build({ name: "k.yaml", content }, options);

describe("the manual", () => {
  test.each(examples)("example %# builds the same from YAML, JSON and an object", async (text) => {
    const expected = await buildText(text);
    expect(await build(parse(text))).toEqual(expected);
    expect(await build({ name: "k.JSON", content: JSON.stringify(parse(text), undefined, "\t") })).toEqual(expected);
  });

  test("names every key", () => {
    const collectKeys = (node: unknown): string[] => {
      if (typeof node !== "object" || !node) return [];
      const { entries = {}, wrapped, item, pipe = [], options = [] } = node as Record<string, never>;
      return [
        ...Object.keys(entries),
        ...[...Object.values(entries), wrapped, item, ...pipe, ...options].flatMap(collectKeys),
      ];
    };
    const documentedNames = new Set(manual.match(/`[^`\n]+`/g)!.flatMap((code) => code.split(/[^\w$]+/)));
    const keys = collectKeys(manifestSchema);
    expect(keys).toContain("denormals32");
    expect(keys.filter((key) => !documentedNames.has(key))).toEqual([]);
  });
});

test.each([
  ["CRLF", (text: string) => text.replaceAll("\n", "\r\n")],
  ["a byte-order mark", (text: string) => `\uFEFF${text}`],
  ["blank lines", (text: string) => `\n${text.replaceAll("\n", "\n  \n")}`],
  ["a Markdown fence", (text: string) => `\`\`\`yaml\n${text}\`\`\`\n`],
  ["no final newline", (text: string) => text.trimEnd()],
  ["tabs after colons", (text: string) => text.replaceAll(": ", ":\t")],
  ["upper case", (text: string) => text.replace(/gfx942|dispatch-ptr|s_endpgm/g, (word) => word.toUpperCase())],
])("%s changes nothing", async (_name, transform) => {
  expect(await buildText(transform(examples[0]!))).toEqual(await buildText(examples[0]!));
});

const BASE = `target: gfx1100
kernels:
  - name: k
    args: [{ name: a, type: int }]
    resources: { vgprs: 6, sgprs: 16 }
    code: { hex: 0000b0bf }
`;
const replaceInBase = (from: string, to: string) => BASE.replace(from, to);
const appendKey = (line: string) => `${BASE}    ${line}\n`;

test.each([
  [replaceInBase("gfx1100", "gfx1109"), /^k.yaml:1:9: error: unknown processor "gfx1109"; did you mean "gfx110\d"/],
  [replaceInBase("args", "arsg"), /^k.yaml:4:5: error: unknown key "arsg"; did you mean "args"/],
  [replaceInBase("args", "lds"), /^k.yaml:4:5: error: unknown key "lds"; it belongs under "resources"/],
  [replaceInBase("vgprs", "vgpr"), /^k.yaml:5:18: error: unknown key "vgpr"; did you mean "vgprs"/],
  [
    replaceInBase("vgprs: 6", "vgprs: 300"),
    /^k.yaml:5:25: error: kernel "k" needs 300 VGPRs, but gfx1100 can address 256/,
  ],
  [
    replaceInBase("vgprs: 6", "vgprs: -1"),
    /^k.yaml:5:25: error: vgprs must be a whole number from 0 to 4294967295, but is -1/,
  ],
  [replaceInBase("vgprs: 6", "vgprs: 0x100000006"), /^k.yaml:5:25: error: vgprs must be .*, but is 4294967302/],
  [replaceInBase("sgprs: 16", "sgprs: 200"), /^k.yaml:5:35: error: .*200 .*SGPRs/],
  [replaceInBase("16 }", "16, lds: 65537 }"), /^k.yaml:5:44: error: .*65537 .*LDS/],
  [replaceInBase("16 }", "16, agprs: 4 }"), /^k.yaml:5:46: error: .*AGPR/],
  [replaceInBase("gfx1100", "gfx900").replace("vgprs: 6", "vgprs: 200"), /^k.yaml:\d+:\d+: error: .*work-group/],
  [
    replaceInBase("    resources: { vgprs: 6, sgprs: 16 }\n", ""),
    /^k.yaml:3:5: error: "k" has machine code, so it needs "resources"/,
  ],
  [replaceInBase("    code: { hex: 0000b0bf }\n", ""), /^k.yaml:3:5: error: kernel "k" has no "code"/],
  [replaceInBase("0000b0bf", "0000b0"), /^k.yaml:6:5: error: .*has 3 bytes/],
  [replaceInBase("0000b0bf", "0xbfb00000"), /^k.yaml:6:18: error: hex takes bytes in file order/],
  [replaceInBase("type: int", "type: itn"), /^k.yaml:4:29: error: unknown type "itn"; did you mean "int"/],
  [replaceInBase("type: int", "size: 8, align: 3"), /^k.yaml:4:39: error: align must be a power of two/],
  [replaceInBase("type: int", "type: int, preload: true"), /^k.yaml:4:43: error: .*gfx1100 .*preload/],
  [
    replaceInBase("gfx1100", "gfx942").replace("type: int", "type: int16, preload: true"),
    /^k.yaml:4:45: error: .*user SGPRs/,
  ],
  [
    replaceInBase("gfx1100", "gfx942").replace("int }", "int }, { type: int, preload: true }"),
    /^k.yaml:4:58: error: .*leading/,
  ],
  [replaceInBase("- name: k", "- nmae: k"), /^k.yaml:3:5: error: the key "name" is missing/],
  [`${BASE}  - name: k\n`, /^k.yaml:7:11: error: duplicate name: there is already a kernel "k"/],
  [`${BASE}data: [{ name: k.kd, size: 4 }]`, /^k.yaml:7:16: error: symbol "k.kd" is defined twice/],
  [`${BASE}codeObjectVersion: 2`, /^k.yaml:7:20: error: .*gfx1100/],
  [`${BASE}codeObjectVersion: 9`, /^k.yaml:7:20: error: unknown code object version "9"/],
  [`${replaceInBase("gfx1100", "gfx11-generic")}codeObjectVersion: 5`, /^k.yaml:7:20: error: .*generic/],
  [
    appendKey("uses: [dispatch_ptr]"),
    /^k.yaml:7:12: error: uses\[0\]: unknown value "dispatch_ptr"; did you mean "dispatch-ptr"/,
  ],
  [appendKey("maxWorkgroupSize: 2048"), /^k.yaml:7:23: error: .*2048 work-items/],
  [appendKey("calls: [helper]"), /^k.yaml:7:13: error: unknown function "helper"/],
  [
    appendKey("relocations: [{ offset: 2, type: abs32, symbol: k }]"),
    /^k.yaml:7:29: error: this relocation ends at byte 6/,
  ],
  [appendKey("relocations: [{ offset: 0, type: rel32, symbol: kk }]"), /^k.yaml:7:53: error: unknown symbol "kk"/],
  [appendKey("descriptor: { floatRoundMode32: 4 }"), /^k.yaml:7:37: error: .*does not fit/],
  [
    replaceInBase("{ hex: 0000b0bf }", "\n      asm: >\n        s_nop 0 ; idle\n        s_endpgm"),
    /^k.yaml:9:9: error: .*"asm: \|"/,
  ],
  [
    '{ "target": "gfx900",\n  "kernels": [{ "name": "k", "code": { "asm": "s_nop 0\\ns_nope" } }] }',
    /^k.yaml:2:57: error: /,
  ],
  ["- a list", /^k.yaml:1:1: error: a manifest must be a map/],
  ["", /^k.yaml:1:1: error: .*empty/],
])("bad manifest %# has a located, specific error", async (text, message) => {
  await expect(buildText(text)).rejects.toThrow(message);
});

test("several mistakes are reported at once, and an object's are located by key path", async () => {
  const manifest = {
    target: "gfx900",
    kernels: [
      { name: "a", colour: 1 },
      { name: "b", args: "x" },
    ],
  };
  await expect(build(manifest as Manifest)).rejects.toMatchObject({
    diagnostics: [{ path: "kernels[0].colour" }, { path: "kernels[1].args" }],
  });
});

describe("options", () => {
  const versionedManifest = `${BASE}codeObjectVersion: 4\nrules: current\n`;

  test.each([{ target: "gfx1101" }, { codeObjectVersion: 5 }, { rules: "2023" as const }])(
    "%o contradicts machine code, but not a bare signature",
    async (options) => {
      await expect(buildText(versionedManifest, options)).rejects.toThrow("its machine code works only for that");
      expect(
        await abi({ name: "k.yaml", content: versionedManifest.replace(/ +code:.*\n/, "") }, options),
      ).toMatchObject(options);
    },
  );

  test("may supply what the manifest does not specify", async () => {
    const content = replaceInBase("gfx1100", "gfx90a:xnack+");
    const report = await abi({ name: "k.yaml", content }, { target: "gfx90a:sramecc-", codeObjectVersion: 4 });
    expect(report).toMatchObject({ target: "gfx90a:sramecc-:xnack+", codeObjectVersion: 4 });
  });
});

describe.each(["current", "2023", "2018"] as const)("under the %s rules, uses gives what it names", (rules) => {
  const formatInputs = async (codeObjectVersion: number, uses: ManifestKernel["uses"]) => {
    const kernel = { name: "k", uses, hiddenBytes: codeObjectVersion < 5 ? 56 : 256 };
    const [report] = (await abi({ target: "gfx900", codeObjectVersion, rules, kernels: [kernel] })).kernels;
    return [
      ...report!.registers.map((register) => register.name),
      ...report!.args.map((argument) => argument.valueKind),
    ].join();
  };

  test.each([2, 3, 4, 5, 6])("in v%d", async (version) => {
    const expectedNames = {
      "flat-scratch-init": "flat_scratch_init",
      "queue-ptr": "queue_ptr",
      "completion-action": "hidden_completion_action",
      "default-queue": "hidden_default_queue",
    } as const;
    for (const [input, name] of Object.entries(expectedNames)) {
      expect(await formatInputs(version, [input as keyof typeof expectedNames])).toContain(name);
      expect(await formatInputs(version, [])).not.toContain(name);
    }
  });
});
