// Derives the table of the vector ALU instructions from llvm-mc: finds a sample statement of each form, then probes it.

import { memoize } from "@hsaco/core";
import { getRegisterTable } from "../target-properties.ts";
import { readDocumentedMnemonics, filterSupportedMnemonics, getMnemonic } from "../mnemonics.ts";
import { getLlvmMcClient, type LlvmMcClient } from "../llvm-mc-client.ts";
import { createNamedValueEntries, type Entry, type Generator } from "../table-writer.ts";
import { hasDisassembler, getRepresentative, type Target, getTrue16Target } from "../targets.ts";
import { findEncoding } from "../words.ts";
import { probeDuals } from "./dual.ts";
import { probeForm } from "./probe-form.ts";
import { getDppControls } from "./probe-modifiers.ts";
import { formatStatement, createSampleOperands, type Sample, type Statement } from "./sample.ts";
import {
  getAllSignatures,
  getTargetEncodings,
  getSweptSignatures,
  getSignatureVariants,
  getHalfVariants,
  type OperandSignature,
} from "./signatures.ts";

/** Derives possible aliases of a mnemonic, which neither the disassembler prints nor the syntax pages list. */
function deriveAliasCandidates(name: string): string[] {
  return [
    name.replace(/^(v_accvgpr_\w+)_b32$/, "$1"),
    name.replace(/^(v_s?mfmac?_\w+?x\d+)_(?:\d+b_)?(\w+)$/, "$1$2"),
    name.replace(/^(v_s?mfmac?_\w+?x\d+)_(?:\d+b_)?(\w+)$/, "$1$2_1k"),
    name.replace(/^(v_s?mfmac?_\w+?x\d+)_(?:\d+b_)?([a-z]+8)_([a-z]+8)$/, "$1$2$3"),
    name.replace("_dx9_zero_", "_legacy_"),
    name.replace("_num_", "_"),
    name.replace(/^v_fma_mix_f32$/, "$&_f16"),
    name.replace(/^(v_cmpx?)_t_/, "$1_tru_"),
    name.replace(/^(v_cmpx?)_ne_/, "$1_lg_"),
  ];
}

/** The aliases that no rule of `deriveAliasCandidates` derives. */
const IRREGULAR_ALIASES = ["v_add3_nc_u32", "v_xor_add_u32"];

const collectCandidateMnemonics = memoize<void, Promise<string[]>>(async () => {
  const names = [...(await getAllSignatures()).keys(), ...readDocumentedMnemonics()].filter((name) =>
    /^v_(?!interp_|dual_)/.test(name),
  );
  return [...names, ...names.flatMap(deriveAliasCandidates), ...IRREGULAR_ALIASES];
});

/** The mnemonic suffix and the trailing modifiers that select each variant of an encoding. */
const VARIANTS = [
  { encodings: /^vop[12c]$/, suffix: "_e32", tails: [""] },
  { encodings: /^vop3(p|p-scale)?$/, suffix: "_e64", tails: [""] },
  // A few VOP3 instructions do not accept the suffix.
  { encodings: /^vop3$/, suffix: "", tails: [""] },
  { encodings: /-sdwa$/, suffix: "_sdwa", tails: [""] },
  { encodings: /^vop[12c]-dpp$/, suffix: "_dpp", tails: ["row_shl:1", "row_newbcast:1", "row_share:1"] },
  { encodings: /^vop[12c]-dpp8$/, suffix: "_dpp", tails: ["dpp8:[0,0,0,0,0,0,0,0]"] },
  { encodings: /^vop3p?-dpp$/, suffix: "_e64_dpp", tails: ["row_shl:1", "row_share:1"] },
  { encodings: /^vop3p?-dpp8$/, suffix: "_e64_dpp", tails: ["dpp8:[0,0,0,0,0,0,0,0]"] },
];

/** Returns the variants of `signatures` that the mnemonic accepts, and the mnemonics that llvm-mc prints for them. */
async function findAcceptedSignatures(
  llvmMc: LlvmMcClient,
  mnemonic: string,
  signatures: readonly OperandSignature[],
): Promise<{ accepted: OperandSignature[]; printed: string[] }> {
  const formatLine = (signature: OperandSignature): string =>
    formatStatement({
      mnemonic,
      suffix: "",
      operands: createSampleOperands(signature, llvmMc.target.wavefrontSize),
      tail: "",
    });
  const variants = [...new Set(signatures.flatMap(getSignatureVariants))];
  const results = await llvmMc.assemble(variants.map(formatLine));
  const accepted = variants.filter((_, index) => results[index]);
  const printedResults = await llvmMc.assembleWithText(accepted.map(formatLine));
  return { accepted, printed: printedResults.map(({ text }) => getMnemonic(text)) };
}

const countVgprs = (signature: OperandSignature): number => signature.match(/v\d/g)?.length ?? 0;

/** True if llvm-mc prints no register halves for the target, and accepts them in only a few instructions. */
const omitsHalvesInText = ({ generation, isTrue16 }: Target): boolean => generation.startsWith("gfx12") && !isTrue16;

async function findUnprintedHalfSignatures(
  llvmMc: LlvmMcClient,
  mnemonic: string,
  signatures: readonly OperandSignature[],
): Promise<OperandSignature[]> {
  if (!omitsHalvesInText(llvmMc.target) || !/16|8/.test(mnemonic)) return [];
  const { accepted: acceptedSignatures } = await findAcceptedSignatures(
    llvmMc,
    mnemonic,
    signatures.flatMap(getHalfVariants),
  );
  return acceptedSignatures.filter((signature) => signature.includes(".l"));
}

/** Finds the signatures of a mnemonic. An alias has those of its instruction. Without a disassembler, all are tried. */
async function findSignatures(llvmMc: LlvmMcClient, mnemonic: string): Promise<readonly OperandSignature[]> {
  const targetSignatures = await getSweptSignatures(llvmMc.target);
  if (targetSignatures.has(mnemonic))
    return [
      ...targetSignatures.get(mnemonic)!,
      ...(await findUnprintedHalfSignatures(llvmMc, mnemonic, targetSignatures.get(mnemonic)!)),
    ];
  const allSignatures = await getAllSignatures();
  const candidates = [...new Set([...allSignatures.values()].flat())].sort((a, b) => countVgprs(b) - countVgprs(a));
  if (!hasDisassembler(llvmMc.target)) {
    const isGfx6Signature = (signature: OperandSignature): boolean => !/\.l|a|[356-9]|\d\d/.test(signature);
    return (await findAcceptedSignatures(llvmMc, mnemonic, [...candidates.filter(isGfx6Signature), "s1 v1 s1"]))
      .accepted;
  }
  const foreignResult = await findAcceptedSignatures(llvmMc, mnemonic, allSignatures.get(mnemonic) ?? []);
  const { accepted: acceptedSignatures, printed } =
    foreignResult.accepted.length > 0 ? foreignResult : await findAcceptedSignatures(llvmMc, mnemonic, candidates);
  return [...new Set(printed)].flatMap((name) => targetSignatures.get(name) ?? acceptedSignatures);
}

/**
 * Samples with different keys are different forms. For each key the first sample, which has the most VGPRs, is probed.
 */
function getFormKey({ encoding, operands }: Sample): string {
  const [destination] = operands;
  const accumulator = destination?.kind === "a" && operands[3]?.kind === "a";
  const vccPositions = encoding.name.startsWith("vop3") ? "" : operands.map(({ kind }) => kind === "vcc").join();
  return [encoding.name, operands.length, operands.some(({ isHalf }) => isHalf), accumulator, vccPositions].join();
}

async function findSamples(llvmMc: LlvmMcClient, mnemonic: string): Promise<Sample[]> {
  const { target } = llvmMc;
  const signatures = [...new Set((await findSignatures(llvmMc, mnemonic)).flatMap(getSignatureVariants))];
  const controls = await getDppControls(target);
  const statements = VARIANTS.flatMap(({ encodings: pattern, suffix, tails: allTails }) => {
    const encodings = getTargetEncodings(target).filter(({ name }) => pattern.test(name));
    if (encodings.length === 0) return [];
    // DPP controls that the processor lacks are skipped.
    const tails = allTails.filter(
      (tail) => tail === "" || tail.startsWith("dpp8") || controls.includes(tail.split(":")[0]!),
    );
    return signatures.flatMap((signature) => {
      // In VOP3, VCC is an ordinary SGPR operand, which other signatures cover.
      if (encodings[0]!.name.startsWith("vop3") && signature.includes("vcc")) return [];
      const operands = createSampleOperands(signature, target.wavefrontSize);
      return tails.map((tail) => ({
        statement: { mnemonic, suffix, operands, tail } satisfies Statement,
        encodings,
      }));
    });
  });
  const results = await llvmMc.assemble(statements.map(({ statement }) => formatStatement(statement)));
  const samples = new Map<string, Sample>();
  for (const [index, { statement, encodings }] of statements.entries()) {
    const words = results[index];
    const encoding = words && findEncoding(encodings, words);
    if (!encoding) continue;
    const hasUnexpectedLiteral =
      words.length > encoding.wordCount && !statement.operands.some(({ kind }) => kind === "K");
    const encodesConstantInline =
      words.length === encoding.wordCount && statement.operands.some(({ kind }) => kind === "K");
    const isComparisonIntoSgpr = encoding.name === "vopc-sdwa" && statement.operands[0]!.kind === "s";
    if (hasUnexpectedLiteral || encodesConstantInline || isComparisonIntoSgpr) continue;
    const sample = { ...statement, llvmMc, words, encoding };
    if (!samples.has(getFormKey(sample))) samples.set(getFormKey(sample), sample);
  }
  return [...samples.values()];
}

/**
 * Returns a processor's probed forms by statement. A statement that has one encoding in both wavefront sizes is probed
 * once.
 */
const getFormCache = memoize((_processor: string) => new Map<string, Promise<Entry>>());

function probeOnce(sample: Sample): Promise<Entry> {
  if (sample.mnemonic.startsWith("v_div_fmas")) return probeForm(sample);
  const formCache = getFormCache(sample.llvmMc.target.processor);
  const key = `${formatStatement(sample)} ${sample.words.join()} ${sample.llvmMc.target.isTrue16}`;
  return formCache.getOrInsertComputed(key, () => probeForm(sample));
}

const probeInstructions = memoize(async (target: Target): Promise<Entry[]> => {
  const llvmMc = getLlvmMcClient(target);
  const candidates = await collectCandidateMnemonics();
  const [mnemonics, controls, duals] = await Promise.all([
    filterSupportedMnemonics(llvmMc, candidates),
    getDppControls(target),
    probeDuals(target),
    getRegisterTable(target),
  ]);
  const samples = await Promise.all(mnemonics.map((mnemonic) => findSamples(llvmMc, mnemonic)));
  const unmatchedMnemonics = mnemonics.filter((_, index) => samples[index]!.length === 0);
  if (unmatchedMnemonics.length > 0)
    console.warn(`${target.processor}/${target.wavefrontSize}: no form found for ${unmatchedMnemonics.join(" ")}`);
  const forms = await Promise.all(samples.flat().map(probeOnce));
  return [
    ...createNamedValueEntries(
      "dpp-controls",
      controls.map((name) => [name, 1]),
    ),
    ...forms,
    ...duals,
  ];
});

const probeTrue16 = memoize(async (target: Target): Promise<Entry[]> => {
  const llvmMc = getLlvmMcClient(getTrue16Target(target));
  const mnemonics = await filterSupportedMnemonics(llvmMc, await collectCandidateMnemonics());
  const samples = await Promise.all(mnemonics.map((mnemonic) => findSamples(llvmMc, mnemonic)));
  const halfSamples = samples.flat().filter(({ operands }) => operands.some(({ isHalf }) => isHalf));
  const forms = await Promise.all(halfSamples.map(probeOnce));
  return forms.map((form) => ({ ...form, heading: `${form.heading} true16` }));
});

export const generateVector: Generator = async (target) => [
  ...(await probeInstructions(getRepresentative(target))),
  ...(omitsHalvesInText(target) ? await probeTrue16(getRepresentative(target)) : []),
];
