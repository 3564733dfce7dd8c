import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, test } from "vitest";
import { DISTRIBUTION, REPOSITORY, runCli } from "@hsaco/testing/cli";
import { splitLines } from "../../packages/cli/src/split-lines.ts";

const example = join(REPOSITORY, "examples/saxpy.yaml");
const binary = runCli(["build", example, "-o", "-"]).bytes;

function sendLines(...lines) {
  const input = lines.map((line) => (typeof line === "string" ? line : JSON.stringify(line))).join("\r\n");
  const { status, stdout, stderr } = runCli(["serve"], { input });
  expect([status, stderr]).toEqual([0, ""]);
  return stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}

test("the replies hold the results of the commands, in order", () => {
  const input = { name: "<stdin>", base64: binary.toBase64() };
  const [built, checked, inspected] = sendLines(
    `\uFEFF${JSON.stringify({ id: 1, method: "build", input: example })}`,
    " ",
    { id: "two", method: "check", input, options: { strict: true } },
    { method: "inspect", input: [input], options: { args: true } },
  );
  expect(built).toEqual({ id: 1, ok: true, result: { base64: binary.toBase64() }, diagnostics: [] });
  expect(checked).toMatchObject({ id: "two", ok: true, result: { ok: true, findings: [] } });
  expect(inspected.result).toEqual(JSON.parse(runCli(["inspect", "-", "--json", "--args"], { input: binary }).stdout));
});

test("a bad request gets an error reply, and the next one is answered", () => {
  const cases = [
    ["{", "the request is not JSON"],
    ["[]", "must be a JSON object"],
    ['{"id":12345678901234567890}', '"id" must be'],
    [{ method: "biuld" }, 'did you mean "build"'],
    [{ method: "constructor" }, "unknown method"],
    [{ method: "build" }, 'each "input" must be'],
    [{ method: "build", inputs: [] }, 'did you mean "input"'],
    [{ method: "build", input: example, options: { targte: "gfx942" } }, 'did you mean "target"'],
    [{ method: "build", input: example, options: { pluginModules: ["x"] } }, "--plugin"],
    [{ method: "inspect", input: { base64: "?" } }, "Base64"],
    [{ method: "inspect", input: "absent.co" }, "absent.co"],
    [{ method: "build", input: { name: "k.s", content: "\nbad" }, options: { target: "gfx942" } }, "k.s:2:1: error"],
  ];
  const replies = sendLines(...cases.map(([request]) => request), { method: "build", input: example });
  expect(replies).toMatchObject([
    ...cases.map(([, message]) => ({ ok: false, message: expect.stringContaining(message) })),
    { ok: true },
  ]);
});

test("a warning is part of its reply", () => {
  const input = { target: "gfx942", kernels: [{ name: "k", code: { asm: '.warning "careful"\ns_endpgm' } }] };
  expect(sendLines({ method: "build", input })).toMatchObject([{ ok: true, diagnostics: [{ severity: "warning" }] }]);
});

test("a reply arrives while the input is still open", async () => {
  const server = spawn(process.execPath, [join(DISTRIBUTION, "cli.js"), "serve"]);
  server.stdin.write(`${JSON.stringify({ id: 7, method: "build", input: example })}\n`);
  const [line] = await once(createInterface(server.stdout), "line");
  expect(JSON.parse(line)).toMatchObject({ id: 7, ok: true });
  server.stdin.end();
  expect(await once(server, "exit")).toEqual([0, null]);
});

test("a line over the limit is dropped, wherever the chunks end", async () => {
  for (const size of [1, 2, 3, 7, 100]) {
    const chunks = "abcd\nabcde\n\nxy".match(new RegExp(`[^]{1,${size}}`, "g")).map((text) => Buffer.from(text));
    const lines = await Array.fromAsync(splitLines(ReadableStream.from(chunks), 4), (line) => line?.toString());
    expect(lines).toEqual(["abcd", undefined, "", "xy"]);
  }
});
