// Generates random text for the operands of scalar instructions.

import type { Random } from "@hsaco/testing/random";
import type { PartialStatement, Sampler, Sampling } from "../testing/random-statements.ts";
import { generateNumber } from "../testing/random-values.ts";

function generateInteger(random: Random, isUnconstrained: boolean): string {
  if (isUnconstrained)
    return random.pick(["-1", "-16", "-17", "-32768", "-32769", "65535", "65536", "1.0", "s1", "symbol"]);
  return String(random.nextUint32() >>> random.nextInteger(16, 31));
}

/** Creates a sampler that usually writes the symbolic text from `generate`, and otherwise a plain number. */
const createSymbolicSampler =
  (generate: (statement: PartialStatement, margin: number) => string): Sampler =>
  (statement, _, isUnconstrained) =>
    void statement.operands.push(
      statement.random.nextBoolean(0.3)
        ? generateInteger(statement.random, isUnconstrained)
        : generate(statement, isUnconstrained ? 2 : 0),
    );

function generateNameOrNumber(
  { random, catalog }: PartialStatement,
  list: string,
  max: number,
  extraNames: readonly string[],
): string {
  const names = [...catalog.getNamedValues(list).keys()];
  if (random.nextBoolean(0.1)) return random.pick(extraNames);
  return names.length > 0 && random.nextBoolean(0.7) ? random.pick(names) : String(random.nextInteger(0, max));
}

function generateCounters({ random }: PartialStatement, names: readonly string[], margin: number): string {
  const maxCount = random.pick(margin ? [15, 64] : [1, 1, 7]);
  return random
    .generateList(1, 3, () => `${random.pick(names)}(${random.nextInteger(0, maxCount)})`)
    .join(random.pick([" ", " & ", ", "]));
}

const sampleInteger: Sampler = ({ random, operands }, _, isUnconstrained) =>
  void operands.push(generateInteger(random, isUnconstrained));

export const SCALAR_SAMPLING: Sampling = {
  encodings: /^sop/,
  extraModifiers: [],
  samplers: {
    integer: sampleInteger,
    version: sampleInteger,
    integer32: ({ random, operands }) => void operands.push(generateNumber(random).replace(/^lit(64)?\((.*)\)$/, "$2")),
    branch: createSymbolicSampler(() => "label"),
    hwreg: createSymbolicSampler((statement, margin) => {
      const { random } = statement;
      const [offset, size] = [random.nextInteger(-margin, 31 + margin), random.nextInteger(1 - margin, 32 + margin)];
      if (random.nextBoolean(0.1))
        return `{${random.pickSubset([`size: ${size}`, `id: ${random.nextInteger(0, 63 + margin)}`, `offset: ${offset}`]).join(", ")}}`;
      const id = generateNameOrNumber(statement, "hwreg", 63 + margin, [
        "HW_REG_HW_ID",
        "HW_REG_MODE",
        "HW_REG_WAVE_STATUS",
        "HW_REG_XCC_ID",
        "HW_REG_TBA_LO",
      ]);
      return random.nextBoolean(0.4) ? `hwreg(${id})` : `hwreg(${id}, ${offset}, ${size})`;
    }),
    sendmsg: createSymbolicSampler((statement, margin) => {
      const { random } = statement;
      const message = generateNameOrNumber(statement, "messages", 15 + margin, [
        "MSG_GS",
        "MSG_GS_DONE",
        "MSG_SYSMSG",
        "MSG_RTN_GET_TMA",
        "128",
      ]);
      const operation = generateNameOrNumber(statement, random.pick(["operations", "system-operations"]), 7 + margin, [
        "GS_OP_NOP",
        "0",
      ]);
      return `sendmsg(${[message, operation, random.nextInteger(0, 3 + margin)].slice(0, random.pick([1, 1, 2, 3])).join(", ")})`;
    }),
    gpr_idx: createSymbolicSampler(
      ({ random }) =>
        `gpr_idx(${random.generateList(0, 3, () => random.pick(["SRC0", "SRC1", "SRC2", "DST"])).join()})`,
    ),
    waitcnt: createSymbolicSampler((statement, margin) =>
      generateCounters(statement, ["vmcnt", "expcnt", "lgkmcnt", "vmcnt_sat", "expcnt_sat"], margin),
    ),
    depctr: createSymbolicSampler((statement, margin) =>
      generateCounters(statement, [...statement.catalog.getNamedValues("depctr").keys(), "depctr_hold_cnt"], margin),
    ),
    delay: createSymbolicSampler(({ random, catalog }) =>
      random
        .generateList(1, 3, () => random.pick(["instid0", "instskip", "instid1"]))
        .map((name) => `${name}(${random.pick([...catalog.getNamedValues(`delay-${name.replace(/\d/, "")}`).keys()])})`)
        .join(" | "),
    ),
  },
};
