import { OsAbi, type CodeObjectParts } from "@hsaco/core";
import { encodeLegacyFlags } from "@hsaco/isa-info";
import type { Configuration } from "./configuration.ts";

/**
 * Returns the ELF header and the target of the object. The option `elfFlags` applies only while it encodes the target
 * ID of the source, so that editing `.amdgcn_target` takes effect.
 */
export function createHeader(config: Configuration): Pick<CodeObjectParts, "header" | "target"> {
  const { target, options, services } = config;
  const { version, os } = config.settings;
  if (os !== "amdhsa") return { header: { osAbi: OsAbi[os], abiVersion: 0, flags: encodeLegacyFlags(target) }, target };
  const header = { osAbi: OsAbi.amdhsa, abiVersion: version.abiVersion, flags: version.encodeFlags(target) };
  if (options.elfFlags === undefined) return { header, target };
  const declaredHeader = { ...header, flags: options.elfFlags };
  const declaredTarget = version.decodeTarget(declaredHeader, [], services.isa);
  const isSameTargetId = declaredTarget && version.formatTarget(declaredTarget) === version.formatTarget(target);
  return isSameTargetId ? { header: declaredHeader, target: declaredTarget } : { header, target };
}
