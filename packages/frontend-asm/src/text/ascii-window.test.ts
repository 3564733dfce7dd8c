import { expect, test } from "vitest";
import { AsciiWindow } from "./ascii-window.ts";

test("each range has the codes of its characters, with DEL for those that are not ASCII", () => {
  const line = "s_nop 1 ; é\u0141😀\n";
  const expectedLine = "s_nop 1 ; \x7f\x7f\x7f\x7f\n";
  const source = { name: "a.s", text: line.repeat(10_000) };
  const otherSource = { name: "b.s", text: "s_endpgm" };
  const window = new AsciiWindow();
  const readRange = (...[rangeSource, start, end]: Parameters<AsciiWindow["coverRange"]>): string =>
    String.fromCharCode(...new Uint8Array(window.view.buffer, window.coverRange(rangeSource, start, end), end - start));
  const lines = new Set<string>();
  for (let start = 0; start < source.text.length; start += line.length)
    lines.add(readRange(source, start, start + line.length));
  expect([...lines]).toEqual([expectedLine]);
  expect(readRange(source, 2, 5)).toBe("nop");
  expect(readRange(otherSource, 2, 5)).toBe("end");
});
