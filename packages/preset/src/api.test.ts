import { HsacoError } from "@hsaco/core";
import { describe, expect, test } from "vitest";
import * as api from "./index.ts";

const manifest: api.Manifest = {
  target: "gfx942",
  kernels: [{ name: "k", args: [{ name: "a", type: "int" }], code: { asm: "s_endpgm" } }],
};
const object = await api.build(manifest);

const CALLS: Record<string, (options: never) => Promise<unknown>> = {
  build: (options) => api.build(manifest, options),
  abi: (options) => api.abi(manifest, options),
  explainAbi: (options) => api.explainAbi(manifest, "k", options),
  check: (options) => api.check(object, options),
  inspect: (options) => api.inspect(object, options),
  read: (options) => api.read(object, options),
  diff: (options) => api.diff(object, object, options),
  disassemble: (options) => api.disassemble(object, options),
  bundle: (options) => api.bundle(object, options),
  disassembleEach: (options) => Array.fromAsync(api.disassembleEach(object, options)),
  readMetadata: (options) => Array.fromAsync(api.readMetadata(object, options)),
  extract: (options) => Array.fromAsync(api.extract(object, options)),
};

/** Overwrites or removes every value that can be reached from `value` and is not frozen. */
function corruptDeeply(value: unknown, visited = new Set<unknown>()) {
  if (typeof value !== "object" || value === null || visited.has(value)) return;
  visited.add(value);
  if (value instanceof Uint8Array) return void value.fill(0xff);
  const children = value instanceof Map || value instanceof Set ? [...value.values()] : Object.values(value);
  for (const child of children) corruptDeeply(child, visited);
  for (const key of Object.keys(value)) Reflect.set(value, key, "corrupt");
  if (Array.isArray(value)) Reflect.set(value, "length", 0);
}

describe.each(Object.entries(CALLS))("%s", (_, callFunction) => {
  const callWithOptions = (options: unknown) => callFunction(options as never).then(() => "accepted");

  test("rejects an unknown option, and suggests the right name", async () => {
    await expect(callWithOptions({ plugin: [] })).rejects.toThrow('unknown option "plugin"; did you mean "plugins"?');
  });

  test("rejects options of the wrong type", async () => {
    for (const options of ["gfx942", null, { plugins: "a.js" }])
      await expect(callWithOptions(options)).rejects.toThrow(HsacoError);
  });
});

test("editing results does not change later results", async () => {
  const collectResults = async () => {
    const bytes = await api.build(manifest);
    const target = api.parseTarget("gfx1100");
    return [
      await api.inspect(bytes.slice(), { args: true, descriptor: true }),
      await api.abi(manifest),
      await api.check(bytes.slice()),
      await api.check({ ...manifest, kernels: [{ name: "k", code: { asm: "s_nop 0" } }] }),
      await Array.fromAsync(api.readMetadata(bytes.slice())),
      api.describeProcessor(target.processor),
      api.occupancy(target.processor, api.executionMode(target.processor), { vgprs: 130 }),
      await api.build({ ...manifest, target: "gfx1100" }),
      await api.disassemble(bytes),
      bytes,
    ];
  };
  const firstResults = await collectResults();
  const expected = structuredClone(firstResults);
  corruptDeeply([firstResults, api.parseTarget("gfx942"), api.PROCESSORS, api.CHECK_RULES]);
  for (const { version, target, metadata, kernels } of await api.read(object.slice()))
    corruptDeeply([version, target, metadata, kernels.map((kernel) => kernel.metadata)]);
  expect(await collectResults()).toEqual(expected);
});

test("a path needs a host", async () => {
  await expect(api.build("k.yaml")).rejects.toThrow('cannot read "k.yaml" without the "host" option');
  await expect(api.inspect("k.hsaco")).rejects.toThrow('cannot read "k.hsaco" without the "host" option');
});

test("the built-in pipeline is created once, and one with plugins is separate", () => {
  const streamer: api.Streamer = { kind: "streamer", name: "empty", extensions: [], write: () => new Uint8Array() };
  expect(api.pipelineFor()).toBe(api.pipelineFor({}));
  expect(api.pipelineFor({ plugins: [streamer] })).not.toBe(api.pipelineFor());
});

test("a file in memory needs text or bytes as its content", async () => {
  for (const readInput of [api.build, api.inspect, api.check])
    await expect(readInput({ name: "k.s", content: 5 } as never)).rejects.toThrow('the "content" of "k.s" must be');
});
