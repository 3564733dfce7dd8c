// Generates random registers and numbers for operands.

import { SPECIAL_REGISTER_CLASSES } from "../../../packages/instructions/src/forms/register-table.ts";
import type { Random } from "@hsaco/testing/random";
import { formatRegister } from "../value-probe.ts";

const INLINE_CONSTANTS = "0 1 2 7 63 64 -1 -2 -16 0.5 -0.5 1.0 -1.0 2.0 -2.0 4.0 -4.0 0.0 0x10".split(" ");

/** Numbers at and next to the boundaries of every constant type. */
const BOUNDARY_NUMBERS =
  `65 -17 100 255 0x7fff 0x8000 0xffff 0xfff0 0xffef 0x10000 -32768 -32769 0x3c00 0xbc00 0x3800 0x4400 0x3118
  0x3f80 0x3e22 0x3e23 0xc080 0x3c003c00 0x3c000000 0x3f803f80 0x3f800000 0xbf000000 0x3e22f983 0x3ff00000 0x3fc45f30
  0x7fffffff 0x80000000 0xffffffff 0xfffffff0 0xffffffef 0xffffbc00 -17408 0x100000000 -2147483648 -2147483649
  0x3ff0000000000000 0xc010000000000000 0x3fc45f306dc9c882 0x3ff8000000000000 0xffffffffffffffff 0xffffffff80000000
  0x123456789abcdef 1.5 -1.5 3.0 0.1 -0.0 0.15915494 -0.15915494 0.15915494309189532 0.1592 0.159 1.0001 1.00000001 65504.0
  65519.0 65520.0 1e-5 6.1e-5 5.9604644775390625e-8 1e-8 1e6 3.4e38 3.5e38 1e-38 1e-40 1.401298464324817e-45 1e300 1e-320 .5 1. 2e0 0x1p-1 0x1.8p1
  0b101 017`.split(/\s+/);

const SPECIAL_NAMES = [...SPECIAL_REGISTER_CLASSES.keys(), "scc", "vccz", "execz", "shared_base", "lds_direct"];
const COMMON_SPECIAL_NAMES = ["vcc", "vcc_lo", "vcc_hi", "exec", "exec_lo", "m0", "null"];

export function generateNumber(random: Random): string {
  if (random.nextBoolean(0.15)) return String(random.nextUint32() >> random.nextInteger(0, 31));
  if (random.nextBoolean(0.08))
    return ((random.nextUint32() | 0) / 2 ** random.nextInteger(8, 40)).toExponential(random.nextInteger(1, 8));
  const text = random.pick(random.nextBoolean(0.2) ? INLINE_CONSTANTS : BOUNDARY_NUMBERS);
  return random.nextBoolean(0.06) ? `${random.nextBoolean(0.7) ? "lit" : "lit64"}(${text})` : text;
}

/**
 * Generates a tuple in a file of `count` registers. Low indices are more likely, so that operands sometimes overlap.
 */
export function generateRegister(random: Random, prefix: string, width: number, count: number, alignment = 1): string {
  const highest = Math.max(0, count - width);
  const index = random.nextBoolean(0.05)
    ? highest
    : random.nextInteger(0, random.nextBoolean(0.35) ? Math.min(highest, 7) : highest);
  return formatRegister(prefix, index - (index % alignment), width);
}

function generateUnconstrainedValue(random: Random, width: number): string {
  if (random.nextBoolean(0.3)) return random.pick(SPECIAL_NAMES);
  if (random.nextBoolean(0.25)) return random.nextBoolean(0.8) ? generateNumber(random) : "symbol";
  const [prefix, count] = random.pick([
    ["v", 257],
    ["v", 257],
    ["s", 108],
    ["s", 108],
    ["a", 257],
    ["ttmp", 17],
  ] as const);
  const text = generateRegister(
    random,
    prefix,
    random.nextBoolean(0.75) ? width : random.pick([1, 2, 3, 4, 8, 16]),
    count,
  );
  return random.nextBoolean(0.1) ? `${text}${random.pick([".l", ".h"])}` : text;
}

function generateValidValue(random: Random, width: number, hasArgument: (word: string) => boolean): string {
  const generateVectorRegister = (prefix: string): string =>
    generateRegister(random, prefix, width, hasArgument("low") ? 128 : 256, hasArgument("even") ? 2 : 1) +
    (hasArgument("half") ? random.pick([".l", ".h"]) : "");
  const generateScalarRegister = (prefix: string, count: number): string =>
    generateRegister(random, prefix, width, count, Math.min(4, width === 3 ? 4 : width));
  const generateSpecialRegister = (): string =>
    random.pick(random.nextBoolean(0.7) ? COMMON_SPECIAL_NAMES : SPECIAL_NAMES);
  const choices: readonly (readonly [weight: number, make: () => string])[] = [
    [hasArgument("vgpr") ? 20 : 0, () => generateVectorRegister("v")],
    [hasArgument("agpr") ? 10 : 0, () => generateVectorRegister("a")],
    [hasArgument("scalar") ? 10 : 0, () => generateScalarRegister("s", 102)],
    [hasArgument("scalar") ? 1 : 0, () => generateScalarRegister("ttmp", 12)],
    [hasArgument("scalar") || hasArgument("m0") || hasArgument("null") ? 2 : 0, generateSpecialRegister],
    [hasArgument("inline") ? 3 : 0, () => random.pick(INLINE_CONSTANTS)],
    [hasArgument("literal") ? 6 : hasArgument("inline") ? 1 : 0, () => generateNumber(random)],
  ];
  const weightedChoices = choices.flatMap(([weight, generate]) => Array.from({ length: weight }, () => generate));
  return weightedChoices.length > 0 ? random.pick(weightedChoices)() : generateSpecialRegister();
}

const MODIFIER_TEMPLATES = {
  neg: ["-%", "neg(%)"],
  abs: ["|%|", "abs(%)", "-|%|", "-abs(%)", "neg(|%|)", "neg(abs(%))"],
  sext: ["sext(%)"],
};

/** Generates an operand for the arguments `args` of a table item. If `isUnconstrained` is true, it may violate them. */
export function generateValue(random: Random, args: readonly string[], isUnconstrained: boolean): string {
  const hasArgument = (word: string): boolean =>
    args.some((argument) => argument === word || argument.startsWith(`${word}@`));
  const width = Number(args[0]);
  const text =
    isUnconstrained && random.nextBoolean(0.7)
      ? generateUnconstrainedValue(random, width)
      : generateValidValue(random, width, hasArgument);
  const templates = Object.entries(MODIFIER_TEMPLATES).flatMap(([word, list]) =>
    isUnconstrained || hasArgument(word) || (hasArgument("fold") && /^[-\d]/.test(text)) ? list : [],
  );
  if (templates.length === 0 || !random.nextBoolean(0.3)) return text;
  const template = random.pick(templates);
  // A double minus sign would test the expression parser, not the operand parser.
  return template === "-%" && /^[-l]/.test(text) ? text : template.replace("%", text);
}
