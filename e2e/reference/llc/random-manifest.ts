import { IMPLICIT_INPUT_NAMES, type Processor } from "@hsaco/core";
import { getAddressableAgprCount, maxVgprs, minWavesPerEU } from "@hsaco/isa-info";
import type { Manifest, ManifestArgument, ManifestKernel } from "@hsaco/preset";
import type { Random } from "@hsaco/testing/random";
import { parseMode, NAMEABLE_VGPRS } from "./llvm.ts";

const SCALAR_TYPES = ["char", "uchar", "short", "ushort", "int", "uint", "long", "ulong", "half", "float", "double"];

const HANDLE_TYPES = ["image2d_t", "write_only image3d_t", "read_write image1d_t", "sampler_t", "queue_t"];
const DENORMAL_MODES = ["preserve", "flush", "flush-inputs", "flush-outputs"] as const;

/** An SGPR count that covers the registers with which a compiler sets up a stack or FLAT_SCRATCH. */
const PROLOGUE_SGPRS = 40;

/** With the SGPR-init bug, llc keeps a buffer descriptor in s[88:91], and a use of one of those counts all four. */
const INIT_BUG_SGPRS = 88;

export interface ManifestOptions {
  readonly kernels: number;
  /** Whether kernels may preload arguments, and allocate stack at run time. */
  readonly hasLlvm22Features: boolean;
}

function generateArgument(random: Random, index: number): ManifestArgument {
  const name = `a${index}`;
  const element = random.pick(SCALAR_TYPES);
  const align = 2 ** random.nextInteger(0, 6);
  return random.pick<ManifestArgument>([
    { name, type: element },
    { name, type: element },
    { name, type: `${element}${random.pick([2, 3, 4, 8, 16])}` },
    { name, type: `global ${random.pick(["", "const ", "volatile "])}${element}*${random.pick(["", " restrict"])}` },
    { name, type: `${random.pick(["global", "generic"])} ${element}*` },
    { name, type: `local ${element}*`, pointeeAlign: align },
    { name, type: random.pick(HANDLE_TYPES) },
    { name, size: align * random.nextInteger(1, 5), align },
  ]);
}

/** Generates arguments that are small enough to preload beside any other user SGPRs. */
function generatePreloadedArguments(random: Random): ManifestArgument[] {
  const types = random.pick([["global int*", "global float*"], ["char", "short", "uchar2", "float"], ["half"]]);
  return random.generateList(1, 2, (index) => ({ name: `p${index}`, type: random.pick(types), preload: true }));
}

function generateLaunchBounds(processor: Processor, random: Random): Partial<ManifestKernel> {
  const max = random.pick([64, 256, random.nextInteger(1, 1024)]);
  const required = [random.pick([1, 8, 64]), random.pick([1, 1, 4]), random.pick([1, 1, 2])];
  const waves = random.nextInteger(1, processor.maxWavesPerEU);
  return {
    ...random.pick([
      {},
      { maxWorkgroupSize: max },
      { maxWorkgroupSize: max },
      { minWorkgroupSize: random.pick([max, random.nextInteger(1, max)]), maxWorkgroupSize: max },
      { requiredWorkgroupSize: required },
    ]),
    ...(random.nextBoolean(0.3) && { wavesPerEU: { min: random.nextInteger(1, waves), max: waves } }),
    ...(random.nextBoolean(0.1) && { workgroupSizeHint: required }),
    ...(random.nextBoolean(0.2) && { uniformWorkgroupSize: true }),
  };
}

export function getMaxWorkgroupSize({ maxWorkgroupSize, requiredWorkgroupSize }: Partial<ManifestKernel>): number {
  return maxWorkgroupSize ?? requiredWorkgroupSize?.reduce((product, size) => product * size) ?? 1024;
}

function generateResources(
  processor: Processor,
  kernel: Partial<ManifestKernel>,
  random: Random,
  { hasLlvm22Features }: ManifestOptions,
): NonNullable<ManifestKernel["resources"]> {
  const mode = parseMode(processor, `${kernel.cuMode ? "+cumode" : ""},+wavefrontsize${kernel.wavefrontSize}`);
  const vgprLimit = maxVgprs(processor, mode, minWavesPerEU(processor, mode, getMaxWorkgroupSize(kernel)));
  const pickCount = (max: number, min = 0): number =>
    random.pick([min, max, random.nextInteger(min, max), random.nextInteger(min, max)]);
  const agprs = random.nextBoolean(0.5) ? pickCount(Math.min(getAddressableAgprCount(processor), vgprLimit / 2)) : 0;
  const alignedAgprCount = processor.features.has("unifiedRegisterFile") ? 4 * Math.ceil(agprs / 4) : 0;
  const lds = random.nextBoolean(0.4) ? pickCount(processor.lds.size >> random.nextInteger(0, 5)) : 0;
  // With the SGPR-init bug, llc sets up a stack in the very SGPRs that the reserved ones need.
  const scratch =
    !processor.features.has("sgprInitBug") && random.nextBoolean(0.3) ? 16 * random.nextInteger(2, 2000) : 0;
  const { addressable, allocatable, reserved } = processor.sgprs;
  const maxSgprs = processor.features.has("sgprInitBug")
    ? INIT_BUG_SGPRS
    : Math.min(addressable, allocatable - Math.max(reserved.vcc, reserved.flatScratch));
  const flatScratch = processor.features.has("flatAddressSpace") && random.nextBoolean(0.2) ? true : undefined;
  const hasPrologue = scratch > 0 || (flatScratch ?? kernel.uses?.includes("flat-scratch-init"));
  return {
    vgprs: pickCount(Math.min(vgprLimit - alignedAgprCount, NAMEABLE_VGPRS), scratch ? 4 : 0),
    sgprs: pickCount(maxSgprs, hasPrologue ? PROLOGUE_SGPRS : lds ? 1 : 0),
    agprs,
    vcc: scratch > 0 || random.nextBoolean(0.7),
    flatScratch,
    lds,
    scratch,
    dynamicAlloca: hasLlvm22Features && scratch > 0 && random.nextBoolean(0.3),
  };
}

function generateKernel(processor: Processor, random: Random, options: ManifestOptions, index: number): ManifestKernel {
  const { features, opcodes } = processor;
  const preloads = options.hasLlvm22Features && features.has("kernargPreload") && random.nextBoolean(0.4);
  const kernel = {
    name: `kernel${index}`,
    args: [
      ...(preloads ? generatePreloadedArguments(random) : []),
      ...random.generateList(0, 5, (position) => generateArgument(random, position)),
    ],
    uses: random
      .pickSubset(IMPLICIT_INPUT_NAMES, random.pick([0, 0.2, 0.6]))
      .filter((input) => !(preloads && input === "dispatch-id")),
    ...generateLaunchBounds(processor, random),
    ...(features.has("wgpMode") && {
      wavefrontSize: random.pick(processor.wavefrontSizes),
      cuMode: random.nextBoolean(0.4),
    }),
    ...(random.nextBoolean(0.4) && {
      floatMode: {
        denormals32: random.pick(DENORMAL_MODES),
        denormals16And64: random.pick(DENORMAL_MODES),
        ...(features.has("ieeeMode") && { ieee: random.nextBoolean(0.5), dx10Clamp: random.nextBoolean(0.5) }),
      },
    }),
    ...(features.has("threadgroupSplit") &&
      random.nextBoolean(0.2) && { attributes: { "target-features": "+tgsplit" } }),
  };
  // Whole cache lines of s_nop, so that what a compiler adds for a stack does not change the prefetch size.
  const nopCount = random.nextBoolean(0.2) ? 32 * random.nextInteger(1, 3) : 0;
  const words = Uint32Array.from({ length: nopCount + 1 }, (_, position) =>
    position < nopCount ? opcodes.nop : opcodes.endProgram,
  );
  const resources = generateResources(processor, kernel, random, options);
  return { ...kernel, resources, code: { bytes: new Uint8Array(words.buffer) } };
}

/**
 * Generates valid kernels for `processor` that vary in every descriptor field and metadata key. The caller adds the
 * target.
 */
export function generateRandomManifest(processor: Processor, random: Random, options: ManifestOptions): Manifest {
  return {
    kernels: Array.from({ length: options.kernels }, (_, index) => generateKernel(processor, random, options, index)),
    ...(random.nextBoolean(0.3) && { language: { name: "OpenCL C", version: [2, 0] } }),
    ...(random.nextBoolean(0.3) && { printf: ["1:1:4:%d\\n", "2:2:4:8:%d %g"] }),
  };
}
