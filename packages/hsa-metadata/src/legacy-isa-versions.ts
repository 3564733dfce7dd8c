// Before code object v3, one ISA version number encodes both the processor and its XNACK setting.
import type { IsaTable, Target } from "@hsaco/core";
import { createTarget, mayBeOn } from "@hsaco/isa-info";
import type { IsaVersion } from "./isa-notes.ts";

interface LegacyIsa {
  /** The ISA version in the form of a processor name. */
  readonly name: string;
  readonly processor: string;
  readonly xnack: boolean;
}

const WITHOUT_XNACK = "600 601 602 700 701 702 703 704 705 802 803 805 900 902 904 906 90c".split(" ");

const createRow = (number: string, processor: string, xnack: boolean): LegacyIsa => ({
  name: `gfx${number}`,
  processor: `gfx${processor}`,
  xnack,
});

/** A target uses the first matching row, so the last two rows serve only for reading. */
const LEGACY_ISAS: readonly LegacyIsa[] = [
  ...WITHOUT_XNACK.map((number) => createRow(number, number, false)),
  createRow("801", "801", true),
  createRow("810", "810", true),
  createRow("901", "900", true),
  createRow("903", "902", true),
  createRow("905", "904", true),
  createRow("907", "906", true),
  createRow("800", "802", false),
  createRow("804", "803", false),
];

function findRow(target: Target): LegacyIsa | undefined {
  return LEGACY_ISAS.find(
    ({ processor, xnack }) => processor === target.processor.name && xnack === mayBeOn(target.xnack),
  );
}

/** Explains why `target` has no legacy ISA version, or returns `undefined` if it has one. */
export function findLegacyUnsupportedReason(target: Target, versionDescription: string): string | undefined {
  if (findRow(target)) return undefined;
  const { name } = target.processor;
  const processorRow = LEGACY_ISAS.find(({ processor }) => processor === name);
  if (!processorRow) return `${versionDescription} does not support ${name}`;
  return `${versionDescription} supports ${name} only with XNACK ${processorRow.xnack ? "on" : `off (${name}:xnack-)`}`;
}

/** Formats the ISA version as a processor name, such as `gfx907` for gfx906 with XNACK. */
export function formatLegacyIsaName(target: Target): string {
  return findRow(target)?.name ?? target.processor.name;
}

export function getLegacyIsaVersion(target: Target): IsaVersion {
  const stepping = findRow(target)?.name.at(-1);
  const { isaVersion } = target.processor;
  return stepping ? { ...isaVersion, stepping: Number.parseInt(stepping, 16) } : isaVersion;
}

export function findTargetByIsaVersion({ major, minor, stepping }: IsaVersion, isa: IsaTable): Target | undefined {
  const row = LEGACY_ISAS.find(({ name }) => name === `gfx${major}${minor}${stepping.toString(16)}`);
  const processor = isa.processors.find(({ name }) => name === row?.processor);
  return processor && createTarget(processor, { xnack: row?.xnack ? "on" : "off", sramecc: "off" });
}
