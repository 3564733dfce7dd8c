// Derives the table entries of the VOPD instructions from llvm-mc.

import { memoize } from "@hsaco/core";
import type { Encoding } from "../../../packages/instructions/src/forms/encoding.ts";
import { listIndices } from "../indices.ts";
import { getRegisterTable } from "../target-properties.ts";
import { getMnemonic } from "../mnemonics.ts";
import { getLlvmMcClient, type LlvmMcClient } from "../llvm-mc-client.ts";
import type { Entry } from "../table-writer.ts";
import { REPRESENTATIVES, type Target } from "../targets.ts";
import { probeValue, type OperandSlot } from "../value-probe.ts";
import { findChangedBits, findEncoding, findFieldName, readField, containsBit, createWords } from "../words.ts";
import { getOperandDirection, formatItem, probeSourceModifiers, type ProbedOperand } from "./probe-operands.ts";
import { formatStatement, createSampleOperands, type Change, type SampleOperand } from "./sample.ts";
import { getTargetEncodings } from "./signatures.ts";

const getDualEncodings = (target: Target): Encoding[] =>
  getTargetEncodings(target).filter(({ name }) => name.startsWith("vopd"));

const MOVE_OPCODE = 8;

const collectDualMnemonics = memoize<void, Promise<string[]>>(async () => {
  const texts = await Promise.all(
    REPRESENTATIVES.map((target) => {
      const xEncodings = getDualEncodings(target).filter(({ isPartial }) => !isPartial);
      const pairs = listIndices(64).flatMap((op) => [
        { op, opy: MOVE_OPCODE },
        { op: MOVE_OPCODE, opy: op },
      ]);
      return getLlvmMcClient(target).disassemble(
        xEncodings.flatMap((encoding) => pairs.map((fields) => createWords(encoding, fields, 1))),
      );
    }),
  );
  return [...new Set(texts.join(" ").match(/v_dual_\w+/g))].sort();
});

const SIGNATURES = [
  "v1 v1 v1 v1",
  "v1 v1 v1 s1",
  "v1 v1 v1 K",
  "v1 v1 K v1",
  "v1 v1 v1",
  "v1 v1",
  "v2 v2 v2 v2",
  "v2 v2 v2",
];

/** Probes the constraints between the two components of a VOPD pair, and returns the arguments of the item `pair`. */
async function probePairOptions(llvmMc: LlvmMcClient, isLong: boolean): Promise<string[]> {
  const second = isLong ? "v2" : "v1";
  const [shared, moves] = await llvmMc.assemble([
    `v_dual_add_f32 v0, v4, v5 :: v_dual_add_f32 ${second}, v4, v5`,
    `v_dual_mov_b32 v0, v4 :: v_dual_mov_b32 ${second}, v8`,
  ]);
  return [...(isLong ? ["long"] : []), ...(shared ? ["sharedPorts"] : []), ...(moves ? ["freeMoves"] : [])];
}

/** Probes one component of a pair. The other component moves a constant, which causes no bank conflict. */
async function probeComponent(llvmMc: LlvmMcClient, encoding: Encoding, mnemonic: string): Promise<Entry[]> {
  const isLong = encoding.wordCount === 3;
  // Two even destinations make llvm-mc choose the VOPD3 encoding.
  const otherComponent = `v_dual_mov_b32 ${isLong ? "v250" : "v251"}, 0`;
  const formatLine = (operands: readonly SampleOperand[], change?: Change): string => {
    const component = formatStatement({ mnemonic, suffix: "", operands, tail: "" }, change);
    return encoding.isPartial ? `${otherComponent} :: ${component}` : `${component} :: ${otherComponent}`;
  };
  const candidates = SIGNATURES.map((signature) => createSampleOperands(signature, 32));
  const results = await llvmMc.assembleWithText(candidates.map((operands) => formatLine(operands)));
  const index = results.findIndex(({ words }) => words && findEncoding([encoding], words));
  if (index < 0) return [];
  const operands = candidates[index]!;
  const { words, text } = results[index]!;
  const registers = await getRegisterTable(llvmMc.target);
  const probeOperand = async (operand: SampleOperand, position: number): Promise<ProbedOperand> => {
    // A statement for which LLVM chooses the other VOPD encoding counts as rejected.
    const encodingClient = {
      assemble: async (lines: readonly string[]) =>
        (await llvmMc.assemble(lines)).map((result) =>
          result && findEncoding([encoding], result) ? result : undefined,
        ),
    };
    const formatWithOperand = (replacement: string): string =>
      formatLine(operands, { operands: { [position]: replacement } });
    const [alternativeWords] = await llvmMc.assemble([formatWithOperand(operand.alternativeText)]);
    const name =
      operand.kind === "K" ? "constant" : findFieldName(encoding, findChangedBits(words!, alternativeWords!)[0]!)!;
    const { width } = operand;
    if (name === "vdst")
      return {
        name,
        args: [String(width), "vgpr", ...(width > 1 ? ["even"] : []), ...getOperandDirection(mnemonic, name)],
      };
    const slot: OperandSlot = {
      llvmMc: encodingClient,
      registers,
      formatLine: formatWithOperand,
      field: encoding.fields[name],
      wordCount: encoding.wordCount,
      width,
      vectorIndex: 100,
    };
    const args = await probeValue(slot);
    return { name, args: [...args, ...(await probeSourceModifiers(slot, operand.text, false))] };
  };
  const items = (await Promise.all(operands.map(probeOperand))).map(formatItem);
  const [truthTable] = await llvmMc.assemble([formatLine(operands, { modifier: "bitop3:0xff" })]);
  const bits = truthTable
    ? findChangedBits(words!, truthTable).filter((bit) => containsBit(encoding.fields["src2"]!, bit))
    : [];
  const heading = [
    encoding.name,
    ...items,
    ...(bits.length > 0 ? [`bitop3(${bits.join()})`] : []),
    ...(mnemonic.includes("cndmask") && operands.length === 3 ? ["readsVcc"] : []),
    ...(encoding.isPartial
      ? []
      : [`pair(${[`${encoding.name}-y`, ...(await probePairOptions(llvmMc, isLong))].join()})`]),
    ...(text.split(" :: ").some((half) => getMnemonic(half) === mnemonic) ? [] : ["alias"]),
  ].join(" ");
  return [{ heading, name: mnemonic, value: readField(words!, encoding.fields.op) }];
}

/** Probes the VOPD instructions, such as `v_dual_mov_b32 v0, v1 :: v_dual_add_f32 v1, v2, v3`. */
export async function probeDuals(target: Target): Promise<Entry[]> {
  const llvmMc = getLlvmMcClient(target);
  const mnemonics = await collectDualMnemonics();
  const entries = await Promise.all(
    getDualEncodings(target).flatMap((encoding) => mnemonics.map((name) => probeComponent(llvmMc, encoding, name))),
  );
  return entries.flat();
}
