// Assembles the table entry of one vector form from the probes of its operands, modifiers and constraints.

import { getMnemonic, stripSuffix } from "../mnemonics.ts";
import type { Entry } from "../table-writer.ts";
import { hasDisassembler } from "../targets.ts";
import { formatRegister } from "../value-probe.ts";
import { readField, createFixedItem } from "../words.ts";
import { probeModifiers, type ProbedModifier } from "./probe-modifiers.ts";
import {
  formatItem,
  probeBus,
  probeOperand,
  probeOverlaps,
  getScalarPairModifier,
  hasArgument,
  type ProbedOperand,
} from "./probe-operands.ts";
import { formatStatement, assembleChanges, type Sample } from "./sample.ts";
import { parseSignature } from "./signatures.ts";

const SUFFIXES = ["", "_e32", "_e64", "_sdwa", "_dpp", "_e64_dpp"];

/** Probes the suffixes of the mnemonic and whether it is printed, and returns the items `suffixes` and `alias`. */
async function probeMnemonicSyntax(sample: Sample): Promise<string[]> {
  const { llvmMc, words, mnemonic, operands } = sample;
  const [results, [printed]] = await Promise.all([
    assembleChanges(
      sample,
      SUFFIXES.map((suffix) => ({ suffix })),
    ),
    hasDisassembler(llvmMc.target)
      ? llvmMc.disassemble([words])
      : llvmMc.assembleWithText([formatStatement(sample)]).then(([result]) => [result!.text]),
  ]);
  // Without a suffix, llvm-mc may choose a shorter encoding for the sample.
  const accepted = SUFFIXES.filter(
    (suffix, index) => results[index] && (suffix === "" || results[index].join() === words.join()),
  );
  const printedMnemonic = printed!.split(" ", 1)[0]!;
  const printedSuffix = printedMnemonic.slice(stripSuffix(printedMnemonic).length);
  const kinds = parseSignature(printed!.replace(/(?<=, )\d+\b/g, "s0"))?.match(/\S+/g) ?? [];
  const isPrinted =
    getMnemonic(printed!) === mnemonic &&
    accepted.includes(printedSuffix) &&
    kinds.length === operands.length &&
    operands.every(({ isHalf }, position) => isHalf === kinds[position]!.endsWith(".l"));
  const suffixes = new Set(accepted.includes(printedSuffix) ? [printedSuffix, ...accepted] : accepted);
  return [`suffixes(${Array.from(suffixes, (suffix) => suffix || "none").join()})`, ...(isPrinted ? [] : ["alias"])];
}

async function probeLowScalars(
  sample: Sample,
  operands: readonly ProbedOperand[],
  modifiers: readonly ProbedModifier[],
): Promise<string[]> {
  if (!getScalarPairModifier(sample.mnemonic)) return [];
  const sources = [...operands.keys()].filter((position) => hasArgument(operands[position]!, "scalar"));
  const results = await assembleChanges(
    sample,
    sources.map((position) => ({ operands: { [position]: formatRegister("s", 8, 2) } })),
  );
  const selectors = modifiers.filter(({ name }) => name.startsWith("op_sel"));
  // The first argument of a list item is its length, so the argument at a source's position is that source's bit.
  return sources.flatMap((position, index) =>
    results[index]
      ? []
      : [`lowScalar(${[operands[position]!.name, ...selectors.map(({ args }) => args[position])].join()})`],
  );
}

export async function probeForm(sample: Sample): Promise<Entry> {
  const { encoding, words, mnemonic } = sample;
  const [operands, modifiers, syntaxItems] = await Promise.all([
    Promise.all(sample.operands.map((operand, position) => probeOperand(sample, operand, position))),
    probeModifiers(sample),
    probeMnemonicSyntax(sample),
  ]);
  const rules = await Promise.all([
    probeBus(sample, operands),
    probeOverlaps(sample, operands),
    probeLowScalars(sample, operands, modifiers),
  ]);
  for (const { matrix, args } of modifiers) {
    if (matrix) operands[matrix.position]!.args.splice(0, 1, matrix.widths.join("/"), `format@${args.join("+")}`);
  }
  const operandBits = operands.flatMap(({ args }) =>
    args.flatMap((argument) => /^(?:agpr|noVgpr)@(\d+)/.exec(argument)?.[1] ?? []),
  );
  const knownFields = [
    ...operands.flatMap(({ field }) => (field ? [field] : [])),
    ...operandBits.map((bit) => [Number(bit), 1] as const),
    ...modifiers.flatMap(({ fields = [] }) => fields),
  ];
  const heading = [
    encoding.name,
    ...operands.map(formatItem),
    ...modifiers.map(({ name, args }) => formatItem({ name, args: args.map(String) })),
    ...rules.flat(),
    ...(mnemonic.startsWith("v_div_fmas") ? ["readsVcc"] : []),
    ...createFixedItem(encoding, words, knownFields),
    ...syntaxItems,
  ].join(" ");
  return { heading, name: mnemonic, value: readField(words, encoding.fields.op) };
}
