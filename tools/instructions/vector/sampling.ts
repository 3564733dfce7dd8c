// Generates random text for the operands and modifiers of vector instructions.

import { DPP_CONTROLS } from "../../../packages/instructions/src/encodings/vector/dpp.ts";
import {
  BIT_LIST_MODIFIERS,
  MODIFIER_VALUE_NAMES,
  VECTOR_FLAG_MODIFIERS,
  INTEGER_MODIFIERS,
  SDWA_MODIFIERS,
} from "../../../packages/instructions/src/encodings/vector/item-handlers.ts";
import type { Random } from "@hsaco/testing/random";
import {
  generatePartialStatement,
  type PartialStatement,
  type Sampler,
  type Sampling,
} from "../testing/random-statements.ts";
import { generateNumber, generateValue } from "../testing/random-values.ts";

const createOptionalSampler =
  (generate: (random: Random, name: string, args: readonly string[], isUnconstrained: boolean) => string): Sampler =>
  ({ random, modifiers }, args, isUnconstrained, name) => {
    if (isUnconstrained || random.nextBoolean(0.35)) modifiers.push(generate(random, name, args, isUnconstrained));
  };

const generateList = (random: Random, count: number, max: number): string =>
  `[${random.generateList(count, count, () => random.nextInteger(0, max)).join()}]`;

const sampleBitList = createOptionalSampler(
  (random, name, [count], isUnconstrained) =>
    `${name}:${generateList(random, random.nextBoolean(0.8) ? Number(count) || 1 : random.nextInteger(1, 5), isUnconstrained ? 2 : 1)}`,
);

const sampleNumber = createOptionalSampler((random, name, args, isUnconstrained) => {
  const choices = MODIFIER_VALUE_NAMES[name];
  if (choices && random.nextBoolean(0.8)) return `${name}:${random.pick(choices)}`;
  const count = choices?.length ?? 1 << args.filter((argument) => /^\d/.test(argument)).length;
  return `${name}:${random.nextInteger(isUnconstrained ? -1 : 0, isUnconstrained ? count + 1 : count - 1)}`;
});

function sampleDppControl(
  { random, catalog, modifiers }: PartialStatement,
  args: readonly string[],
  isUnconstrained: boolean,
): void {
  const supportedControls = args.length > 0 ? args : [...catalog.getNamedValues("dpp-controls").keys()];
  const name = random.pick(isUnconstrained ? Object.keys(DPP_CONTROLS) : supportedControls);
  const values = DPP_CONTROLS[name]?.args;
  if (name === "quad_perm") modifiers.push(`${name}:${generateList(random, 4, 3)}`);
  else modifiers.push(values ? `${name}:${isUnconstrained ? random.nextInteger(0, 16) : random.pick(values)}` : name);
  for (const mask of random.pickSubset(["row_mask", "bank_mask"]))
    modifiers.push(`${mask}:${random.nextInteger(0, 15)}`);
}

/** The width of a matrix operand depends on its format modifier, so one of the possible widths is chosen at random. */
const sampleSource: Sampler = ({ random, operands }, [widths, ...args], isUnconstrained) =>
  void operands.push(generateValue(random, [random.pick(widths!.split("/")), ...args], isUnconstrained));

const assignSampler = (names: readonly string[], sampler: Sampler): Record<string, Sampler> =>
  Object.fromEntries(names.map((name) => [name, sampler]));

export const VECTOR_SAMPLING: Sampling = {
  // The Y component of a VOPD pair is generated together with its X component.
  encodings: /^vop(?!.*-y$)/,
  extraModifiers: [
    "clamp",
    "noclamp",
    "mul:2",
    "op_sel:[1,0]",
    "op_sel:[0,0,1]",
    "op_sel_hi:[0,1]",
    "neg_lo:[1,0]",
    "neg_hi:[0,0,1]",
    "dst_sel:WORD_1",
    "src0_sel:BYTE_1",
    "src1_sel:BYTE_2",
    "row_shr:2",
    "dpp8:[7,6,5,4,3,2,1,0]",
    "fi:1",
    "bound_ctrl:1",
    "byte_sel:1",
    "blgp:1",
    "index_key:1",
  ],
  samplers: {
    ...assignSampler(
      VECTOR_FLAG_MODIFIERS,
      createOptionalSampler((random, name) => (random.nextBoolean(0.1) ? `no${name}` : name)),
    ),
    ...assignSampler(BIT_LIST_MODIFIERS, sampleBitList),
    ...assignSampler([...INTEGER_MODIFIERS, ...SDWA_MODIFIERS], sampleNumber),
    omod: createOptionalSampler(
      (random, _name, _args, isUnconstrained) =>
        `${random.pick(["mul", "div"])}:${isUnconstrained ? random.nextInteger(0, 4) : 2}`,
    ),
    dpp: sampleDppControl,
    dpp8({ random, modifiers }, _, isUnconstrained) {
      modifiers.push(
        `dpp8:${generateList(random, isUnconstrained ? random.nextInteger(7, 9) : 8, isUnconstrained ? 8 : 7)}`,
      );
      if (random.nextBoolean(0.3)) modifiers.push(`fi:${random.nextInteger(0, 1)}`);
    },
    src0: sampleSource,
    src1: sampleSource,
    constant({ random, operands }) {
      // An instruction has one literal, so the constant usually repeats an earlier literal source.
      const earlierLiteral = operands.find((operand) => /^-?\d/.test(operand));
      operands.push(earlierLiteral && random.nextBoolean(0.7) ? earlierLiteral : generateNumber(random));
    },
    vcc: ({ random, operands, catalog }, _, isUnconstrained) =>
      void operands.push(
        isUnconstrained
          ? random.pick(["vcc", "vcc_lo", "vcc_hi", "s[0:1]", "s0", "exec", "null"])
          : catalog.wavefrontSize === 32
            ? "vcc_lo"
            : "vcc",
      ),
    pair({ random, catalog, modifiers }, [encoding]) {
      const row = random.pick(catalog.rows.filter(({ shape }) => shape.encoding === encoding));
      const second = generatePartialStatement(random, catalog, row, VECTOR_SAMPLING, random.nextBoolean(0.1));
      modifiers.push([":: " + row.mnemonic, second.operands.join(", "), ...second.modifiers].join(" "));
    },
  },
};
