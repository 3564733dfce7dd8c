import { fail, quoteName, type DiagnosticList, type Processor } from "@hsaco/core";

/** The features of `-mattr` that `mc` implements. */
export const SUPPORTED_FEATURES = [
  "xnack",
  "sramecc",
  "sram-ecc",
  "wavefrontsize32",
  "wavefrontsize64",
  "assembler-permissive-wavesize",
  "cumode",
  "tgsplit",
  "offset-3f-bug",
  "real-true16",
  "code-object-v3",
] as const;

export type FeatureName = (typeof SUPPORTED_FEATURES)[number];

/** The features that only LLVM's code generator reads, or that only add or remove instructions. */
const ASSEMBLY_NEUTRAL_FEATURES =
  /^(auto-waitcnt-before-barrier|block-vgpr-csr|dl-insts|dot\d+-insts|dumpcode|enable-(ds128|flat-scratch|prt-strict-null)|flat-for-global|load-store-opt|max-private-element-size-\d+|packed-fp32-ops|precise-memory|promote-alloca|relaxed-buffer-oob-mode|safe-(cu|smem)-prefetch|si-scheduler|trap-handler|unaligned-access-mode|unsafe-ds-offset-folding)$/;

type ProcessorPredicate = (processor: Processor) => boolean;

const isGeneration =
  (minMajor: number, maxMajor = Infinity): ProcessorPredicate =>
  ({ isaVersion }) =>
    isaVersion.major >= minMajor && isaVersion.major <= maxMajor;

const isGfx125: ProcessorPredicate = ({ family }) => family === "gfx12.5";

/** The features whose addition changes the bytes that `llvm-mc` writes, each with the processors that already have it. */
const ENCODING_FEATURES: ReadonlyMap<string, ProcessorPredicate> = new Map<string, ProcessorPredicate>([
  ["southern-islands", isGeneration(6, 6)],
  ["sea-islands", isGeneration(7, 7)],
  ["volcanic-islands", isGeneration(8, 8)],
  ["gfx9", isGeneration(9, 9)],
  ["gfx10", isGeneration(10, 10)],
  ["gfx11", isGeneration(11, 11)],
  ["gfx12", isGeneration(12, 12)],
  ["gcn3-encoding", isGeneration(8, 9)],
  ["inv-2pi-inline-imm", isGeneration(8)],
  ["gfx10-insts", isGeneration(10)],
  ["gfx11-insts", isGeneration(11)],
  ["gfx12-insts", isGeneration(12)],
  ["gfx90a-insts", ({ features }) => features.has("unifiedRegisterFile")],
  ["gfx940-insts", ({ family }) => family === "gfx94"],
  ["gfx1250-insts", isGfx125],
  ["64-bit-literals", isGfx125],
  ["1024-addressable-vgprs", isGfx125],
  ["architected-flat-scratch", ({ features }) => features.has("architectedFlatScratch")],
  ["sgpr-init-bug", ({ features }) => features.has("sgprInitBug")],
  ["xnack-support", ({ features }) => features.has("xnack")],
  ["sramecc-support", ({ features }) => features.has("sramecc")],
]);

/** In LLVM, removing a feature also removes the processor generation that implies it, which changes the descriptor. */
function mayChangeOutput(name: string, isEnabled: boolean, processor: Processor | undefined): boolean {
  if (!isEnabled) return !ASSEMBLY_NEUTRAL_FEATURES.test(name);
  const hasFeature = ENCODING_FEATURES.get(name);
  return hasFeature !== undefined && !(processor && hasFeature(processor));
}

/**
 * Parses the values of `-mattr`, and returns the last setting of each supported feature. An unsupported feature is an
 * error if it may change the output of `llvm-mc` for `processor`, and gets a warning otherwise.
 */
export function parseFeatures(
  featureLists: readonly string[],
  processor: Processor | undefined,
  diagnostics: DiagnosticList,
): ReadonlyMap<FeatureName, boolean> {
  const features = new Map<FeatureName, boolean>();
  for (const [feature, sign, name = ""] of featureLists
    .join(",")
    .toLowerCase()
    .matchAll(/([+-]?)([^,]+)/g)) {
    const supportedName = SUPPORTED_FEATURES.find((candidate) => candidate === name);
    if (supportedName) features.set(supportedName === "sram-ecc" ? "sramecc" : supportedName, sign !== "-");
    else if (mayChangeOutput(name, sign !== "-", processor)) {
      fail(
        `the feature ${quoteName(feature)} is not supported, and may change the output; select a processor with -mcpu instead`,
      );
    } else diagnostics.warning(`the feature ${quoteName(feature)} is ignored`, undefined, "ignored-input");
  }
  return features;
}
