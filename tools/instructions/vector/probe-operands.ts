// Determines the field and the accepted values of each operand of a vector form, and the constraints between operands.

import type { Field } from "../../../packages/instructions/src/forms/bits.ts";
import { getRegisterTable } from "../target-properties.ts";
import {
  findChangedBitsOutsideField,
  probeValue,
  formatRegister,
  assembleOperandTexts,
  type OperandSlot,
} from "../value-probe.ts";
import { findChangedBits, findFieldName } from "../words.ts";
import { formatStatement, assembleChanges, type Change, type Sample, type SampleOperand } from "./sample.ts";

/** The name and the arguments of an operand's table item, and its field. */
export interface ProbedOperand {
  readonly name: string;
  readonly args: string[];
  readonly field?: Field | undefined;
}

export const formatItem = ({ name, args }: ProbedOperand): string =>
  args.length > 0 ? `${name}(${args.join()})` : name;

export const hasArgument = ({ args }: ProbedOperand, word: string): boolean =>
  args.some((argument) => argument.split("@")[0] === word);

/** Returns `inout` for an operand that is both read and written. llvm-mc does not reveal this. */
export function getOperandDirection(mnemonic: string, name: string): string[] {
  const isSwap = /_swap(rel)?_/.test(mnemonic);
  const accumulates = /_(f?mac|dot\dc|dot2acc|writelane|smfmac|swmmac|cvt_pkaccum)_/.test(mnemonic);
  return (name === "vdst" && (isSwap || accumulates)) || (name === "src0" && isSwap) ? ["inout"] : [];
}

/** Probes the bits of `neg`, `abs` and `sext`, and whether these modifiers are folded into a constant instead. */
export async function probeSourceModifiers(
  slot: OperandSlot,
  text: string,
  acceptsNumbers: boolean,
): Promise<string[]> {
  const operations = ["neg", "abs", "sext"];
  const results = await assembleOperandTexts(slot, [
    text,
    ...operations.map((name) => `${name}(${text})`),
    ...(acceptsNumbers ? ["2.0", "neg(2.0)", "2", "sext(2)"] : []),
  ]);
  const findModifierBits = (unmodified: string, modified: string): number[] | undefined => {
    const words = results.get(modified);
    return words && findChangedBitsOutsideField(slot, results.get(unmodified)!, words);
  };
  const withBits = operations.flatMap((name) => {
    const bits = findModifierBits(text, `${name}(${text})`);
    return bits?.length === 1 ? [`${name}@${bits[0]}`] : [];
  });
  return [
    ...withBits,
    ...(findModifierBits("2.0", "neg(2.0)")?.length === 0 ? ["fold"] : []),
    ...(findModifierBits("2", "sext(2)")?.length === 0 ? ["foldSext"] : []),
  ];
}

async function probeVcc(sample: Sample, position: number): Promise<ProbedOperand> {
  const { llvmMc, encoding, operands } = sample;
  const isSource = position > 1 && position === operands.length - 1;
  const field = encoding.name === "vopc-sdwa" ? encoding.fields["sdst"] : undefined;
  const width = llvmMc.target.wavefrontSize / 32;
  const [other] = field
    ? await assembleChanges(sample, [{ operands: { [position]: formatRegister("s", 8, width) } }])
    : [];
  if (!other) return { name: "vcc", args: [isSource ? "in" : "out"] };
  const formatLine = (text: string): string => formatStatement(sample, { operands: { [position]: text } });
  return {
    name: "sdst",
    args: await probeValue({
      llvmMc,
      registers: await getRegisterTable(llvmMc.target),
      formatLine,
      field,
      wordCount: 2,
      width,
    }),
  };
}

async function printsInlineFloats(sample: Sample, position: number): Promise<boolean> {
  const [words] = await assembleChanges(sample, [{ operands: { [position]: "1.0" } }]);
  return words !== undefined && (await sample.llvmMc.disassemble([words]))[0]!.includes(" 1.0");
}

/**
 * Returns the modifier without which some processors reject an SGPR pair: both elements must come from its low
 * register.
 */
export const getScalarPairModifier = (mnemonic: string): string =>
  /^v_pk_(add|mul|fma)_f32$/.test(mnemonic) ? "op_sel_hi:[0,0,0]" : "";

export async function probeOperand(sample: Sample, operand: SampleOperand, position: number): Promise<ProbedOperand> {
  if (operand.kind === "vcc") return probeVcc(sample, position);
  const { llvmMc, encoding, mnemonic } = sample;
  const modifier = getScalarPairModifier(mnemonic);
  const formatLine = (text: string): string => formatStatement(sample, { operands: { [position]: text }, modifier });
  const [alternativeWords] = await assembleChanges(sample, [{ operands: { [position]: operand.alternativeText } }]);
  if (!alternativeWords) throw new Error(`${llvmMc.target.processor} rejects ${formatLine(operand.alternativeText)}`);
  const name =
    operand.kind === "K" ? "constant" : findFieldName(encoding, findChangedBits(sample.words, alternativeWords)[0]!);
  if (!name) throw new Error(`no field of ${encoding.name} contains operand ${position} of ${formatStatement(sample)}`);
  const field = encoding.fields[name];
  const { width, isHalf, kind, index } = operand;
  const registers = await getRegisterTable(llvmMc.target);
  const slot: OperandSlot = {
    llvmMc,
    registers,
    formatLine,
    field,
    wordCount: encoding.wordCount,
    width,
    isHalf,
    vectorIndex: kind === "s" ? 200 : index,
  };
  const args = await probeValue(slot);
  if (args.includes("i16") && /sdwa|dpp/.test(encoding.name)) {
    const [words] = await llvmMc.assemble([formatLine("0.15915494")]);
    if (!words) args.push("-inverseTwoPi");
  }
  if (args.includes("i16") && (await printsInlineFloats(sample, position))) args[args.indexOf("i16")] = "i16float";
  if (args.includes("inline") && !args.includes("scalar")) {
    const [result] = await llvmMc.assembleWithText([formatLine(formatRegister("s", 32, width))]);
    if (result!.text.includes("constant bus")) args.push("busFull");
  }
  const acceptsNumbers = args.includes("inline") || args.includes("literal");
  const modifierArgs = name.includes("dst") ? [] : await probeSourceModifiers(slot, operand.text, acceptsNumbers);
  return { name, args: [...args, ...modifierArgs, ...getOperandDirection(mnemonic, name)], field };
}

/** Returns the rule `bus` if the sources can name more scalar values than the constant bus can carry. */
export async function probeBus(sample: Sample, probed: readonly ProbedOperand[]): Promise<string[]> {
  const usesConstantBus = (position: number): boolean => "sK".includes(sample.operands[position]!.kind);
  const sources = [...probed.keys()].filter(
    (position) =>
      !probed[position]!.name.includes("dst") &&
      (hasArgument(probed[position]!, "scalar") || sample.operands[position]!.kind === "K"),
  );
  const freePositions = sources.filter((position) => !usesConstantBus(position));
  if (sources.length < 2) return [];
  const modifier = getScalarPairModifier(sample.mnemonic);
  const createSgprOperands = (count: number): Record<number, string> =>
    Object.fromEntries(
      freePositions
        .slice(0, count)
        .map((position) => [position, formatRegister("s", 48 + 8 * position, sample.operands[position]!.width)]),
    );
  const results = await assembleChanges(
    sample,
    freePositions.map((_, index) => ({ operands: createSgprOperands(index + 1), modifier })),
  );
  const busCapacity = results.indexOf(undefined);
  if (busCapacity < 0) return [];
  const last = freePositions[busCapacity]!;
  const names = sample.operands[last]!.width === 1 ? ["m0", "vcc_lo"] : ["vcc"];
  const exemptResults = await assembleChanges(
    sample,
    names.map((name) => ({ operands: { ...createSgprOperands(busCapacity), [last]: name }, modifier })),
  );
  const exemptNames = names.filter((_, index) => exemptResults[index]);
  const firstSourceResults =
    busCapacity > 0
      ? await assembleChanges(
          sample,
          exemptNames.map((name) => ({
            operands: { ...createSgprOperands(busCapacity + 1), [freePositions[0]!]: name },
            modifier,
          })),
        )
      : [];
  return [
    `bus(${[sources.length - freePositions.length + busCapacity, ...exemptNames, ...(firstSourceResults.includes(undefined) ? ["last"] : [])].join()})`,
  ];
}

/** Returns the rules `apart` and `sameOrApart`, for the sources that must not overlap the destination. */
export async function probeOverlaps(sample: Sample, probed: readonly ProbedOperand[]): Promise<string[]> {
  const [destination, ...otherOperands] = sample.operands;
  if (!destination || !"va".includes(destination.kind) || destination.width === 1) return [];
  const sources = otherOperands.flatMap((operand, index) =>
    operand.kind === destination.kind ? [{ ...operand, position: index + 1 }] : [],
  );
  const createOverlap = (offset: number, { kind, width, position }: (typeof sources)[number]): Change => ({
    operands: { [position]: formatRegister(kind, destination.index + offset, width) },
  });
  const results = await assembleChanges(
    sample,
    sources.flatMap((source) => [createOverlap(0, source), createOverlap(2, source)]),
  );
  const createRule = (
    name: string,
    predicate: (sameRegisterResult: unknown, shiftedRegisterResult: unknown) => boolean,
  ): string[] => {
    const names = sources
      .filter((_, index) => predicate(results[2 * index], results[2 * index + 1]))
      .map(({ position }) => probed[position]!.name);
    return names.length > 0 ? [`${name}(${names.join()})`] : [];
  };
  return [
    ...createRule("apart", (sameRegisterResult) => !sameRegisterResult),
    ...createRule(
      "sameOrApart",
      (sameRegisterResult, shiftedRegisterResult) => Boolean(sameRegisterResult) && !shiftedRegisterResult,
    ),
  ];
}
