import type { ExecutionMode, Processor, Target } from "@hsaco/core";
import { readElf } from "@hsaco/elf";
import { createTarget, executionMode, isFeatureFixed } from "@hsaco/isa-info";
import type { Random } from "@hsaco/testing/random";
import { RELEASED_PROCESSORS } from "@hsaco/tools/reference/releases";

export type Release = 16 | 19 | 22;

/** The last reference release for each processor that LLVM 22 no longer supports. */
const LAST_RELEASES: Readonly<Record<string, Release>> = { gfx940: 16, gfx941: 19 };

export const selectRelease = ({ name }: Processor): Release => LAST_RELEASES[name] ?? 22;

export const LLVM_22_PROCESSORS = RELEASED_PROCESSORS.filter((processor) => selectRelease(processor) === 22);

export const LLVM_16_PROCESSORS = RELEASED_PROCESSORS.filter(
  ({ name, generic }) => !generic && !/^gfx(?:94[12]|950|115.|12..)$/.test(name),
);

/** Returns one processor for each combination of the table columns that affect a descriptor. */
export function selectDistinctProcessors(processors: readonly Processor[]): Processor[] {
  const getKey = ({ family, features, vgprs, lds }: Processor): string =>
    JSON.stringify([family, [...features], vgprs, lds]);
  return [...new Map(processors.map((processor) => [getKey(processor), processor])).values()];
}

/** The target features that select each mode of a processor. */
export function getModeFeatures({ features }: Processor): string[] {
  const wave64 = "-wavefrontsize32,+wavefrontsize64";
  return features.has("wgpMode") ? ["", "+cumode", wave64, `${wave64},+cumode`] : [""];
}

export function parseMode(processor: Processor, features: string): ExecutionMode {
  return executionMode(processor, new Map([["target-features", features]]));
}

export function generateTarget(processor: Processor, random: Random): Target {
  const settings = ["any", "on", "off"] as const;
  const [xnack, sramecc] = [random.pick(settings), random.pick(settings)];
  return createTarget(processor, { xnack: isFeatureFixed(processor, "xnack") ? "any" : xnack, sramecc });
}

/** Returns the llvm-mc flags that select `target`. */
export function getTargetFlags(target: Target, features = "", os = "amdhsa"): string[] {
  const signs: Record<string, string> = { on: "+", off: "-" };
  const targetFeatures = (["xnack", "sramecc"] as const).flatMap((name) =>
    signs[target[name]] ? signs[target[name]] + name : [],
  );
  const featureList = [...targetFeatures, features].filter(Boolean).join(",");
  return [
    `-triple=amdgcn-amd-${os}`,
    `-mcpu=${target.processor.name}`,
    ...(featureList ? [`-mattr=${featureList}`] : []),
  ];
}

export function getLlcFlags(target: Target, os = "amdhsa"): string[] {
  return getTargetFlags(target, "", os).map((flag) => flag.replace("-triple", "-mtriple"));
}

/** The number of VGPRs that inline assembly can name. */
export const NAMEABLE_VGPRS = 256;

/** Returns an IR statement that clobbers `counts` registers of each file and the `special` ones, and emits no code. */
export function useRegisters(counts: Readonly<Record<string, number>>, special: readonly string[] = []): string {
  const highestRegisters = Object.entries(counts).flatMap(([file, count]) => (count > 0 ? `${file}${count - 1}` : []));
  const clobbers = ["memory", ...special, ...highestRegisters].map((name) => `~{${name}}`);
  return `call void asm sideeffect "", "${clobbers.join(",")}"()`;
}

/** Returns the definition of an LDS variable, and a statement that keeps it live. */
export function defineLdsVariable(name: string, bytes: number): { definition: string; use: string } {
  if (bytes === 0) return { definition: "", use: "" };
  return {
    definition: `@${name} = internal addrspace(3) global [${bytes} x i8] undef, align 1`,
    use: `call void asm sideeffect "", "s"(ptr addrspace(3) @${name})`,
  };
}

export function readSection(object: Uint8Array, name: string): Uint8Array {
  return readElf(object).sections.find((section) => section.name === name)?.bytes ?? new Uint8Array();
}

export const formatHexWords = (bytes: Uint8Array): string =>
  Buffer.from(bytes)
    .toString("hex")
    .replace(/.{8}(?!$)/g, "$& ");
