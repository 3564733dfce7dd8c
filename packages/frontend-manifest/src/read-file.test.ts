import { LIMITS } from "@hsaco/core";
import { Random, TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { parseManifestText } from "./read-file.ts";
import { unwrapScalar } from "./scalars.ts";
import { KEY_ITSELF } from "./validate.ts";

const parseValue = (text: string, name = "test.yaml") => parseManifestText({ name, text }).value;

describe("YAML", () => {
  test.each([
    ["12", 12],
    ["0x10", 16],
    ["-0x10", -16],
    ["0b11", 3],
    ["1e3", 1000],
    ["0007", 7],
    ["18446744073709551615", 2n ** 64n - 1n],
    ["True", true],
    ["on", "on"],
    ["n", "n"],
    [".inf", ".inf"],
  ])("%s has its value and keeps its source text", (sourceText, expected) => {
    const [scalar] = parseValue(`[${sourceText}]`) as unknown[];
    expect(unwrapScalar(scalar)).toBe(expected);
    expect(String(scalar)).toBe(sourceText);
  });

  test.each([
    ["x:\n  - {\ta:\t'b,\tc',\td: e\tf\t}\n  - |\n    [\t\n", { x: [{ a: "b,\tc", d: "e\tf" }, "[\t\n"] }],
    [
      "- &base { a: 1, b: 2 }\n- { <<: *base, b: 3 }",
      [
        { a: 1, b: 2 },
        { a: 1, b: 3 },
      ],
    ],
    ["b: 3\n<<: [{ a: 1, b: 2 }, { a: 4, c: 5 }]", { a: 1, b: 3, c: 5 }],
    ['"<<": { a: 1 }', { "<<": { a: 1 } }],
    ["[&a 1, *a, &a 2, *a]", [1, 1, 2, 2]],
    ["a: !!str 1\nb:\nc: ~", { a: "1", b: null, c: null }],
    ["-\ta: 1\r- b: 2\n", [{ a: 1 }, { b: 2 }]],
    ["%YAML 1.1\n---\na: on\n...\n", { a: "on" }],
    ["```yaml\na: 1\n```\n", { a: 1 }],
    ["~~~\r\na: 1\r\n~~~", { a: 1 }],
    ["{ a: s_nop 0 // idle }", { a: "s_nop 0 // idle" }],
  ])("%j is parsed", (text, expected) => expect(parseValue(text)).toEqual(expected));

  test("__proto__ is an ordinary key", () => {
    expect(Object.keys(parseValue("<<: { __proto__: { a: 1 } }") as object)).toEqual(["__proto__"]);
  });

  const createAliasLevel = (_: unknown, level: number) =>
    `- &a${level} [${level ? `*a${level - 1}, *a${level - 1}` : 1}]`;
  const THOUSAND_KEYS = Array.from({ length: 1000 }, (_, index) => `k${index}: 1`).join(", ");

  test.each([
    ["a duplicate key", "a: 1\na: 2", /test.yaml:2:1: error: duplicate key "a"/],
    ["a duplicate of a merged key", "<<: { a: 1 }\na: 1\na: 2", /test.yaml:3:1: error: duplicate key "a"/],
    ["a tab as indentation", "a:\n\tb: 1", /test.yaml:2:\d+: error: tab/],
    ["deep flow nesting", "[".repeat(100_000), /nesting limit/],
    ["deep block nesting", "- ".repeat(100_000), /nesting limit/],
    ["an alias inside its anchor", "&a [*a]", /1:5: error: the alias "\*a" is inside its own anchor/],
    ["an alias with no anchor", "[*a]", /1:2: error: .*no preceding anchor/],
    ["exponential aliases", Array.from({ length: 40 }, createAliasLevel).join("\n"), /aliases expand past the limit/],
    ["too many merged keys", `- &a { ${THOUSAND_KEYS} }\n${"- <<: *a\n".repeat(1001)}`, /limit of 1000000 keys/],
    ["a merge of a scalar", "<<: 1", /1:5: error: the value of "<<" must be a map/],
    ["an unknown tag", "a: !include b", /the tag "!include"/],
    ["a second document", "a: 1\n---\nb: 2", /2:1: error: .*single YAML document/],
    ["a no-break space after a colon", "# \u00a0\na:\u00a01\nb: 2", /2:3: error: this is a no-break space \(U\+00A0\)/],
    ["a no-break space as indentation", "a:\n  b: 1\n\u00a0 - c\nd: 2", /3:1: error: this is a no-break space/],
    ["a fence after prose", "Try this:\n```yaml\na: 1\n```", /2:1: error: this is a Markdown code fence/],
    ["an unclosed fence", "```yaml\na: 1", /1:1: error: this is a Markdown code fence/],
    ["a C comment", "// note\na: 1", /1:1: error: a YAML comment starts with "#"/],
  ])("%s is rejected", (_name, text, message) => expect(() => parseValue(text)).toThrow(message));

  test("a key is located through a chain of merges that is deeper than the call stack", () => {
    const chain = Array.from({ length: 12_000 }, (_, index) => `- &a${index + 1} { <<: *a${index} }\n`).join("");
    const text = `chain:\n- &a0 { name: x }\n${chain}kernels:\n${"- *a12000\n".repeat(2000)}`;
    expect(parseManifestText({ name: "test.yaml", text }).getOffset(["kernels", 1999, "name"])).toBe(text.indexOf("x"));
  });

  test("a key is located through an alias and a merge", () => {
    const text = "base: &base { size: 4 }\nitems:\n  - <<: *base\n    name: x\n";
    const { getOffset } = parseManifestText({ name: "test.yaml", text });
    expect(getOffset(["items", 0, "size"])).toBe(text.indexOf("4"));
    expect(getOffset(["items", 0, "name", KEY_ITSELF])).toBe(text.indexOf("name"));
    expect(getOffset(["items", 7])).toBe(text.indexOf("items"));
  });
});

describe("JSON", () => {
  test.each([
    ['{\r\n\t"a": [\r\n\t\t1,\t"\\u00e9"\r\n\t]\r\n}', { a: [1, "é"] }],
    ['{ "a": 18446744073709551615 }', { a: 2n ** 64n - 1n }],
    ['// head\n{ "a": "x // y", /* b */ "c": 1 // tail\n}', { a: "x // y", c: 1 }],
    ['{ "a": [1, 2,], "b": ",]", }', { a: [1, 2], b: ",]" }],
    ['{ "a": 1 # tail\n}', { a: 1 }],
    ['```json\n{ "a": 1 }\n```', { a: 1 }],
  ])("%j is parsed", (text, expected) => expect(parseValue(text, "test.json")).toEqual(expected));

  test.each([
    ['{ "a": { "b": 1 },\n  "\\u0061": 2 }', /test.json:2:3: error: duplicate key "a"/],
    ['{ "a": 1 // note\n  "b": 2 }', /test.json:\d+:\d+: error/],
    [`{ "a": ${"[".repeat(LIMITS.nesting)}${"]".repeat(LIMITS.nesting)} }`, /nesting limit/],
  ])("malformed text %# is rejected", (text, message) => expect(() => parseValue(text, "test.json")).toThrow(message));

  test("random documents have the same values and locations as through the YAML parser", () => {
    const random = new Random(TEST_SEED);
    const LITERALS = [
      "0",
      "-0",
      "17",
      "1.0",
      "1e3",
      "-2.5",
      "9007199254740993",
      "true",
      "null",
      '""',
      '"a\\\\"',
      '"\\"]:"',
    ];
    const KEYS = ["a", "b c", "<<", "__proto__", "7", 'q"'];
    for (let round = 0; round < 200 * TEST_SCALE; round++) {
      const paths: (string | number)[][] = [];
      const printMap = (path: (string | number)[]): string =>
        `{${random
          .pickSubset(KEYS)
          .map((key) => `${JSON.stringify(key)}: ${printValue([...path, key])}`)
          .join(random.pick([",", ",\n "]))}}`;
      function printValue(path: (string | number)[]): string {
        paths.push(path, [...path, KEY_ITSELF]);
        if (path.length > 2 || random.nextBoolean(0.5)) return random.pick(LITERALS);
        return random.nextBoolean(0.5)
          ? printMap(path)
          : `[${random.generateList(0, 3, (index) => printValue([...path, index])).join()}]`;
      }
      const text = printMap([]);
      const actual = parseManifestText({ name: "test.json", text });
      // The comment selects the YAML parser.
      const expected = parseManifestText({ name: "test.yaml", text: `${text} # comment` });
      expect(actual.value, text).toEqual(expected.value);
      expect(paths.map(actual.getOffset), text).toEqual(paths.map(expected.getOffset));
    }
  });
});

describe("inline assembly", () => {
  const parseAssembly = (scalar: string) =>
    parseValue(`kernels:\n- code:\n    asm: ${scalar.replaceAll("\n", "\n      ")}\n`).kernels[0].code.asm;

  test.each([
    [">\nv_mov_b32 v1, 0 ; first\nv_mov_b32 v2, 0\n\ns_endpgm", 5],
    [">-\ns_nop 0\ns_endpgm", 5],
    ["s_nop 0 // idle\ns_endpgm", 4],
    ['"s_nop 0 ; idle\ns_endpgm"', 4],
    ['"s_nop 0\\n s_nop 1 ; idle \\\ns_endpgm"', 4],
    ["'s_nop 0 ; idle\n.long 0'", 4],
    [">\n# first\ns_endpgm", 5],
    [">\ns_nop 0 ; idle\nloop:", 5],
    [">\n.macro finish\n\ns_endpgm\n\n.endm ; last\nfinish", 9],
  ])("%j, in which YAML joins two statements, is rejected", (scalar, line) => {
    expect(() => parseAssembly(scalar)).toThrow(new RegExp(`^test.yaml:${line}:7: error: YAML joins .*"asm: \\|"`));
  });

  test.each(["s_nop #1", "s_mov_b32 s0, #x", '.ascii "a #b"', "s_nop 0 # idle\ns_endpgm", "s_nop 0\nloop: s_endpgm"])(
    "%j, in which YAML reads assembly as its own syntax, is rejected",
    (scalar) => expect(() => parseAssembly(scalar)).toThrow('write "asm: |"'),
  );

  test("an outdented comment that ends the block is reported", () => {
    expect(() => parseValue("code:\n  asm: |\n    s_nop 0\n# idle\n    s_endpgm\n")).toThrow(
      /4:1: error: this line ends the "asm: \|" block/,
    );
  });

  test("a folded scalar is found through an alias", () => {
    const text = "metadata:\n  body: &body >\n    s_nop 0 ; idle\n    s_endpgm\nfunctions: [{ code: { asm: *body } }]";
    expect(() => parseValue(text)).toThrow("YAML joins");
  });

  test.each([
    [">\ns_nop 0\n\ns_endpgm", "s_nop 0\ns_endpgm\n"],
    [">\nv_mov_b32 v0,\nv_base", "v_mov_b32 v0, v_base\n"],
    [">\nentry:\ns_endpgm", "entry: s_endpgm\n"],
    ["s_endpgm # done", "s_endpgm"],
    ['"s_nop 0\\n\ns_endpgm"', "s_nop 0\n s_endpgm"],
  ])("%j, which loses no statement, is accepted", (scalar, expected) => expect(parseAssembly(scalar)).toBe(expected));

  test.each(["BLOCK_FOLDED", "QUOTE_DOUBLE", "QUOTE_SINGLE"] as const)(
    "long lines that a writer wraps as %s are accepted",
    (style) => {
      const asm = `v_fma_f32 v0, v1, v2, v3 ; ${"multiply and add ".repeat(9)}\ns_endpgm\n`;
      const manifest = { kernels: [{ code: { asm } }] };
      expect(
        parseValue(stringify(manifest, { defaultStringType: style, defaultKeyType: "PLAIN", lineWidth: 30 })),
      ).toEqual(manifest);
    },
  );
});
