// Derives the table of the scalar ALU and program control instructions from llvm-mc.

import { memoize } from "@hsaco/core";
import { SCALAR_ENCODINGS } from "../../../packages/instructions/src/encodings/scalar/group.ts";
import type { Field } from "../../../packages/instructions/src/forms/bits.ts";
import type { Encoding } from "../../../packages/instructions/src/forms/encoding.ts";
import { listIndices } from "../indices.ts";
import { createPropertyEntries, getRegisterTable } from "../target-properties.ts";
import { readDocumentedMnemonics, filterSupportedMnemonics, getMnemonic } from "../mnemonics.ts";
import { getLlvmMcClient, type LlvmMcClient } from "../llvm-mc-client.ts";
import type { Entry, Generator } from "../table-writer.ts";
import { hasDisassembler, getRepresentative, REPRESENTATIVES, getDefaultTarget, type Target } from "../targets.ts";
import { probeValue } from "../value-probe.ts";
import { findChangedBits, findEncoding, findFieldName, readField, createFixedItem, createWords } from "../words.ts";
import { createNameEntries } from "./names.ts";

const collectCandidateMnemonics = memoize<void, Promise<string[]>>(async () => {
  const opcodeSweep = SCALAR_ENCODINGS.flatMap((encoding) =>
    listIndices(1 << encoding.fields.op[1]).flatMap((op) =>
      [0, 128].map((ssrc0) => createWords(encoding, { op, ssrc0 }, 1)),
    ),
  );
  const texts = await Promise.all(
    REPRESENTATIVES.filter(hasDisassembler).map((target) => getLlvmMcClient(target).disassemble(opcodeSweep)),
  );
  const names = [...texts.flat().map(getMnemonic), ...readDocumentedMnemonics()].filter((name) =>
    name.startsWith("s_"),
  );
  // The disassembler never prints s_add_u64, but some processors accept it as an alias.
  return [...names, ...names.map((name) => name.replace("_nc_", "_"))];
});

/**
 * The candidate operands, registers first. `other` is a different operand of the same kind, which reveals the field.
 */
const OPERANDS = new Map([
  ["s8", { other: "s12", width: 1 }],
  ["s[8:9]", { other: "s[12:13]", width: 2 }],
  ["1", { other: "2", width: 1 }],
]);

function createOperandLists(length: number): string[][] {
  if (length === 0) return [[]];
  return [...OPERANDS.keys()].flatMap((first) => createOperandLists(length - 1).map((rest) => [first, ...rest]));
}

/** The candidate operand lists. The longest come first, so that an optional operand is found. */
const OPERAND_LISTS = [
  ["s8", "s8", "s8", "1"],
  ["s8", "s8", "1", "s8"],
  ...[3, 2].flatMap(createOperandLists),
  ["null", "1"],
  ...[1, 0].flatMap(createOperandLists),
];

/** The items of the symbolic operands, each with a text that only that item accepts. */
const SYMBOLIC_OPERANDS = [
  ["hwreg", "hwreg(1)"],
  ["sendmsg", "sendmsg(1)"],
  ["gpr_idx", "gpr_idx(DST)"],
  ["waitcnt", "vmcnt(0)"],
  ["depctr", "depctr_sa_sdst(0)"],
  ["delay", "instid0(VALU_DEP_1)"],
  ["branch", "label"],
] as const;

async function probeImmediate(
  llvmMc: LlvmMcClient,
  formatLine: (text: string) => string,
  field: string,
): Promise<string> {
  const results = await llvmMc.assembleWithText(
    [...SYMBOLIC_OPERANDS.map(([, text]) => text), "-1", "", "1", "0xffff"].map(formatLine),
  );
  const symbolic = SYMBOLIC_OPERANDS.find((_, index) => results[index]!.words)?.[0];
  if (symbolic) return symbolic === "sendmsg" || symbolic === "gpr_idx" ? `${symbolic}(${field})` : symbolic;
  const [negativeResult, omittedResult, ...samples] = results.slice(SYMBOLIC_OPERANDS.length);
  const [smallestText, largestText] = hasDisassembler(llvmMc.target)
    ? await llvmMc.disassemble(samples.map(({ words }) => words!))
    : samples.map(({ text }) => text);
  if (smallestText!.startsWith("s_version")) return "version";
  const style = omittedResult!.words
    ? "optional"
    : smallestText!.endsWith("0x1")
      ? "hex"
      : largestText!.endsWith("-1")
        ? "signedMixed"
        : "mixed";
  return `integer(${style}${negativeResult!.words ? ",signed" : ""})`;
}

/** Returns the direction of the `sdst` operand if it is not a plain destination. llvm-mc does not reveal it. */
function getSdstDirection(mnemonic: string): string[] {
  if (/^s_(cmpk_|setreg_|waitcnt_|cbranch_)/.test(mnemonic)) return ["in"];
  return /^s_(addk|mulk|cmovk?|bitset[01]|fmac|subvector_loop)_/.test(mnemonic) ? ["inout"] : [];
}

async function probeMnemonic(llvmMc: LlvmMcClient, mnemonic: string): Promise<Entry[]> {
  const formatStatement = (operands: readonly string[]): string => `${mnemonic} ${operands.join(", ")}`;
  const results = await llvmMc.assemble(OPERAND_LISTS.map(formatStatement));
  const index = results.findIndex((words) => words && findEncoding(SCALAR_ENCODINGS, words));
  // Scalar memory mnemonics also begin with s_, but match no scalar ALU encoding.
  if (index < 0) return [];
  const sample = results[index]!;
  const operands = OPERAND_LISTS[index]!;
  const encoding: Encoding = findEncoding(SCALAR_ENCODINGS, sample)!;
  const registers = await getRegisterTable(llvmMc.target);
  const usedFields: Field[] = [];
  const probeOperand = async (operand: string, position: number): Promise<string> => {
    // An instruction has one literal, so a literal source must equal the constant operand.
    const getOtherOperands = (text: string): string[] =>
      operands.map((item) => (item === "1" && operands.length === 4 && /^\d/.test(text) ? text : item));
    const formatLine = (text: string): string => formatStatement(getOtherOperands(text).with(position, text));
    const { other, width } = OPERANDS.get(operand) ?? { other: operand, width: 1 };
    const [alternativeWords, floatWords] = await llvmMc.assemble([formatLine(other), formatLine("1.5")]);
    const name = operand === "null" ? "sdst" : findFieldName(encoding, findChangedBits(sample, alternativeWords!)[0]!);
    const slot = {
      llvmMc,
      registers,
      formatLine,
      wordCount: 1,
      width,
      field: name ? encoding.fields[name] : undefined,
    };
    if (!slot.field) return floatWords?.[1] === 0 ? "integer32" : `constant(${(await probeValue(slot)).join()})`;
    usedFields.push(slot.field);
    if (operand === "1" && readField(sample, slot.field) === 1) return probeImmediate(llvmMc, formatLine, name!);
    return `${name}(${[...(await probeValue(slot)), ...(name === "sdst" ? getSdstDirection(mnemonic) : [])].join()})`;
  };
  const items = await Promise.all(operands.map(probeOperand));
  const [printed] = await llvmMc.assembleWithText([formatStatement(operands)]);
  const [decoded] = hasDisassembler(llvmMc.target) ? await llvmMc.disassemble([sample]) : [];
  const heading = [
    encoding.name,
    ...items,
    ...createFixedItem(encoding, sample, usedFields),
    ...(mnemonic.startsWith("s_cbranch_vcc") ? ["readsVcc"] : []),
    ...(getMnemonic(decoded || printed!.text) === mnemonic ? [] : ["alias"]),
  ].join(" ");
  return [{ heading, name: mnemonic, value: readField(sample, encoding.fields.op) }];
}

const probeInstructions = memoize(async (target: Target): Promise<Entry[]> => {
  const llvmMc = getLlvmMcClient(target);
  await getRegisterTable(target);
  const mnemonics = await filterSupportedMnemonics(llvmMc, await collectCandidateMnemonics());
  const [names, ...forms] = await Promise.all([
    createNameEntries(target),
    ...mnemonics.map((name) => probeMnemonic(llvmMc, name)),
  ]);
  return [...names, ...forms.flat()];
});

/** Scalar instructions do not depend on the wavefront size, so only the default size is probed. */
export const generateScalar: Generator = async (target) => [
  ...(await createPropertyEntries(target)),
  ...(await probeInstructions(getRepresentative(getDefaultTarget(target.processor)))),
];
