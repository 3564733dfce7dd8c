// Determines the field and the accepted values of each operand of a memory form.

import type { Field } from "../../../packages/instructions/src/forms/bits.ts";
import { listIndices } from "../indices.ts";
import { getRegisterTable } from "../target-properties.ts";
import type { Words } from "../llvm.ts";
import { hasDisassembler } from "../targets.ts";
import { findChangedBitsOutsideField, probeValue, type OperandSlot } from "../value-probe.ts";
import { probeSourceModifiers } from "../vector/probe-operands.ts";
import { findChangedBits, readField, containsBit } from "../words.ts";
import {
  parseRegisters,
  formatStatement,
  createItem,
  formatOperandRegisters,
  assembleChanges,
  type Change,
  type ProbedItem,
  type Sample,
} from "./sample.ts";

const REGISTER_FIELD = /^(v[a-z]|s(data|base|oleOffset|offset|rsrc|samp|addr|group|rc))/;
const DATA_FIELD = /^(vdst|[sv]data)/;

/**
 * The exclusions of read-only sources. Their codes do not fit a 7-bit field, so the tables need not list them for one.
 */
const READ_ONLY_SOURCES = /^-(scc|zero_flag|aperture|pops|scratch_base)/;

/** Returns the field name of each operand, or `undefined` for an operand that is not a register. */
export function probeFieldNames(sample: Sample): Promise<(string | undefined)[]> {
  const { fields } = sample.layout;
  const names = Object.keys(fields).filter((name) => REGISTER_FIELD.test(name));
  return Promise.all(
    sample.operands.map(async (text, position) => {
      const registers = parseRegisters(text);
      if (!registers) return undefined;
      const other =
        formatOperandRegisters(registers.prefix, position, registers.width, 4) + (text.endsWith(".l") ? ".l" : "");
      const [words] = await assembleChanges(sample, [{ operands: { [position]: other } }]);
      const [bit] = findChangedBits(sample.words, words!);
      return names.find((name) => containsBit(fields[name]!, bit!));
    }),
  );
}

/** Returns the direction of an operand if its field name does not imply it. llvm-mc does not reveal it. */
export function getOperandDirection(
  mnemonic: string,
  names: readonly (string | undefined)[],
  position: number,
): string[] {
  const name = names[position];
  if (name === "vdst") return mnemonic === "v_interp_p2_f32" ? ["inout"] : [];
  if (name === "vaddr") return mnemonic.startsWith("ds_bvh_stack") ? ["inout"] : [];
  // In the remaining encodings, one field holds the data of both loads and stores.
  if (position > 0 || !DATA_FIELD.test(name ?? "") || !/^(s|t?buffer|image)_|^bvh/.test(mnemonic)) return [];
  return mnemonic.includes("atomic") ? ["atomic"] : mnemonic.includes("store") ? [] : ["out"];
}

/** Returns the item arguments for the register operand at `position`, after `change` is applied to the sample. */
export async function probeRegisters(
  sample: Sample,
  names: readonly (string | undefined)[],
  position: number,
  change: Change = {},
): Promise<string[]> {
  const text = change.operands?.[position] ?? sample.operands[position]!;
  const { layout, llvmMc } = sample;
  const field = layout.fields[names[position]!]!;
  // One bit selects AGPRs for all data operands, so they must change together.
  const convertDataOperands = (replacement: string): Record<number, string> =>
    Object.fromEntries(
      sample.operands.flatMap((other, otherPosition) =>
        /^a[\d[]/.test(replacement) && DATA_FIELD.test(names[otherPosition] ?? "")
          ? [[otherPosition, other.replace("v", "a")]]
          : [],
      ),
    );
  const isSameForm = (words: Words | undefined): boolean =>
    layout.name !== "smem" ||
    (words?.length === sample.words.length && findChangedBitsOutsideField(slot, sample.words, words).length === 0);
  const slot: OperandSlot = {
    llvmMc: {
      assemble: async (lines) => (await llvmMc.assemble(lines)).map((words) => (isSameForm(words) ? words : undefined)),
    },
    registers: await getRegisterTable(llvmMc.target),
    formatLine: (replacement) =>
      formatStatement(sample, {
        ...change,
        operands: { ...convertDataOperands(replacement), [position]: replacement },
      }),
    field,
    wordCount: layout.wordCount,
    width: parseRegisters(text)!.width,
    isHalf: text.endsWith(".l"),
  };
  const [value, modifierArgs] = await Promise.all([
    probeValue(slot),
    field[1] === 9 ? probeSourceModifiers(slot, text, false) : [],
  ]);
  const relevantArgs = field[1] < 8 ? value.filter((argument) => !READ_ONLY_SOURCES.test(argument)) : value;
  return [...relevantArgs, ...modifierArgs, ...getOperandDirection(sample.mnemonic, names, position)];
}

/** Returns the minimum and the maximum value that llvm-mc accepts and that `field` holds without truncation. */
export async function probeRange(
  sample: Sample,
  field: Field,
  createChange: (value: number) => Change,
): Promise<[number, number] | undefined> {
  const sizes = listIndices(field[1] + 1).map((bits) => 2 ** bits);
  const values = [...sizes.slice(0, -1).map((size) => -size), ...sizes.map((size) => size - 1)];
  const results = await assembleChanges(sample, values.map(createChange));
  const representableValues = values.filter((value, index) => {
    const words = results[index];
    return (
      words?.length === sample.words.length && readField(words, field) === (value < 0 ? value + sizes.at(-1)! : value)
    );
  });
  return representableValues.length > 0
    ? [Math.min(...representableValues), Math.max(...representableValues)]
    : undefined;
}

async function probeImmediate(sample: Sample, position: number): Promise<ProbedItem> {
  const field = sample.layout.fields["offset"]!;
  const createValueChange = (value: number | ""): Change => ({ operands: { [position]: String(value) } });
  if (sample.words.length > sample.layout.wordCount) return createItem("literalOffset", []);
  const [limits, [zeroWords, omittedWords]] = await Promise.all([
    probeRange(sample, field, createValueChange),
    assembleChanges(sample, [createValueChange(0), createValueChange("")]),
  ]);
  const [text = ""] = hasDisassembler(sample.llvmMc.target) ? await sample.llvmMc.disassemble([zeroWords!]) : [];
  const isLast = position === sample.operands.length - 1;
  return createItem(
    "immediate",
    [...limits!, ...(omittedWords && isLast ? ["optional"] : []), ...(text.endsWith("null") ? ["null"] : [])],
    field,
  );
}

async function probeNumber(sample: Sample, position: number): Promise<ProbedItem> {
  const field = sample.layout.fields["sdata"]!;
  const [, max] = (await probeRange(sample, field, (value) => ({ operands: { [position]: String(value) } })))!;
  return createItem("number", [Math.log2(max + 1)], field);
}

export async function probeOperand(
  sample: Sample,
  names: readonly (string | undefined)[],
  position: number,
): Promise<ProbedItem> {
  const text = sample.operands[position]!;
  const name = names[position];
  const { fields } = sample.layout;
  if (name) {
    const args = await probeRegisters(sample, names, position);
    const bits = args.flatMap((argument): Field[] =>
      argument.includes("@") ? [[Number(argument.split("@")[1]), 1]] : [],
    );
    return createItem(name, args, fields[name]!, ...bits);
  }
  if (text === "off") return createItem("off", []);
  if (text === "1") return probeNumber(sample, position);
  if (text.startsWith("attr")) return createItem("attribute", [], fields["attribute"]!, fields["channel"]!);
  if (text !== "p0") return probeImmediate(sample, position);
  const fieldName = fields["vsrc"] ? "vsrc" : "src1";
  return createItem("parameter", [fieldName], fields[fieldName]!);
}
