import { expect, test } from "vitest";
import { DiagnosticList, encodeUtf8, type Frontend } from "@hsaco/core";
import { createContainer } from "./container.ts";
import { ReadStage } from "./read-stage.ts";

/** Creates a front end whose result is its own name. It recognizes a file that starts with `marker`. */
function createFrontend(name: string, extensions: string[], marker?: string): Frontend {
  return {
    kind: "frontend",
    name,
    extensions,
    recognizes: (bytes) => bytes[0] === marker?.charCodeAt(0),
    read: async () => name,
  };
}

const FRONTENDS = [
  createFrontend("json", [".json"], "{"),
  createFrontend("report", [".report.json"]),
  createFrontend("asm", [".s"], "."),
];

function readFile(name: string, content: string, frontends = FRONTENDS) {
  const environment = { options: {}, host: undefined, diagnostics: new DiagnosticList() };
  return createContainer(frontends)
    .resolve(ReadStage)
    .read({ name, bytes: encodeUtf8(content) }, environment);
}

test.each([
  ["a.json", ".text", "json"],
  ["A.JSON", "x", "json"],
  ["a.report.json", "{", "report"],
  ["-", ".text", "asm"],
  ["a.txt", "{", "json"],
])("%s with the content %j is read by the %s front end", async (name, content, expected) => {
  expect(await readFile(name, content)).toBe(expected);
});

test("an unrecognized file is an error that lists the extensions", async () => {
  await expect(readFile("a.txt", "x")).rejects.toThrow(/^a\.txt: error: .*\.json, \.report\.json, \.s$/);
});

test("a front end can read another file, and its recorded errors are thrown", async () => {
  const includingFrontend = {
    ...createFrontend("including", [".list"]),
    read: ({ bytes }, context) => {
      if (bytes.length === 0) context.diagnostics.error("the list is empty");
      return context.read({ name: "included.s", bytes }, {});
    },
  };
  expect(await readFile("a.list", "x", [...FRONTENDS, includingFrontend])).toBe("asm");
  await expect(readFile("a.list", "", [...FRONTENDS, includingFrontend])).rejects.toThrow("the list is empty");
});
