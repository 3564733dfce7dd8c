import { expect, test } from "vitest";
import { validateOptions } from "./options.ts";

const schema = { targets: "strings", definitions: "object", compress: ["boolean", "count"] } as const;

test.each([
  [{ target: "gfx942" }, 'unknown option "target"; did you mean "targets"?'],
  [{ defsym: {} }, 'unknown option "defsym"; did you mean "definitions"?'],
  [{ toString: 1 }, 'unknown option "toString"'],
  [{ targets: "gfx942" }, 'option "targets" must be a list of strings'],
  [{ compress: 1.5 }, 'option "compress" must be true or false or a non-negative integer'],
  ["gfx942", "options must be an object"],
  [null, "options must be an object"],
])("%j is rejected", (options, message) => {
  expect(() => validateOptions(options as never, schema as never)).toThrow(message);
});

test.each([undefined, {}, { targets: [], compress: 2 }, { compress: true, other: undefined }])(
  "%j is accepted",
  (options) => {
    expect(() => validateOptions(options as never, schema as never)).not.toThrow();
  },
);
