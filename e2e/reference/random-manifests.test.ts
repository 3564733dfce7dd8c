import { describe, expect, test } from "vitest";
import { findVersion, type Processor, type Target, type VersionPlugin } from "@hsaco/core";
import { formatTargetId } from "@hsaco/isa-info";
import { descriptorCodec } from "@hsaco/kd-encoder";
import { build, type Manifest, type ManifestKernel } from "@hsaco/preset";
import { getReferenceRelease, RELEASED_PROCESSORS } from "@hsaco/tools/reference/releases";
import { runTool } from "@hsaco/tools/reference/run";
import { getScratchPath } from "@hsaco/testing/scratch";
import { Random, TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { services } from "@hsaco/tools/samples/read";
import { generateEquivalentIr } from "./llc/equivalent-ir.ts";
import {
  formatHexWords,
  getLlcFlags,
  LLVM_16_PROCESSORS,
  generateTarget,
  selectRelease,
  readSection,
  getTargetFlags,
  type Release,
} from "./llc/llvm.ts";
import { readDescriptors, formatHeader } from "./llc/object-parts.ts";
import { generateRandomManifest } from "./llc/random-manifest.ts";

const { versions } = services;

interface Case {
  readonly target: Target;
  readonly version: VersionPlugin;
  readonly release: Release;
  readonly title: string;
}

/** Creates a case for each processor that has version `name`, or for half of them at the smallest scale. */
function createCases(name: string): Case[] {
  const version = findVersion(versions, name);
  const usesLlvm16 = getReferenceRelease(Number(version.name)) === 16;
  return (usesLlvm16 ? LLVM_16_PROCESSORS : RELEASED_PROCESSORS).flatMap((processor, index) => {
    const release = usesLlvm16 ? 16 : selectRelease(processor);
    const random = new Random(TEST_SEED + processor.machine + Number(name) * 256);
    const targets = Array.from({ length: 20 }, () => generateTarget(processor, random));
    const target = targets.find((candidate) => !version.whyUnsupported(candidate));
    const isSampled = TEST_SCALE > 1 || processor.generic || (index + Number(name) + TEST_SEED) % 2 === 0;
    const hasReference = release !== 16 || name !== "6";
    return target && isSampled && hasReference ? { target, version, release, title: formatTargetId(target) } : [];
  });
}

/**
 * From v4 on, hsaco applies LLVM 22's rules to gfx940 and gfx941. This removes the features on which their older
 * reference releases differ.
 */
function restrictToOlderRules(kernel: ManifestKernel): ManifestKernel {
  const uses = kernel.uses!.filter((input) => input !== "queue-ptr" && !input.startsWith("cluster-id"));
  const args = kernel.args!.filter(({ pointeeAlign }) => !pointeeAlign);
  return { ...kernel, args, uses, uniformWorkgroupSize: undefined };
}

function generateManifest({ target, version, release }: Case): Manifest {
  const random = new Random(TEST_SEED * 7919 + target.processor.machine * 8 + Number(version.name));
  const manifest = generateRandomManifest(target.processor, random, {
    kernels: 16 * TEST_SCALE,
    hasLlvm22Features: release === 22,
  });
  const isOutdated = release < 22 && getReferenceRelease(Number(version.name)) === 22;
  const kernels = isOutdated ? manifest.kernels!.map(restrictToOlderRules) : manifest.kernels;
  return { ...manifest, kernels, target: formatTargetId(target), codeObjectVersion: version.name };
}

/** Returns the fields that llc sets and hsaco deliberately does not. */
function getExcludedFields(
  { features }: Processor,
  { capabilities, descriptor }: VersionPlugin,
  release: Release,
): string[] {
  return [
    // Reserved from gfx10 on, where llc-16 fills it in objects although llvm-mc-16 and LLVM 22 do not.
    ...(release === 16 && !features.has("sgprAllocation") ? ["sgprBlocks"] : []),
    // Reserved before v5, where llc-22 sets it nevertheless.
    ...(descriptor.kind === "kernel-descriptor" && !capabilities.has("dynamicStack") ? ["usesDynamicStack"] : []),
  ];
}

function expectSameNotes(actual: Uint8Array, expected: Uint8Array): void {
  const [actualNotes, expectedNotes] = [actual, expected].map((object) => formatHexWords(readSection(object, ".note")));
  const printNotes = (object: Uint8Array): string =>
    String(runTool("llvm-readelf-16", ["--notes", getScratchPath("notes.o", object)]));
  if (actualNotes !== expectedNotes) expect(printNotes(actual)).toBe(printNotes(expected));
  expect(actualNotes).toBe(expectedNotes);
}

describe.each(["2", "3", "4", "5", "6"])("random manifests under code object v%s", (name) => {
  test.each(createCases(name))("$title", async (testCase) => {
    const { target, version, release } = testCase;
    const manifest = generateManifest(testCase);
    const versionFlag = `--amdhsa-code-object-version=${name}`;
    const actual = await build(manifest, { emit: "relocatable" });

    const ir = generateEquivalentIr(manifest, release, target.processor.features.has("flatAddressSpace"));
    const llcObject = runTool(`llc-${release}`, [...getLlcFlags(target), versionFlag, "-filetype=obj"], ir);
    expect(formatHeader(actual)).toBe(formatHeader(llcObject));
    expectSameNotes(actual, llcObject);
    const format = descriptorCodec.formatFor(version, target);
    const clearedFields = Object.fromEntries(
      getExcludedFields(target.processor, version, release).map((field) => [field, 0]),
    );
    const expectedDescriptors = readDescriptors(llcObject, manifest, version);
    for (const [index, descriptor] of readDescriptors(actual, manifest, version).entries()) {
      const fields = format.decode(expectedDescriptors[index]!);
      const kernelJson = JSON.stringify({ ...manifest.kernels![index], code: undefined });
      expect(formatHexWords(format.encode(fields)), "every bit that llc sets has a name").toBe(
        formatHexWords(expectedDescriptors[index]!),
      );
      expect(format.decode(descriptor), kernelJson).toEqual({ ...fields, ...clearedFields });
      expect(formatHexWords(descriptor), kernelJson).toBe(
        formatHexWords(format.encode({ ...fields, ...clearedFields })),
      );
    }

    const text = await build(manifest, { emit: "asm" });
    // LLVM 16 has no directive for the version, which hsaco prints from v4 on.
    const assemblerRelease = getReferenceRelease(Number(version.name)) === 16 ? 16 : Math.max(release, 19);
    const llvmMcObject = runTool(
      `llvm-mc-${assemblerRelease}`,
      [...getTargetFlags(target), versionFlag, "-filetype=obj"],
      text,
    );
    expectSameNotes(actual, llvmMcObject);
    for (const section of [".text", ".rodata"]) {
      expect(formatHexWords(readSection(actual, section)), section).toBe(
        formatHexWords(readSection(llvmMcObject, section)),
      );
    }
  });
});
