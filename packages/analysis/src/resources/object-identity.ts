import {
  type CodeObject,
  decodeMetadata,
  isMetadataNote,
  OsAbi,
  type Services,
  type Target,
  type VersionPlugin,
} from "@hsaco/core";
import { decodeFlags, formatTargetId } from "@hsaco/isa-info";
import type { ObjectIdentity, Origin } from "./report.ts";

type Registry = Pick<Services, "isa" | "versions">;

/** Returns the version that decodes the object: its own, unless only another version recognizes its metadata note. */
export function resolveVersion({ version, notes }: CodeObject, { versions }: Registry): VersionPlugin | undefined {
  const recognizesNote = (candidate: VersionPlugin): boolean => notes.some((note) => isMetadataNote(note, candidate));
  return version && recognizesNote(version) ? version : (versions.findLast(recognizesNote) ?? version);
}

/** Returns the object's target. If its version is unknown, `e_flags` is decoded in the current format. */
export function resolveTarget(object: CodeObject, { isa }: Registry): Target | undefined {
  return object.target ?? (object.version ? undefined : decodeFlags(object.header.flags, isa.processors));
}

/** Returns the target ID at the end of text such as `hipv4-amdgcn-amd-amdhsa--gfx90a:xnack-`. */
export function extractTargetId(text: unknown): string | undefined {
  return typeof text === "string" ? /(?:^|-)(gfx.*)$/s.exec(text)?.[1] : undefined;
}

/** Returns the target ID. For an unknown processor it comes from the metadata, the bundle entry or `e_flags`. */
export function resolveTargetId(object: CodeObject, { entryId }: Pick<Origin, "entryId">, registry: Registry): string {
  const target = resolveTarget(object, registry);
  if (target) return formatTargetId(target);
  const version = resolveVersion(object, registry);
  const metadataTarget = version && decodeMetadata(object, version)?.["amdhsa.target"];
  return extractTargetId(metadataTarget) ?? extractTargetId(entryId) ?? `unknown-0x${object.header.flags.toString(16)}`;
}

/** Returns `null` for an unknown version, and for PAL and Mesa objects, which have no HSA version. */
function getReportedVersion({ version, header }: CodeObject): number | string | null {
  if (!version || header.osAbi === OsAbi.amdpal || header.osAbi === OsAbi.mesa3d) return null;
  return Number(version.name) || version.name;
}

export function getObjectIdentity(object: CodeObject, origin: Origin, registry: Registry): ObjectIdentity {
  const { file, path, offset, size } = origin;
  return {
    file,
    path,
    offset,
    size,
    target: resolveTargetId(object, origin, registry),
    codeObjectVersion: getReportedVersion(object),
  };
}

/** Returns whether `target` has the processor of `filter`, and no feature with the opposite setting. */
function matchesTarget(target: string, filter: string): boolean {
  const [processor, ...features] = target.split(":");
  const [filterProcessor, ...filterFeatures] = filter.split(":");
  const invertSetting = (feature: string): string => feature.slice(0, -1) + (feature.endsWith("+") ? "-" : "+");
  return processor === filterProcessor && !filterFeatures.some((feature) => features.includes(invertSetting(feature)));
}

/** Returns whether `target` matches any of `filters`. An empty list matches every target. */
export function matchesTargets(target: string, filters: readonly string[]): boolean {
  return filters.length === 0 || filters.some((filter) => matchesTarget(target, filter));
}
