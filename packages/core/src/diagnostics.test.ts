import { expect, test } from "vitest";
import { createDiagnostic, DiagnosticList, fail, formatDiagnostic, runWithLocation } from "./diagnostics.ts";
import { LIMITS } from "./limits.ts";
import { decodeSource } from "./source.ts";
import { formatUnknownName } from "./text.ts";

const source = { name: "a.s", text: "first\r\n\tsecond word\r\nlast" };

test("a text location shows its line, a caret and where it was expanded from", () => {
  const location = {
    source,
    offset: source.text.indexOf("word"),
    expandedFrom: { source, offset: source.text.indexOf("last") },
  };
  expect(formatDiagnostic(createDiagnostic("error", "bad", location))).toBe(
    ["a.s:2:9: error: bad", " second word", "        ^", "a.s:3:1: note: expanded from here", "last", "^"].join("\n"),
  );
});

test("binary and object input are located by byte offset and by key path", () => {
  expect(() => fail("bad", { file: "a.o", byteOffset: 64 })).toThrow("a.o: offset 0x40: error: bad");
  expect(() => fail("bad", { path: ["kernels", 0, "name"] })).toThrow("kernels[0].name: error: bad");
});

test("control characters in the input are escaped", () => {
  const controlSource = { name: "\x1b[2J", text: "\x1b]0;title\x07 \u202e" };
  const formatted = formatDiagnostic(createDiagnostic("error", "a\nb\x9b", { source: controlSource, offset: 0 }));
  expect(formatted.split("\n")).toHaveLength(3);
  expect(formatted.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
});

test("the innermost location takes precedence", () => {
  const failInside = () => runWithLocation({ path: ["inner"] }, () => fail("bad"));
  expect(() => runWithLocation({ path: ["outer"] }, failInside)).toThrow("inner: error: bad");
});

test("a run stops at the error limit, even inside an attempt", () => {
  const list = new DiagnosticList();
  const addErrorsForever = () => {
    for (;;) list.runAndRecord(undefined, () => list.error("bad"));
  };
  expect(addErrorsForever).toThrow(`stopping after ${LIMITS.errors} errors`);
  expect(list.items).toHaveLength(LIMITS.errors);
});

test("a misspelled name gets the nearest name, and an unrelated one the list of names", () => {
  expect(formatUnknownName("key", "TARGTE", ["kernels", "target"])).toBe(
    'unknown key "TARGTE"; did you mean "target"?',
  );
  expect(formatUnknownName("key", "zzz", ["kernels", "target"])).toBe(
    'unknown key "zzz"; expected one of kernels, target',
  );
});

test("a byte-order mark selects the encoding and is removed, and any other encoding is an error", () => {
  const encodeUtf16 = () => Buffer.from("\uFEFFé", "utf16le");
  for (const bytes of [Buffer.from("\uFEFFé"), encodeUtf16(), encodeUtf16().swap16()])
    expect(decodeSource("a", bytes).text).toBe("é");
  expect(() => decodeSource("a", Buffer.from("text", "utf16le"))).toThrow("not UTF-8");
  expect(() => decodeSource("a", Buffer.from("\n; é", "latin1"))).toThrow(/^a:2:3: .*not UTF-8/);
});

test("of a very long line, only the part around the location is kept, and the caret still points at it", () => {
  const source = { name: "k.json", text: `${"a".repeat(1e5)}!${"b".repeat(1e5)}\n` };
  const item = createDiagnostic("error", "here", { source, offset: 1e5 });
  expect(item.sourceLine).toHaveLength(LIMITS.quotedLineLength);
  const [heading, formatted, caret] = formatDiagnostic(item).split("\n");
  expect(heading).toBe("k.json:1:100001: error: here");
  expect(formatted![caret!.length - 1]).toBe("!");
});

test("takeWarnings removes the warnings with their rules, and keeps the errors", () => {
  const list = new DiagnosticList();
  list.warning("first", undefined, "ignored-input");
  list.error("second");
  list.warning("third");
  expect(list.takeWarnings()).toEqual([
    { severity: "warning", message: "first", rule: "ignored-input" },
    { severity: "warning", message: "third" },
  ]);
  expect([list.items, list.hasErrors]).toEqual([[{ severity: "error", message: "second" }], true]);
});
