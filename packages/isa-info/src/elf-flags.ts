import { readField, writeField, type BitField, type FeatureSetting, type Processor, type Target } from "@hsaco/core";
import { PROCESSORS } from "./processors.ts";
import { createTarget, FEATURE_SETTINGS, mayBeOn } from "./target-id.ts";

const MACHINE = { bit: 0, width: 8 };
const GENERIC_VERSION = { bit: 24, width: 8 };
const XNACK = { bit: 8, width: 2 };
const SRAMECC = { bit: 10, width: 2 };
const LEGACY_XNACK = { bit: 8 };
const LEGACY_SRAMECC = { bit: 9 };

function packFlags(processor: Processor, fields: readonly (readonly [BitField, number])[]): number {
  const machine = writeField(0, MACHINE, processor.machine, "the machine number");
  return fields.reduce((flags, [field, value]) => writeField(flags, field, value, "an e_flags field"), machine);
}

/** Encodes `e_flags` with two bits for each feature, and a generic processor's version. */
export function encodeFlags({ processor, xnack, sramecc }: Target): number {
  return packFlags(processor, [
    [XNACK, FEATURE_SETTINGS.indexOf(xnack)],
    [SRAMECC, FEATURE_SETTINGS.indexOf(sramecc)],
    [GENERIC_VERSION, processor.generic?.version ?? 0],
  ]);
}

/** Encodes `e_flags` with one bit for each feature, where "any" counts as on. */
export function encodeLegacyFlags({ processor, xnack, sramecc }: Target): number {
  return packFlags(processor, [
    [LEGACY_XNACK, Number(mayBeOn(xnack))],
    [LEGACY_SRAMECC, Number(mayBeOn(sramecc))],
  ]);
}

function findProcessorByFlags(flags: number, processors: readonly Processor[]): Processor | undefined {
  return processors.find(({ machine }) => machine === readField(flags, MACHINE));
}

/** Keeps the encoded settings even if the processor lacks the feature. Returns `undefined` for an unknown processor. */
export function decodeFlags(flags: number, processors: readonly Processor[] = PROCESSORS): Target | undefined {
  const processor = findProcessorByFlags(flags, processors);
  const readSetting = (field: BitField): FeatureSetting => FEATURE_SETTINGS[readField(flags, field)]!;
  return processor && { processor, xnack: readSetting(XNACK), sramecc: readSetting(SRAMECC) };
}

export function decodeLegacyFlags(flags: number, processors: readonly Processor[] = PROCESSORS): Target | undefined {
  const processor = findProcessorByFlags(flags, processors);
  const readSetting = (field: BitField): FeatureSetting => (readField(flags, field) ? "on" : "off");
  return (
    processor && createTarget(processor, { xnack: readSetting(LEGACY_XNACK), sramecc: readSetting(LEGACY_SRAMECC) })
  );
}

/** Returns the generic version in `flags`, which is 0 for a processor that is not generic. */
export function decodeGenericVersion(flags: number): number {
  return readField(flags, GENERIC_VERSION);
}
