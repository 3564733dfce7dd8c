// Determines which modifiers a memory form accepts, and which bits encode them.

import { MEMORY_FLAG_MODIFIERS } from "../../../packages/instructions/src/encodings/memory/flags.ts";
import type { Field } from "../../../packages/instructions/src/forms/bits.ts";
import {
  IGNORED_ELEMENT,
  MAX_BIT_LIST_LENGTH,
  ZERO_ELEMENT,
} from "../../../packages/instructions/src/syntax/list-modifiers.ts";
import { listIndices } from "../indices.ts";
import type { Words } from "../llvm.ts";
import { findChangedBits, containsBit } from "../words.ts";
import { probeRange } from "./probe-operands.ts";
import { getModifierOrder, createItem, assembleChanges, type Change, type ProbedItem, type Sample } from "./sample.ts";

/** The information about a form's operands that the modifier probes need. */
export interface OperandContext {
  readonly fields: readonly Field[];
  /** Returns the operand changes to try with a modifier that alters the operands' widths. */
  readonly getAlternatives?: (modifier: string) => readonly Change[];
}

const CANDIDATES: readonly (readonly [RegExp, string])[] = [
  [/^smem/, "offset cache"],
  [/^ds/, "offset offset0 offset1 gds"],
  [/buf/, "format idxen offen addr64 offset cache tfe lds"],
  [/^(flat|global|scratch)/, "offset cache lds"],
  [/^(mimg|vimage|vsample|tensor)/, "unorm cache r128 a16 tfe lwe da d16"],
  [/^exp/, "done compr vm row_en"],
  [/^/, "high clamp omod op_sel wait_exp wait_vdst wait_va_vdst wait_vm_vsrc"],
];

/** Returns the first bit outside the operand fields in which `words` differ from the sample. */
function findModifierBit(sample: Sample, { fields }: OperandContext, words: Words | undefined): number | undefined {
  const bits = words && findChangedBits(sample.words, words, sample.layout.wordCount);
  return bits?.find((bit) => !fields.some((field) => containsBit(field, bit)));
}

async function probeFlag(sample: Sample, operands: OperandContext, name: string): Promise<ProbedItem | undefined> {
  if (sample.modifiers[name]) return createItem(name, ["required"]);
  const changes = [{}, ...(operands.getAlternatives?.(name) ?? [])].map((change) => ({
    ...change,
    modifiers: { [name]: name },
  }));
  const [negatedWords, ...results] = await assembleChanges(sample, [
    { modifiers: { [name]: `no${name}` } },
    ...changes,
  ]);
  const bit = findModifierBit(sample, operands, results.find(Boolean));
  if (bit === undefined) return negatedWords && createItem(name, []);
  return createItem(name, negatedWords ? [bit] : [bit, "plain"], [bit, 1]);
}

/** The cache policy flags, in the order in which llvm-mc prints them. */
const CACHE_FLAGS = ["glc", "sc0", "slc", "nt", "dlc", "scc", "sc1"];

async function probePolicyFlags(sample: Sample, operands: OperandContext, names: readonly string[]): Promise<string[]> {
  const required = sample.modifiers["cache"] ?? "";
  const flags = await Promise.all(
    names.map(async (name) => {
      if (name === required) return [`${name}!`];
      const [set, negatedWords] = await assembleChanges(
        sample,
        [name, `no${name}`].map((text) => ({ modifiers: { cache: `${required} ${text}` } })),
      );
      const bit = findModifierBit(sample, operands, set);
      return set ? [`${name}@${bit ?? "nowhere"}`] : negatedWords ? [name] : [];
    }),
  );
  return flags.flat();
}

async function probeCachePolicy(sample: Sample, operands: OperandContext): Promise<ProbedItem | undefined> {
  const { th, scope } = sample.layout.fields;
  const flags = await probePolicyFlags(sample, operands, th ? ["scale_offset", "nv"] : CACHE_FLAGS);
  if (!th) return flags.length > 0 ? createItem("cache", flags) : undefined;
  const kinds = ["LOAD", "STORE", "ATOMIC"];
  const results = await assembleChanges(
    sample,
    kinds.map((kind) => ({ modifiers: { cache: `th:TH_${kind}_NT` } })),
  );
  let kind = sample.modifiers["cache"] ? "RETURNING" : kinds.find((_, index) => results[index]);
  if (kind === "ATOMIC" && sample.layout.fields["vdst"]) kind = "SILENT";
  return kind ? createItem("hints", [kind, ...flags], th, scope!) : undefined;
}

async function probeOffset(sample: Sample): Promise<ProbedItem | undefined> {
  const field = sample.layout.fields["offset"];
  const createOffsetChange = (text: string | number): Change => ({ modifiers: { offset: `offset:${text}` } });
  const isScalar = sample.layout.name === "smem";
  // A scalar memory instruction with the `offset` modifier is a separate form.
  if (isScalar && !sample.modifiers["offset"]) return undefined;
  const [zero, swap, rotate] = await assembleChanges(
    sample,
    [0, "swizzle(SWAP,1)", "swizzle(ROTATE,0,0)"].map(createOffsetChange),
  );
  if (!zero) return undefined;
  if (!field) return createItem("zeroOffset", []);
  if (swap) return createItem("swizzle", rotate ? ["rotate"] : [], field);
  const limits = (await probeRange(sample, field, createOffsetChange))!;
  const [pastLimit] = await assembleChanges(
    sample,
    /^m.buf/.test(sample.layout.name) ? [createOffsetChange(limits[1] + 1)] : [],
  );
  return createItem(isScalar ? "scalarOffset" : "offset", pastLimit ? [...limits, "wraps"] : limits, field);
}

async function probeOpSel(sample: Sample): Promise<ProbedItem | undefined> {
  const highHalves = sample.operands.map((text, position) => ({ [position]: text.replace(".l", ".h") }));
  const elements = await Promise.all(
    listIndices(MAX_BIT_LIST_LENGTH).map(async (bitIndex) => {
      const modifiers = {
        op_sel: `op_sel:[${listIndices(MAX_BIT_LIST_LENGTH)
          .map((index) => Number(index === bitIndex))
          .join()}]`,
      };
      const words = (
        await assembleChanges(
          sample,
          highHalves.map((operands) => ({ operands, modifiers })),
        )
      ).find(Boolean);
      return words ? (findChangedBits(sample.words, words)[0] ?? IGNORED_ELEMENT) : ZERO_ELEMENT;
    }),
  );
  return elements.every((element) => element === ZERO_ELEMENT)
    ? undefined
    : createItem("op_sel", [MAX_BIT_LIST_LENGTH, ...elements]);
}

async function probeModifier(sample: Sample, operands: OperandContext, name: string): Promise<ProbedItem | undefined> {
  if (MEMORY_FLAG_MODIFIERS.includes(name)) return probeFlag(sample, operands, name);
  if (name === "cache") return probeCachePolicy(sample, operands);
  if (name === "offset") return probeOffset(sample);
  if (name === "op_sel") return probeOpSel(sample);
  const [words] = await assembleChanges(sample, [{ modifiers: { [name]: name === "omod" ? "mul:2" : `${name}:1` } }]);
  if (!words) return undefined;
  return name === "omod"
    ? createItem(name, findChangedBits(sample.words, words))
    : createItem(name, [], sample.layout.fields[name]!);
}

/** Probes the modifiers that a form accepts, and returns their items in order. `knownItems` are not probed. */
export async function probeModifiers(
  sample: Sample,
  operands: OperandContext,
  knownItems: Readonly<Record<string, ProbedItem>> = {},
): Promise<ProbedItem[]> {
  const candidates = CANDIDATES.find(([pattern]) => pattern.test(sample.layout.name))![1].split(" ");
  const items = await Promise.all(
    getModifierOrder(sample.mnemonic).map(
      async (name) =>
        knownItems[name] ?? (candidates.includes(name) ? probeModifier(sample, operands, name) : undefined),
    ),
  );
  return items.filter((item) => item !== undefined);
}
