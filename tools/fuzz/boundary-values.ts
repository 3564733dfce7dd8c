const SMALL_NUMBERS = [-1n, 0n, 5n, 12n, 24n, 100n];
const SPECIAL_SECTIONS = [0xff00n, 0xfff1n, 0xfff2n];

/** Values at which the handling of sizes, offsets and counts tends to fail. */
export const BOUNDARY_NUMBERS: readonly bigint[] = [
  ...[1n, 2n, 3n, 4n, 5n, 6n, 7n, 8n, 10n, 12n, 16n, 31n, 32n, 53n, 63n, 64n].flatMap((bits) => [
    2n ** bits - 1n,
    2n ** bits,
    -(2n ** bits),
  ]),
  ...SMALL_NUMBERS,
  ...SPECIAL_SECTIONS,
];

/** Names that have a special meaning in JavaScript, YAML, the assembler or a terminal. */
export const BOUNDARY_NAMES: readonly string[] =
  '| |__proto__|constructor|toString|length|null|n|1e3|.|.text|.Lx|k.kd|v0|a b|a"b|a\\|a\nb|a\0b|\x1b[2J|é|\u{1f600}|\ud800|$&'.split(
    "|",
  );
