import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import { beforeAll, describe, expect, test } from "vitest";
import type { IsaTable, Plugin, RegisterAllocator } from "@hsaco/core";
import { abi, build, check, DEFAULT_SERVICES, extendVersion, inspect, v6 } from "@hsaco/preset";
import { getScratchPath } from "@hsaco/testing/scratch";
import { getCodeCaseSource } from "@hsaco/tools/samples/check-suite";
import { DISTRIBUTION, PLAIN_ENVIRONMENT, REPOSITORY, runCli } from "@hsaco/testing/cli";
import { extractCodeBlocks } from "@hsaco/testing/examples";

describe("the guide, followed in a project of its own", () => {
  const pluginPage = readFileSync(join(REPOSITORY, "docs/plugins.md"), "utf8");
  const [version, v8, versionTest, processor, pass, streamer, trapCheck, replacements] = extractCodeBlocks(
    pluginPage,
    "js",
  );
  const [manifest] = extractCodeBlocks(pluginPage, "yaml");
  const cwd = getScratchPath("guide");
  const runCommand = (line: string) => runCli(line.replace("npx hsaco ", "").split(" "), { cwd });

  beforeAll(() => {
    mkdirSync(join(cwd, "node_modules/hsaco"), { recursive: true });
    const files = {
      "node_modules/hsaco/package.json": '{ "type": "module", "exports": "./index.js" }',
      "node_modules/hsaco/index.js": `export * from "${pathToFileURL(join(DISTRIBUTION, "index.mjs")).href}";`,
      "v7.mjs": version,
      "v8.mjs": v8,
      "gfx999.mjs": processor,
      "reserve-lds.mjs": pass,
      "replacements.mjs": replacements,
      "v7.test.mjs": versionTest,
      "names.mjs": streamer,
      "no-traps.mjs": trapCheck,
      "trap.s": getCodeCaseSource("a trap at the end", false),
      "traced.yaml": manifest,
    };
    for (const [name, text] of Object.entries(files)) getScratchPath(`guide/${name}`, text);
  });

  test("adds v7 in under 50 lines", () => {
    const commands = extractCodeBlocks(pluginPage, "sh")[0]!;
    expect(`${version}${manifest}${commands}`.split("\n").length).toBeLessThan(50);
    const [buildResult, inspectResult, metadata] = commands.trim().split("\n").map(runCommand);
    expect(buildResult).toMatchObject({ status: 0, stderr: "" });
    expect(readFileSync(join(cwd, "traced.hsaco"))[8]).toBe(5);
    expect(inspectResult!.stdout).toMatch(/208 +8 +hidden_trace_buffer/);
    expect(inspectResult!.stdout).toMatch(/^\s*traced:? +1$/m);
    expect(metadata!.stdout).toMatch(/\.traced: +true/);
    expect(runCommand("build traced.yaml --plugin ./v7.mjs --emit asm -o -").stdout).toContain(".amdhsa_traced 1");
  });

  test("passes the conformance kit", () => {
    const { status, stdout } = spawnSync(process.execPath, ["--test", "--test-reporter=tap"], {
      cwd,
      encoding: "utf8",
    });
    expect(status, stdout).toBe(0);
    expect(stdout).toMatch(/^# pass [1-9]/m);
  });

  test("adds a user SGPR, a note and a larger descriptor, which assemble again", () => {
    const kernel = { name: "k", uses: ["trace-ptr"], code: { asm: "s_mov_b64 s[8:9], trace_ptr\ns_endpgm" } };
    getScratchPath("guide/v8.json", JSON.stringify({ target: "gfx942", codeObjectVersion: 8, kernels: [kernel] }));
    expect(runCommand("build v8.json --plugin ./v8.mjs -o v8.hsaco")).toMatchObject({ status: 0, stderr: "" });
    const { stdout } = runCommand("disassemble v8.hsaco --plugin ./v8.mjs");
    for (const line of [
      ".amdhsa_code_object_version 8",
      ".amd_trace_version 1",
      ".amdhsa_trace_slots 256",
      ".amdhsa_user_sgpr_trace_ptr 1",
      "s[8:9], s[0:1]",
    ])
      expect(stdout).toContain(line);
    getScratchPath("guide/v8.s", stdout);
    expect(runCommand("build v8.s --plugin ./v8.mjs -o rebuilt.hsaco")).toMatchObject({ status: 0, stderr: "" });
    expect(runCommand("disassemble rebuilt.hsaco --plugin ./v8.mjs").stdout).toBe(stdout);
  });

  test("adds a processor to every command, and a pass", () => {
    const kernel = { name: "k", resources: { lds: 100_000 }, code: { asm: "s_endpgm" } };
    getScratchPath("guide/gfx999.json", JSON.stringify({ target: "gfx999", kernels: [kernel] }));
    getScratchPath("guide/gfx999.s", "s_endpgm\n");
    const commands = {
      "build gfx999.json --plugin ./reserve-lds.mjs -o gfx999.co": "",
      "inspect gfx999.co gfx999.co --threads 2 --json": '"lds":101024',
      "check gfx999.co --strict --gpu gfx999": "",
      "disassemble gfx999.co": "s_endpgm",
      "diff gfx999.co gfx999.co": "",
      "report gfx999.co -o gfx999.html": "",
      "bundle gfx999.co -o gfx999.hipfb": "",
      "metadata gfx999.hipfb --target gfx999": "amdhsa--gfx999",
      "mc -mcpu=gfx999 -show-encoding gfx999.s": "[0x00,0x00,0x81,0xbf]",
      isa: "gfx999",
      "isa gfx999": "131072 bytes per work-group",
      "occupancy --target gfx999 --lds 100000": "LDS",
    };
    for (const [line, expectedText] of Object.entries(commands)) {
      const { status, stdout, stderr } = runCommand(`${line} --plugin ./gfx999.mjs`);
      expect({ line, status, stderr, stdout }).toMatchObject({
        status: 0,
        stderr: "",
        stdout: expect.stringContaining(expectedText),
      });
    }
  });

  test("embeds a plugin's processor in the report page, for its occupancy charts", () => {
    const [, base64] = /id="report-data">([^<]+)/.exec(readFileSync(join(cwd, "gfx999.html"), "utf8"))!;
    const { pluginProcessors } = JSON.parse(String(gunzipSync(Uint8Array.fromBase64(base64!))));
    expect(pluginProcessors).toMatchObject([
      { name: "gfx999", lds: { size: 131072 }, features: expect.arrayContaining(["agprs"]) },
    ]);
  });

  test("replaces a processor and a version", () => {
    const kernel = { name: "k", resources: { lds: 90_000 }, code: { asm: "s_endpgm" } };
    getScratchPath("guide/large.json", JSON.stringify({ target: "gfx942", codeObjectVersion: 6, kernels: [kernel] }));
    expect(runCommand("build large.json --emit asm -o -").stderr).toContain("can address 65536");
    expect(runCommand("build large.json --emit asm -o - --plugin ./replacements.mjs").stdout).toMatch(
      /example\.producer: +example/,
    );
  });

  test("adds a streamer", () => {
    expect(runCommand("build traced.yaml --plugin ./v7.mjs --plugin ./names.mjs -o kernels.txt").status).toBe(0);
    expect(readFileSync(join(cwd, "kernels.txt"), "utf8")).toBe("traced\n");
  });

  test("adds a check whose rule works with --strict, --allow, --json and --list-rules", () => {
    const flags = "--plugin ./no-traps.mjs --allow no-metadata";
    expect(runCommand(`build trap.s -o trap.co ${flags}`)).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/^trap\.s:7:1: warning: kernel "k" has a trap \(at \+0x0: s_trap 2\) \[trap\]/),
    });
    expect(runCommand(`build trap.s -o strict.co --strict ${flags}`).status).toBe(1);
    expect(runCommand(`check trap.co --strict ${flags},trap`).status).toBe(0);
    expect(runCommand("check trap.co --allow trap").status).toBe(2);
    const { status, stdout } = runCommand(`check trap.co --strict --json ${flags}`);
    const expected = { rule: "trap", severity: "warning", kernel: "k", found: null, fix: "build without assertions" };
    expect([status, JSON.parse(stdout)]).toMatchObject([1, { warnings: 1, findings: [expected] }]);
    expect(runCommand("check --list-rules --plugin ./no-traps.mjs").stdout).toMatch(/^trap +warning/m);
    expect(runCommand(`report trap.co -o report.html ${flags},trap`).status).toBe(0);
  });

  test("runs a check in worker threads", () => {
    // The main thread waits in its hook, so that the worker has time to start and takes some of the objects.
    const plugin = `import { isMainThread } from "node:worker_threads";
      export default { kind: "check", name: "thread", rules: { thread: { severity: "warning", meaning: "", fix: "" } },
        checkObject({ reportFinding }) {
          if (isMainThread) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 200);
          reportFinding("thread", { message: "was checked", found: isMainThread });
        } };`;
    getScratchPath("guide/thread.mjs", plugin);
    expect(runCommand("build trap.s -o thread.co").status).toBe(0);
    const files = Array.from({ length: 60 }, () => "thread.co").join(" ");
    const { stdout } = runCommand(`check ${files} --threads 2 --plugin ./thread.mjs --allow no-metadata --json`);
    const { findings } = JSON.parse(stdout);
    expect(findings).toHaveLength(60);
    expect(findings).toContainEqual(expect.objectContaining({ rule: "thread", found: false }));
  });

  test.each([
    ["--plugin ./absent.mjs", 'cannot load plugin "./absent.mjs"'],
    ["--plugin ./v7.mjs --plugin ./v7.mjs", 'both claim the name "7"'],
    ["--plugin hsaco", "has no default export"],
  ])("%s gets a clear error", (flags, message) => {
    const { status, stderr } = runCommand(`build traced.yaml -o a.o ${flags}`);
    expect([status, stderr.split("\n").length]).toEqual([1, 2]);
    expect(stderr).toContain(message);
  });
});

const kernels = [{ name: "k", resources: { vgprs: 1, sgprs: 1, lds: 100_000 }, code: { hex: "000081bf" } }];

describe("a replaced service", () => {
  test("adds a processor, for writing and for reading", async () => {
    const base = DEFAULT_SERVICES.isa.parseTarget("gfx900");
    const processor = {
      ...base.processor,
      name: "gfx999",
      machine: 0x7f,
      lds: { ...base.processor.lds, size: 2 ** 17 },
    };
    const isa: IsaTable = {
      processors: [...DEFAULT_SERVICES.isa.processors, processor],
      parseTarget: (id) => (id === "gfx999" ? { ...base, processor } : DEFAULT_SERVICES.isa.parseTarget(id)),
    };
    await expect(build({ target: "gfx900", kernels })).rejects.toThrow("LDS");
    const bytes = await build({ target: "gfx999", kernels }, { services: { isa } });
    expect(await inspect(bytes, { services: { isa } })).toMatchObject([
      { target: "gfx999", kernels: [{ lds: 100_000 }] },
    ]);
    await expect(build({ target: "gfx999", kernels })).rejects.toThrow("unknown processor");
    expect((await check(bytes, { services: { isa } })).findings).toEqual([]);
  });

  test("sets the initial registers", async () => {
    const allocator: RegisterAllocator = {
      allocate: (signature, context) => ({
        ...DEFAULT_SERVICES.allocator.allocate(signature, context),
        userSgprCount: 13,
      }),
    };
    const manifest = { target: "gfx950", kernels };
    expect((await abi(manifest, { services: { allocator } })).kernels[0]!.userSgprCount).toBe(13);
    const text = await build(manifest, { services: { allocator }, emit: "asm" });
    expect(Buffer.from(text).toString()).toContain(".amdhsa_user_sgpr_count 13");
  });
});

test.each([
  [null, 'whose "kind" is one of'],
  [{ kind: "streamr", name: "x" }, 'did you mean "streamer"'],
  [{ kind: "streamer" }, 'needs a "name"'],
  [{ kind: "streamer", name: "x", extensions: [] }, '"write" must be of type function, but is undefined'],
  [
    { kind: "streamer", name: "x", extensions: [".o"], write() {} },
    '"relocatable" and "x" both claim the file extension .o',
  ],
  [extendVersion(v6, { name: "7", abiVersion: 4 }), '"6" and "7" both claim ABI version byte 4'],
  [{ ...v6, name: "7", metadata: {} }, '"metadata.note" must be of type object'],
])("malformed or duplicate plugin %# is rejected", async (plugin, message) => {
  await expect(build({ target: "gfx950", kernels }, { plugins: [plugin as Plugin] })).rejects.toThrow(message);
});

test("importing the package keeps an application's Reflect polyfill", () => {
  const script = `const getMetadata = (Reflect.getMetadata = () => undefined);
    await import("${pathToFileURL(join(DISTRIBUTION, "index.mjs")).href}");
    console.log(Reflect.getMetadata === getMetadata, typeof Reflect.defineMetadata);`;
  const { stdout } = spawnSync(process.execPath, ["--input-type=module", "-e", script], {
    env: PLAIN_ENVIRONMENT,
    encoding: "utf8",
  });
  expect(stdout).toBe("true function\n");
});
