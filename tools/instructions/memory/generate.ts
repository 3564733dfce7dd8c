// Derives the table of the memory, export and interpolation instructions from llvm-mc.

import { memoize } from "@hsaco/core";
import { MEMORY_LAYOUTS } from "../../../packages/instructions/src/encodings/memory/layouts.ts";
import type { Field } from "../../../packages/instructions/src/forms/bits.ts";
import { getRegisterTable } from "../target-properties.ts";
import { needsLegacyTool } from "../llvm.ts";
import { filterSupportedMnemonics, getMnemonic } from "../mnemonics.ts";
import { getLlvmMcClient, type LlvmMcClient } from "../llvm-mc-client.ts";
import type { Entry, Generator } from "../table-writer.ts";
import { getRepresentative, getDefaultTarget, type Target } from "../targets.ts";
import { findEncoding, readField, createFixedItem } from "../words.ts";
import { collectCandidateMnemonics, createNameEntries } from "./names.ts";
import { LIST_CHANGES, probeImage, createRayAddressItem } from "./probe-image.ts";
import { probeModifiers } from "./probe-modifiers.ts";
import { probeFieldNames, probeOperand, probeRegisters } from "./probe-operands.ts";
import {
  parseRegisters,
  formatStatement,
  createItem,
  formatOperandRegisters,
  assembleChanges,
  type Change,
  type ProbedItem,
  type Sample,
  type CandidateStatement,
} from "./sample.ts";
import { createCandidateLists } from "./candidates.ts";

type FieldNames = readonly (string | undefined)[];

async function findFirstAccepted(llvmMc: LlvmMcClient, candidates: readonly CandidateStatement[]): Promise<Sample[]> {
  const results = await llvmMc.assemble(candidates.map((candidate) => formatStatement(candidate)));
  const index = results.findIndex(Boolean);
  const words = results[index];
  const layout = words && findEncoding(MEMORY_LAYOUTS[llvmMc.target.generation], words);
  return layout ? [{ ...candidates[index]!, llvmMc, layout, words }] : [];
}

/** Finds a form for each kind of scalar offset: a register, an immediate, a literal, or a register and an immediate. */
async function findScalarOffsetForms(sample: Sample): Promise<Sample[]> {
  const lastIndex = sample.operands.length - 1;
  if (lastIndex < 1 || sample.operands[lastIndex] === "1") return [sample];
  const replaceOffset = (text: string): CandidateStatement => ({
    ...sample,
    operands: sample.operands.with(lastIndex, text),
  });
  const candidates = [
    replaceOffset("16"),
    replaceOffset("0x1000000"),
    { ...sample, modifiers: { offset: "offset:16" } },
  ];
  return [
    sample,
    ...(await Promise.all(candidates.map((candidate) => findFirstAccepted(sample.llvmMc, [candidate])))).flat(),
  ];
}

async function findSamples(llvmMc: LlvmMcClient, mnemonic: string): Promise<Sample[]> {
  const hasDimensions = MEMORY_LAYOUTS[llvmMc.target.generation].some(({ fields }) => "dim" in fields);
  const acceptedSamples = (
    await Promise.all(createCandidateLists(mnemonic, hasDimensions).map((list) => findFirstAccepted(llvmMc, list)))
  ).flat();
  // A suffix that does not change the encoding does not make another form.
  const samples = acceptedSamples.filter(
    ({ words, suffix }) =>
      !suffix || !acceptedSamples.some((other) => !other.suffix && other.words.join() === words.join()),
  );
  if (samples[0]?.layout.name !== "smem") return samples;
  // An omitted offset is zero, so a statement without one is not another form.
  const maxOperandCount = Math.max(...samples.map(({ operands }) => operands.length));
  return (
    await Promise.all(samples.filter(({ operands }) => operands.length === maxOperandCount).map(findScalarOffsetForms))
  ).flat();
}

const collectFields = (items: readonly ProbedItem[]): Field[] => items.flatMap(({ fields }) => fields);

async function probeBuffer(sample: Sample, names: FieldNames): Promise<ProbedItem[]> {
  const { operands, layout } = sample;
  const address = operands.indexOf("off");
  const createAddressChange = (width: number): Change => ({
    operands: { [address]: formatOperandRegisters("v", address, width) },
  });
  const statusChange: Change = {
    operands: { 0: formatOperandRegisters("v", 0, (parseRegisters(operands[0] ?? "")?.width ?? 0) + 1) },
    modifiers: { tfe: "tfe" },
  };
  const probePosition = async (position: number): Promise<ProbedItem> => {
    if (position === address) {
      const change = { ...createAddressChange(2), modifiers: { idxen: "idxen", offen: "offen" } };
      return createItem(
        "bufferAddress",
        await probeRegisters(sample, names.with(position, "vaddr"), position, change),
        layout.fields["vaddr"]!,
      );
    }
    const [hasStatus] = names[position] === "vdata" ? await assembleChanges(sample, [statusChange]) : [];
    if (!hasStatus) return probeOperand(sample, names, position);
    const [width, ...args] = await probeRegisters(sample, names, position, statusChange);
    return createItem("vdata", [Number(width) - 1, ...args, "tfe"], layout.fields["vdata"]!);
  };
  const items = await Promise.all(operands.map((_, position) => probePosition(position)));
  const getAlternatives = (modifier: string): Change[] =>
    modifier === "tfe" ? [statusChange] : address < 0 ? [] : [1, 2].map(createAddressChange);
  return [...items, ...(await probeModifiers(sample, { fields: collectFields(items), getAlternatives }))];
}

async function probeItems(sample: Sample): Promise<ProbedItem[]> {
  const { layout, modifiers, operands } = sample;
  const names = layout.name === "exp" ? [] : await probeFieldNames(sample);
  if (/buf/.test(layout.name)) return probeBuffer(sample, names);
  if (modifiers["dmask"]) return probeImage(sample, names);
  const items =
    layout.name === "exp"
      ? [createItem("export", [], layout.fields["target"]!, layout.fields["enabled"]!, [32, 32])]
      : await Promise.all(
          operands.map(async (text, position) =>
            text.startsWith("[") ? createRayAddressItem(sample) : probeOperand(sample, names, position),
          ),
        );
  return [...items, ...(await probeModifiers(sample, { fields: collectFields(items) }))];
}

/** Probes the mnemonic suffixes of an interpolation instruction. No other memory instruction has two encoding sizes. */
async function probeSuffixes(sample: Sample, printed: string): Promise<string[]> {
  if (!sample.mnemonic.startsWith("v_")) return [];
  const suffixes = ["_e32", "_e64"];
  const results = await assembleChanges(
    sample,
    suffixes.map((suffix) => ({ suffix })),
  );
  const accepted = suffixes.filter((_, index) => results[index]?.join() === sample.words.join());
  const printedSuffix = printed.split(" ")[0]!.slice(getMnemonic(printed).length);
  return [`suffixes(${[...new Set([printedSuffix, "", ...accepted])].map((suffix) => suffix || "none").join()})`];
}

async function probeGap(sample: Sample): Promise<string[]> {
  const isSampler = sample.layout.fields["nsa"] && sample.modifiers["dmask"];
  const changes = isSampler
    ? LIST_CHANGES
    : sample.operands.length === 0
      ? [{ modifiers: { cache: "scope:SCOPE_SE" } }]
      : [];
  const results = await sample.llvmMc.assembleWithText(changes.map((change) => formatStatement(sample, change)));
  return results.some(({ words, text }) => words && text.includes("  ")) ? ["gap"] : [];
}

async function probeForm(sample: Sample): Promise<Entry> {
  const { llvmMc, mnemonic, layout, words } = sample;
  const [items, gap, [result]] = await Promise.all([
    probeItems(sample),
    probeGap(sample),
    llvmMc.assembleWithText([formatStatement(sample)]),
  ]);
  const printed = result!.text;
  const [decoded = ""] = layout.name === "vinterp" ? await llvmMc.disassemble([words]) : [];
  const isAlias =
    (decoded.includes(".l") && !printed.includes(".l")) ||
    getMnemonic(printed) !== mnemonic ||
    (layout.name === "smem" && printed.includes("offset:") && !sample.modifiers["offset"]) ||
    (sample.operands[0] === "off" && mnemonic.startsWith("image_"));
  const heading = [
    layout.name,
    ...items.map(({ item }) => item),
    ...createFixedItem(layout, words, collectFields(items)),
    ...(await probeSuffixes(sample, printed)),
    ...gap,
    ...(isAlias ? ["alias"] : []),
  ].join(" ");
  return { heading, name: mnemonic, value: readField(words, layout.fields.op) };
}

const probeInstructions = memoize(async (target: Target): Promise<Entry[]> => {
  const llvmMc = getLlvmMcClient(target);
  await getRegisterTable(target);
  const probeMnemonic = async (mnemonic: string): Promise<Entry[]> => {
    const samples = await findSamples(llvmMc, mnemonic);
    if (samples.length === 0)
      throw new Error(`llvm-mc accepts no candidate statement of ${mnemonic} on ${target.processor}`);
    return Promise.all(samples.map(probeForm));
  };
  const mnemonics = await filterSupportedMnemonics(llvmMc, await collectCandidateMnemonics());
  return (await Promise.all([createNameEntries(target), ...mnemonics.map(probeMnemonic)])).flat();
});

function getProbedTarget(target: Target): Target {
  // LLVM 19, which gfx940 and gfx941 need, differs from LLVM 22 in a few operands.
  if (needsLegacyTool(target)) return getDefaultTarget("gfx940");
  // Only the transposing loads of gfx12 depend on the wavefront size.
  return getRepresentative(target.generation === "gfx12" ? target : getDefaultTarget(target.processor));
}

export const generateMemory: Generator = (target) => probeInstructions(getProbedTarget(target));
