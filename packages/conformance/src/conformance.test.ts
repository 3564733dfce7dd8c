import { describe, expect, test } from "vitest";
import type { Plugin, VersionPlugin } from "@hsaco/core";
import { BUILT_IN_PLUGINS, extendProcessor, extendVersion, v6 } from "@hsaco/preset";
import { pluginConformance, versionConformance } from "./conformance.ts";

describe.each(BUILT_IN_PLUGINS.filter((plugin) => plugin.kind === "version"))("version $name", (version) => {
  test.each(versionConformance(version))("$name", ({ run }) => expect(run()).resolves.toBeUndefined());
});

const validVersion = extendVersion(v6, { name: "7", abiVersion: 5 });
const { metadata } = validVersion;

test.each<[string, Partial<VersionPlugin>, string | RegExp]>([
  ["its header", { decodeTarget: () => undefined }, "finds no processor"],
  ["the reader", { recognizes: () => false }, "the version read"],
  [
    "its metadata is valid",
    { metadata: { ...metadata, validate: () => [{ kind: "bad-value", path: [], message: "wrong" }] } },
    "wrong",
  ],
  [
    "encoding",
    { metadata: { ...metadata, print: (document) => metadata.print({ ...document, extra: 1 }) } },
    "parses to another note",
  ],
  [
    "its metadata contains",
    {
      metadata: {
        ...metadata,
        kernels: (document) => metadata.kernels(document).map((kernel) => ({ ...kernel, args: [] })),
      },
    },
    "the list of arguments",
  ],
  ["the streamers", { identity: (target) => v6.identity(target) }, "asm output"],
  [
    "its descriptors have",
    {
      descriptor: {
        kind: "kernel-descriptor",
        extraFields: { level: { word: "reserved0", bit: 0, generate: () => 1 } },
      },
    },
    "a value that no directive sets",
  ],
  [
    "its descriptors enable",
    { descriptor: { kind: "kernel-descriptor", values: () => ({ userSgprPrivateSegmentSize: 1 }) } },
    /user SGPR/,
  ],
  [
    "only a kernel",
    {
      implicitInputs: { trace: {} },
      hiddenArguments: [{ valueKind: "hidden_none", offset: 0, size: 8, input: "trace", when: () => false }],
    },
    "uses trace does not receive it",
  ],
  [
    "its identity records",
    {
      identity: (target) => [
        ...validVersion.identity(target),
        {
          directive: ".level 1",
          note: { name: "AMD", type: 99, payload: Uint8Array.of(1) },
          createPayload: () => Uint8Array.of(2),
        },
      ],
    },
    "assembles to another payload",
  ],
])("the case that starts with '%s' detects an incorrect plugin", async (namePrefix, overrides, message) => {
  const conformanceCase = versionConformance({ ...validVersion, ...overrides }).find(({ name }) =>
    name.startsWith(namePrefix),
  )!;
  await expect(conformanceCase.run()).rejects.toThrow(message);
});

test("an argument that is not a version plugin is rejected", () => {
  expect(() => versionConformance("7" as never)).toThrow("must be a version plugin");
});

test.each<[Plugin, string]>([
  [extendProcessor("gfx942", { name: "gfx999", machine: 0x4c }), "both claim the machine number 0x4c"],
  [extendProcessor("gfx1100", { name: "gfx1199", machine: 0xf0, lds: { size: 2 ** 20, sizePerCU: 1024 } }), "LDS"],
  [{ kind: "pass", name: "p", before: "absent", run() {} }, 'unknown pass "absent"'],
  [
    { kind: "streamer", name: "absent", replaces: true, extensions: [], write: () => new Uint8Array() },
    "replaces an unknown",
  ],
])("pluginConformance detects incorrect plugin %#", async (plugin, message) => {
  await expect(pluginConformance(plugin)[0]!.run()).rejects.toThrow(message);
});
