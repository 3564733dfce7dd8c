// Generates random text for the operands and modifiers of memory instructions.

import { MEMORY_FLAG_MODIFIERS } from "../../../packages/instructions/src/encodings/memory/flags.ts";
import { INTERPOLATION_PARAMETERS } from "../../../packages/instructions/src/encodings/memory/interpolation.ts";
import { HINT_VALUES, SCOPES } from "../../../packages/instructions/src/encodings/memory/temporal-hints.ts";
import type { Random } from "@hsaco/testing/random";
import type { PartialStatement, Sampler, Sampling } from "../testing/random-statements.ts";
import { generateRegister, generateValue } from "../testing/random-values.ts";
import { VECTOR_SAMPLING } from "../vector/sampling.ts";
import { IMAGE_SAMPLERS } from "./image-sampling.ts";
import { chooseFlag, findChosenFlag } from "./shared-choices.ts";

/** Generates an integer that is often `min` or `max`. If `isUnconstrained` is true, it is usually out of range. */
function generateInRange(random: Random, min: number, max: number, isUnconstrained: boolean): string {
  const smallValue = Math.max(min, Math.min(max, random.nextInteger(-64, 256)));
  const value = isUnconstrained
    ? random.pick([min - 1, max + 1, -1, 2 * max + 1, 0x10000, 2 ** 32 - 1, 2 ** 32])
    : random.pick([min, max, 0, smallValue, smallValue, random.nextInteger(min, max)]);
  return value >= 0 && random.nextBoolean(0.3) ? `0x${value.toString(16)}` : String(value);
}

/** Creates the sampler of a modifier such as `offset:16`. Its range is `limits`, or else the item's arguments. */
const createNumberSampler =
  (limits?: readonly [number, number], modifierName?: string): Sampler =>
  ({ random, modifiers }, args, isUnconstrained, name) => {
    const [min, max] = limits ?? args.map(Number);
    if (isUnconstrained || modifierName || random.nextBoolean(0.6))
      modifiers.push(`${modifierName ?? name}:${generateInRange(random, min, max, isUnconstrained)}`);
  };

const createIntegerSampler =
  (getLimits: (args: readonly string[]) => readonly number[]): Sampler =>
  ({ random, operands }, args, isUnconstrained) => {
    const [min, max] = getLimits(args);
    if (!args.includes("optional") || random.nextBoolean(0.9))
      operands.push(generateInRange(random, min!, max!, isUnconstrained));
  };

const sampleFlag: Sampler = (statement, [position], isUnconstrained, name) => {
  const { random, modifiers } = statement;
  const isSet =
    position === "required" || (findChosenFlag(statement, name) ?? (position !== undefined && random.nextBoolean(0.3)));
  if (isSet !== isUnconstrained) modifiers.push(name);
  else if (random.nextBoolean(0.04)) modifiers.push(`no${name}`);
};

function shuffleItems<Item>(random: Random, items: readonly Item[]): Item[] {
  return items
    .map((item) => ({ item, key: random.nextUint32() }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);
}

const POLICY_FLAGS = ["glc", "slc", "dlc", "scc", "sc0", "sc1", "nt", "nv", "scale_offset"];

function generatePolicyFlags(random: Random, args: readonly string[], isUnconstrained: boolean): string[] {
  const words = args.flatMap((argument) => {
    const name = /\w+/.exec(argument)![0];
    if (argument.endsWith("!") ? random.nextBoolean(0.95) : argument.includes("@") && random.nextBoolean(0.3))
      return [name];
    return random.nextBoolean(0.04) ? [`no${name}`] : [];
  });
  return isUnconstrained ? [...words, random.pick(["", "", "no"]) + random.pick(POLICY_FLAGS)] : words;
}

const sampleHints: Sampler = ({ random, modifiers }, [kind, ...flags], isUnconstrained) => {
  const pattern = { RETURNING: /RETURN/, SILENT: /ATOMIC/ }[kind!] ?? new RegExp(kind!);
  const names = [...HINT_VALUES.keys(), "TH_LOAD_WB", "TH_STORE_LU", "TH_LOAD_NT_WB"];
  const words = generatePolicyFlags(random, flags, isUnconstrained && random.nextBoolean(0.3));
  if (random.nextBoolean(kind === "RETURNING" ? 0.95 : 0.6))
    words.push(`th:${random.pick(names.filter((name) => isUnconstrained || pattern.test(name)))}`);
  if (random.nextBoolean(0.5))
    words.push(`scope:${random.nextBoolean(0.9) ? random.pick(SCOPES) : random.nextInteger(0, 4)}`);
  modifiers.push(...shuffleItems(random, words));
};

/** Samples a data operand. The data operands of one statement are usually all VGPRs or all AGPRs. */
const sampleData: Sampler = (statement, [width, ...args], isUnconstrained) => {
  const { random, operands } = statement;
  const hasAgprs = args.some((argument) => argument.startsWith("agpr"));
  const excluded =
    !hasAgprs || random.nextBoolean(0.05) ? "none" : chooseFlag(statement, "agpr", 0.4) ? "vgpr" : "agpr";
  const count = Number(width) + Number(args.includes("tfe") && chooseFlag(statement, "tfe", 0.2));
  operands.push(
    generateValue(
      random,
      [String(count), ...args.filter((argument) => !argument.startsWith(excluded))],
      isUnconstrained,
    ),
  );
};

const sampleBufferAddress: Sampler = (statement, [, ...args], isUnconstrained) => {
  const isWide = chooseFlag(
    statement,
    "addr64",
    statement.form.modifiers.some(({ names }) => names.includes("addr64")) ? 0.2 : 0,
  );
  const count = ["idxen", "offen"].filter((name) => chooseFlag(statement, name, isWide ? 0.05 : 0.5)).length;
  const width = isWide ? 2 : count;
  statement.operands.push(
    width === 0 && !isUnconstrained
      ? "off"
      : generateValue(statement.random, [String(width || 1), ...args], isUnconstrained),
  );
};

const sampleFormat: Sampler = ({ random, catalog, operands, modifiers }, _, isUnconstrained) => {
  const margin = isUnconstrained ? 2 : 0;
  const pickName = (list: string): string =>
    random.pick([
      ...catalog.getNamedValues(list).keys(),
      "BUF_FMT_32_FLOAT",
      "BUF_NUM_FORMAT_SNORM_OGL",
      "BUF_NUM_FORMAT_RESERVED_6",
    ]);
  const number = `format:${random.nextInteger(-margin, 127 + margin)}`;
  const legacyFields = shuffleItems(
    random,
    random.pickSubset([`dfmt:${random.nextInteger(0, 15 + margin)}`, `nfmt:${random.nextInteger(0, 7 + margin)}`], 0.8),
  );
  const usesLegacySyntax = random.nextBoolean(0.25);
  if (usesLegacySyntax) operands.splice(-1, 0, ...(random.nextBoolean(0.5) ? legacyFields : [number]));
  if (random.nextBoolean(usesLegacySyntax ? 0.9 : 0.1)) return;
  const parts = shuffleItems(random, random.pickSubset([pickName("data-formats"), pickName("number-formats")], 0.8));
  modifiers.push(random.pick([number, `format:[${pickName("unified-formats")}]`, `format:[${parts.join(", ")}]`]));
};

function generateSwizzleMacro(random: Random, margin: number): string {
  const generateSize = (): number => (margin ? random.nextInteger(0, 33) : 2 ** random.nextInteger(0, 5));
  const macros = [
    ["QUAD_PERM", ...random.generateList(4 - margin, 4 + margin, () => random.nextInteger(0, 3 + margin))],
    [
      "BITMASK_PERM",
      `"${random.generateList(5 - margin, 5 + margin, () => random.pick(Array.from("01pix".slice(0, 4 + margin)))).join("")}"`,
    ],
    ["BROADCAST", generateSize(), random.nextInteger(0, random.pick([1, 32]))],
    ["SWAP", generateSize()],
    ["REVERSE", generateSize()],
    ["FFT", random.nextInteger(-margin, 31 + margin)],
    ["ROTATE", random.nextInteger(0, 1 + margin), random.nextInteger(0, 31 + margin)],
  ];
  return `swizzle(${random.pick(macros).join(random.pick([",", ", "]))})`;
}

const sampleExport: Sampler = (statement, _, isUnconstrained) => {
  const { random, catalog, operands } = statement;
  const extraTargets = ["null", "param0", "param32", "pos4", "prim", "mrt8", "mrt01", "dual_src_blend1", "3"];
  const target = random.pick(
    random.nextBoolean(0.15) ? extraTargets : [...catalog.getNamedValues("export-targets").keys()],
  );
  const sources = random.generateList(4, 4, () =>
    random.nextBoolean(0.3) ? "off" : generateValue(random, ["1", "vgpr"], isUnconstrained && random.nextBoolean(0.3)),
  );
  const isPaired = chooseFlag(statement, "compr", 0.3) && random.nextBoolean(0.8);
  const [first, ...rest] = sources.map((source, channel) => (isPaired ? sources[channel & 2]! : source));
  operands.push(`${target}${random.pick([" ", " ", ", "])}${first}`, ...rest);
};

const sampleValue: Sampler = ({ random, operands }: PartialStatement, args, isUnconstrained) =>
  void operands.push(generateValue(random, args, isUnconstrained));

export const MEMORY_SAMPLING: Sampling = {
  encodings: /^(?!sop|vop)/,
  extraModifiers: [
    ...MEMORY_FLAG_MODIFIERS,
    ...POLICY_FLAGS,
    "offset:4",
    "offset0:1",
    "offset1:1",
    "dmask:1",
    "dim:1D",
    "th:TH_LOAD_NT",
    "scope:SCOPE_SE",
    "format:1",
    ",",
  ],
  samplers: {
    ...Object.fromEntries(MEMORY_FLAG_MODIFIERS.map((name) => [name, sampleFlag])),
    ...Object.fromEntries(["vdst", "vdata", "vdata1"].map((name) => [name, sampleData])),
    ...IMAGE_SAMPLERS,
    off: ({ random, operands }, _, isUnconstrained) =>
      void operands.push(
        isUnconstrained ? random.pick(["null", "0", generateRegister(random, "v", 1, 256), "s2", "s[2:3]"]) : "off",
      ),
    soleOffset: sampleValue,
    bufferAddress: sampleBufferAddress,
    immediate: createIntegerSampler((args) => args.map(Number)),
    literalOffset: createIntegerSampler(() => [256, 2 ** 32 - 1]),
    number: createIntegerSampler(([width]) => [0, 2 ** Number(width) - 1]),
    offset: createNumberSampler(),
    offset0: createNumberSampler([0, 255]),
    offset1: createNumberSampler([0, 255]),
    scalarOffset: createNumberSampler(undefined, "offset"),
    zeroOffset: ({ random, modifiers }, _, isUnconstrained) =>
      void modifiers.push(...random.pickSubset([`offset:${Number(isUnconstrained)}`], 0.3)),
    swizzle: ({ random, modifiers }, _, isUnconstrained) =>
      void modifiers.push(
        `offset:${random.nextBoolean(0.7) ? generateSwizzleMacro(random, Number(isUnconstrained)) : generateInRange(random, 0, 0xffff, isUnconstrained)}`,
      ),
    format: sampleFormat,
    cache: ({ random, modifiers }, args, isUnconstrained) =>
      void modifiers.push(...shuffleItems(random, generatePolicyFlags(random, args, isUnconstrained))),
    hints: sampleHints,
    export: sampleExport,
    attribute: ({ random, operands }, _, isUnconstrained) =>
      void operands.push(
        `attr${random.nextInteger(0, isUnconstrained ? 64 : 32)}.${random.pick(Array.from(isUnconstrained ? "xr" : "xyzw"))}`,
      ),
    parameter: ({ random, operands }, _, isUnconstrained) =>
      void operands.push(random.pick(isUnconstrained ? ["p1", "0", "v0"] : INTERPOLATION_PARAMETERS)),
    omod: VECTOR_SAMPLING.samplers["omod"]!,
    op_sel: VECTOR_SAMPLING.samplers["op_sel"]!,
    wait_exp: createNumberSampler([0, 7]),
    wait_vdst: createNumberSampler([0, 15]),
    wait_va_vdst: createNumberSampler([0, 15]),
    wait_vm_vsrc: createNumberSampler([0, 1]),
  },
};
