import type { Manifest } from "@hsaco/frontend-manifest";

/** Names that need quoting or escaping in at least one output format. */
export const ODD_NAMES: readonly string[] = [
  // YAML's booleans, numbers, nulls and punctuation
  ["n", "on", "true", "1e3", "12", "0x10", ".inf", "null", "~", "a: b", "- a", "#a", "[a]", "{a}", "*a", "!a", "---"],
  // Names with a meaning in JavaScript, C or HTML
  ["__proto__", "constructor", "toString", "int", "a??/b", "</script>"],
  // Assembly's registers, comments and labels
  ["v0", "vcc", "s_endpgm", "a;b", "a//b", "a/*b", "a@b", "$a", "1f", "a.kd", "x-1"],
  // Quotes, spaces and escapes
  [
    'a"b',
    "it's",
    "'a'",
    "a b",
    " a ",
    "a,b",
    "a\tb",
    "a\nb",
    "a\r\nb",
    "a\\b",
    "a\\n",
    "a\\",
    "\x1b[2J",
    "a\u009b",
    "a\u202eb",
    "a\u2028b",
  ],
  // Spreadsheets' formulas
  ["=1+1", "@a", "-a"],
  ["größe", "核心", "🚀", "\uFEFFa"],
].flat();

/** Creates a manifest with a kernel for each name, with one argument of the same name. */
export function createManifestWithNames(
  names: readonly string[],
  codeObjectVersion: Manifest["codeObjectVersion"],
): Manifest {
  return {
    target: "gfx900",
    codeObjectVersion,
    kernels: names.map((name) => ({ name, args: [{ name, type: "ulong" }], code: { asm: "s_endpgm" } })),
  };
}
