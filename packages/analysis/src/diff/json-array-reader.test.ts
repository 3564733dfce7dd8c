import { expect, test } from "vitest";
import { bytesSource, encodeUtf8, HsacoError } from "@hsaco/core";
import { Random, TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { readJsonArray } from "./json-array-reader.ts";

const readAll = (text: string, chunkBytes?: number) =>
  Array.fromAsync(readJsonArray(bytesSource(encodeUtf8(text), "a.json"), chunkBytes));

const SAMPLE = JSON.stringify([{ a: ['],"\\', "β😀{"], b: {} }, [], "x,", 1.5, null], undefined, 1);

test("the result does not depend on where the chunks end", async () => {
  for (let chunkBytes = 1; chunkBytes < 20; chunkBytes++)
    expect(await readAll(SAMPLE, chunkBytes)).toEqual(JSON.parse(SAMPLE));
  expect(await readAll(" [ \n] ")).toEqual([]);
});

test("UTF-16 with a byte-order mark is read", async () => {
  const source = bytesSource(Buffer.from(`\uFEFF${SAMPLE}`, "utf16le"), "a.json");
  expect(await Array.fromAsync(readJsonArray(source, 7))).toEqual(JSON.parse(SAMPLE));
});

test("edited text is accepted exactly if JSON.parse reads it as an array", async () => {
  const random = new Random(TEST_SEED);
  for (let round = 0; round < 1000 * TEST_SCALE; round++) {
    const characters = Array.from(SAMPLE);
    characters.splice(
      random.nextInteger(0, characters.length),
      random.pick([0, 1, 1, 99]),
      random.pick([...Array.from('[]{},"\\ 1'), ""]),
    );
    const text = characters.join("");
    const expected = await Promise.try(JSON.parse, text).catch(() => undefined);
    const actual = readAll(text, random.nextInteger(1, 30));
    if (Array.isArray(expected)) expect(await actual).toEqual(expected);
    else await expect(actual, text).rejects.toThrow(HsacoError);
  }
});

test.each([
  ['[{},\n {},\n  {"a" 1}]', "a.json:3:8: error"],
  ['[{}, {"a" 1}]', "a.json:1:11: error"],
  ["[{},\n{}", "a.json:2:3: error: this saved report is not JSON: the file ends before the array is closed"],
  ["[]\n[]", "a.json:2:1: error: this saved report is not JSON: unexpected text after the array"],
])("the error for %j has its location", async (text, message) => {
  await expect(readAll(text)).rejects.toThrow(message);
});
