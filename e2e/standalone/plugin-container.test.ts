import { describe, expect, test } from "vitest";
import { decodeUtf8, encodeUtf8 } from "@hsaco/core";
import { createContainer, WriteStage } from "@hsaco/pipeline";
import {
  abi,
  build,
  BUILT_IN_PLUGINS,
  check,
  container,
  DEFAULT_SERVICES,
  disassemble,
  extendProcessor,
  inspect,
  type Pass,
  type Plugin,
  type Streamer,
  TOKENS,
} from "@hsaco/preset";
import { container as rootContainer, Lifecycle } from "tsyringe";

const manifest = { target: "gfx942", kernels: [{ name: "k", code: { asm: "s_endpgm" } }] };

const createStreamer = (name: string): Streamer => ({
  kind: "streamer",
  name,
  extensions: [],
  write: () => encodeUtf8(name),
});

const matchError = (message: string) => ({ name: "HsacoError", message: expect.stringContaining(message) });

describe("a container", () => {
  test("adds the plugins of each ancestor to the built-in ones, whenever they are registered", async () => {
    const parent = container.createChildContainer();
    const child = parent.createChildContainer();
    child.register(TOKENS.streamer, { useFactory: () => createStreamer("second") });
    parent.register(TOKENS.streamer, { useValue: createStreamer("first") });
    const builtInNames = BUILT_IN_PLUGINS.filter(({ kind }) => kind === "streamer").map(({ name }) => name);
    expect(child.resolveAll(TOKENS.streamer).map(({ name }) => name)).toEqual([...builtInNames, "first", "second"]);
    expect(decodeUtf8(await build(manifest, { container: child, emit: "first" }))).toBe("first");
    await expect(build(manifest, { container: parent, emit: "second" })).rejects.toThrow("unknown output format");
    await expect(build(manifest, { emit: "first" })).rejects.toThrow("unknown output format");
  });

  test("resolves a stage that has the plugins of its parent", () => {
    const child = createContainer([createStreamer("first")]).createChildContainer();
    const writer = child.register(TOKENS.streamer, { useValue: createStreamer("second") }).resolve(WriteStage);
    expect(["first", "second"].map((name) => writer.getStreamer(name).name)).toEqual(["first", "second"]);
  });

  test("provides a class, a processor and a service to the functions that write and read", async () => {
    class CountingCheck {
      readonly kind = "check";
      readonly name = "counting";
      readonly rules = { counted: { severity: "warning", meaning: "", fix: "" } } as const;
      checkKernel({ reportFinding }: { reportFinding: (rule: string, violation: { message: string }) => void }) {
        reportFinding("counted", { message: this.name });
      }
    }
    const child = container.createChildContainer();
    child.register(TOKENS.check, { useClass: CountingCheck });
    child.registerInstance(TOKENS.processor, extendProcessor("gfx942", { name: "gfx999", machine: 0xf0 }));
    child.registerInstance(TOKENS.allocator, {
      allocate: (...args) => ({ ...DEFAULT_SERVICES.allocator.allocate(...args), freeUserSgprs: 99 }),
    });
    const options = { container: child };
    const bytes = await build({ ...manifest, target: "gfx999" }, options);
    expect(await inspect(bytes, { ...options, threads: 2 })).toMatchObject([{ target: "gfx999" }]);
    expect(await disassemble(bytes, options)).toContain("s_endpgm");
    expect((await check(bytes, options)).findings).toMatchObject([{ rule: "counted" }]);
    expect((await abi(manifest, options)).kernels[0]!.freeUserSgprs).toBe(99);
  });

  test.each([
    ["streamer", { kind: "streamer", name: "x" }, '"extensions" must be of type array'],
    ["streamer", createStreamer("asm"), 'both claim the name "asm"; to replace "asm"'],
    ["pass", createStreamer("x"), "registered under TOKENS.pass, not TOKENS.streamer"],
    ["allocator", {}, 'service "allocator": "allocate" must be of type function'],
  ] as const)("validates a late registration under TOKENS.%s", async (token, value, message) => {
    const child = container.createChildContainer().registerInstance<unknown>(TOKENS[token], value);
    await expect(build(manifest, { container: child })).rejects.toMatchObject(matchError(message));
    expect(() => child.resolve(WriteStage)).toThrow(message);
  });

  test("has a container-scoped plugin of its parent once", () => {
    const parent = createContainer([createStreamer("first")]).createChildContainer();
    class ScopedStreamer {
      readonly name = "scoped";
    }
    parent.register<unknown>(TOKENS.streamer, { useClass: ScopedStreamer }, { lifecycle: Lifecycle.ContainerScoped });
    const child = parent.createChildContainer().registerInstance(TOKENS.streamer, createStreamer("last"));
    for (const descendant of [child, child.createChildContainer()])
      expect(descendant.resolveAll(TOKENS.streamer).map(({ name }) => name)).toEqual(["first", "scoped", "last"]);
  });

  test("of the application provides the default services to its plugins", async () => {
    const own = rootContainer.createChildContainer().register(TOKENS.streamer, {
      useFactory: (source) => createStreamer(source.resolve(TOKENS.isa).parseTarget("fiji").processor.name),
    });
    expect(decodeUtf8(await build(manifest, { container: own, emit: "gfx803" }))).toBe("gfx803");
  });
});

test.each<[string, Plugin]>([
  ["has a cycle", { kind: "pass", name: "p", after: "propagate-resources", before: "infer-attributes", run() {} }],
  ["both claim the machine number", extendProcessor("gfx942", { name: "gfx999", machine: 0x4c })],
  ["must return a Module", { kind: "frontend", name: "f", extensions: [".f"], read: async () => undefined as never }],
])("the plugin error %j is an HsacoError", async (message, plugin) => {
  await expect(build({ name: "a.f", content: "" }, { plugins: [plugin] })).rejects.toMatchObject(matchError(message));
});

describe("a pass", () => {
  const setLds: Pass["run"] = ({ functions }) => {
    for (const fn of functions) fn.resources = { ...fn.resources!, lds: 1024 };
  };

  test("runs before resource propagation by default", async () => {
    const bytes = await build(manifest, { plugins: [{ kind: "pass", name: "lds", run: setLds }] });
    expect((await inspect(bytes))[0]!.kernels[0]!.lds).toBe(1024);
  });

  test.each<[Partial<Pass>, string]>([
    [{ after: "propagate-resources", run: setLds }, 'changes the "resources" of "k" after propagate-resources'],
    [{ async run() {} }, "passes must be synchronous"],
    [{ before: 1 as never }, '"before" must be the name of a pass'],
  ])("with mistake %# is rejected", async (members, message) => {
    await expect(build(manifest, { plugins: [{ kind: "pass", name: "p", run() {}, ...members }] })).rejects.toThrow(
      message,
    );
  });
});

test("a plugin with replaces takes the place of the built-in one", async () => {
  const plugins = [{ ...createStreamer("loadable"), replaces: true }];
  expect(decodeUtf8(await build(manifest, { plugins }))).toBe("loadable");
});

test.each<[() => Plugin, string]>([
  [() => extendProcessor("gfx942", { name: "gfx999" }), 'needs a "machine"'],
  [() => extendProcessor("gfx942", { name: "gfx999", machine: 256 }), "must be 1 to 255"],
  [() => extendProcessor("gfx942", { name: "GFX999", machine: 0xf0 }), "only lowercase letters"],
  [() => extendProcessor("gfx942", { name: "gfx999", aliases: ["fiji"], machine: 0xf0 }), 'both claim the name "fiji"'],
  [() => extendProcessor("gfx942", { name: "custom", machine: 0xf0 }), "must start with gfx"],
  [() => extendProcessor("gfx942", { name: "gfx942" }), 'set "replaces: true"'],
  [() => extendProcessor("gfx942", { name: "gfx999", machine: 0xf0, replaces: true }), "no processor has that name"],
  [
    () => extendProcessor("gfx942", { name: "gfx999", machine: 0xf0, lds: { sise: 1 } as never }),
    'did you mean "size"',
  ],
  [
    () => extendProcessor("gfx942", { name: "gfx999", machine: 0xf0, addedFeatures: ["agpr" as never] }),
    'did you mean "agprs"',
  ],
  [
    () => extendProcessor("gfx942", { name: "gfx999", machine: 0xf0, wavefrontSizes: [32, 64] }),
    "gfx942 has no instructions for wave32",
  ],
])("processor mistake %# is rejected", async (createPlugin, message) => {
  await expect((async () => build(manifest, { plugins: [createPlugin()] }))()).rejects.toThrow(message);
});
