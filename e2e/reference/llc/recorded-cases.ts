// The manifests for which llc's output is recorded, so that the tests without LLVM notice a wrong table entry too.
import { createHash } from "node:crypto";
import { findVersion, type Target, type VersionPlugin } from "@hsaco/core";
import { createTarget, formatTargetId } from "@hsaco/isa-info";
import type { Manifest } from "@hsaco/preset";
import { Random } from "@hsaco/testing/random";
import { services } from "@hsaco/tools/samples/read";
import { RELEASED_PROCESSORS } from "@hsaco/tools/reference/releases";
import { generateTarget, readSection } from "./llvm.ts";
import { readDescriptors, formatHeader } from "./object-parts.ts";
import { generateRandomManifest } from "./random-manifest.ts";

export const RECORDING = new URL("../../standalone/recorded/llc.txt", import.meta.url);

export interface RecordedCase {
  readonly title: string;
  readonly target: Target;
  readonly version: VersionPlugin;
  readonly manifest: Manifest;
}

/** By version, the processors on which hsaco has no deliberate difference from llc. */
const CASES = { 2: /^gfx([678]..|90[0246])$/, 3: /^gfx(803|90.)$/, 4: /^gfx(803|90a|1100)$/, 6: /^(?!gfx94[01])/ };

export function createRecordedCases(): RecordedCase[] {
  const { versions } = services;
  return Object.entries(CASES).flatMap(([name, pattern]) =>
    RELEASED_PROCESSORS.filter((processor) => pattern.test(processor.name)).map((processor, index) => {
      const version = findVersion(versions, name);
      const random = new Random(Number(name) * 256 + index);
      const candidate = generateTarget(processor, random);
      const target = version.whyUnsupported(candidate) ? createTarget(processor) : candidate;
      const content = generateRandomManifest(processor, random, { kernels: 12, hasLlvm22Features: name === "6" });
      const manifest = { ...content, target: formatTargetId(target), codeObjectVersion: name };
      return { title: `v${name} ${manifest.target}`, target, version, manifest };
    }),
  );
}

const computeDigest = (parts: readonly Uint8Array[]): string =>
  createHash("sha256").update(Buffer.concat(parts)).digest("hex").slice(0, 12);

/** Formats one line of the recording. */
export function formatRecordingLine({ title, manifest, version }: RecordedCase, object: Uint8Array): string {
  const notes = computeDigest([readSection(object, ".note")]);
  const identity = computeDigest([Buffer.from(formatHeader(object))]);
  return `${title} header=${identity} descriptors=${computeDigest(readDescriptors(object, manifest, version))} notes=${notes}`;
}
