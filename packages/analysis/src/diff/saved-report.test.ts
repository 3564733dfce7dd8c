import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { bytesSource, encodeUtf8 } from "@hsaco/core";
import { readSavedReport } from "./saved-report.ts";

const directory = new URL("fixtures/", import.meta.url);
const fixtureNames = readdirSync(directory).filter((name) => name.startsWith("report-"));
const readFixture = (name: string) => readFileSync(new URL(name, directory), "utf8");
const parseReport = (text: string) => Array.fromAsync(readSavedReport(bytesSource(encodeUtf8(text), "a.json")));

test.each(fixtureNames)("%s stays readable, with every value that a diff compares", async (name) => {
  const [object] = await parseReport(readFixture(name));
  expect(object).toMatchObject({ target: "gfx942", codeObjectVersion: 5 });
  expect(object.kernels[0]).toMatchObject({
    name: "saxpy",
    vgprs: 3,
    lds: 0,
    kernargSize: 24,
    requiredWorkgroupSize: [256, 1, 1],
    args: [{ name: "y", offset: 0, size: 8 }, { name: "x" }, { name: "a" }, { name: "n", offset: 20, size: 4 }],
    descriptor: { kernargSize: 24 },
  });
  const { entryOffset: _entryOffset, ...savedValues } = JSON.parse(readFixture(name))[0].kernels[0];
  expect(object.kernels).toEqual([savedValues]);
});

test("a byte-order mark, CRLF, other indentation and keys of later releases change nothing", async () => {
  const text = readFixture(fixtureNames[0]);
  const indentedText = JSON.stringify(JSON.parse(text), undefined, 4);
  const editedText = `\uFEFF${indentedText.replaceAll("\n", "\r\n").replaceAll('"vgprs"', '"future":{},"vgprs"')}`;
  expect(await parseReport(editedText)).toEqual(await parseReport(text));
});

test.each([
  ["{}", "the report must be of type Array"],
  ['[{"kernels":[]}]', "[0].target is missing"],
  ['[{"target":"gfx900","kernels":[]},3]', "[1] must be of type Object, but is 3"],
  [
    '[{"target":"gfx900","kernels":[{"name":"k","vgprs":"3"}]}]',
    '[0].kernels[0].vgprs must be of type number, but is "3"',
  ],
  ['[{"target":"gfx900","kernels":[{"name":"k","lds":-1}]}]', "lds must be at least 0"],
  ['[\n{"target" 1}]', "a.json:2:11: error: this saved report is not JSON"],
])("%j is rejected", async (text, message) => {
  await expect(parseReport(text)).rejects.toThrow(message);
});
