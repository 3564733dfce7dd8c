// Metadata values that several versions compute in the same way.
import {
  runWithLocation,
  type AbiContext,
  type Access,
  type Argument,
  type ModuleFunction,
  type Target,
  type VersionPlugin,
} from "@hsaco/core";
import { parseIntegerAttribute, DEFAULT_TRIPLE } from "@hsaco/isa-info";

/** Formats the triple and target ID, such as `amdgcn-amd-amdhsa--gfx90a:xnack+`. */
export function formatFullTargetName(version: Pick<VersionPlugin, "formatTarget">, target: Target): string {
  return `${target.triple ?? DEFAULT_TRIPLE}-${version.formatTarget(target)}`;
}

/** Returns the pointee alignment, which metadata records only for pointers to LDS. */
export function getPointeeAlignment(argument: Argument, { rules }: AbiContext): number | undefined {
  if (argument.addressSpace !== "local") return undefined;
  return argument.pointeeAlign ?? (rules.pointeeAlignFromType ? argument.pointeeTypeAlign : undefined) ?? 1;
}

/** For formats with no key for the actual access: a read-only actual access replaces the declared one. */
export function getEffectiveAccess({ access, actualAccess }: Argument): Access | "none" | undefined {
  return actualAccess === "read_only" ? actualAccess : access;
}

/** Parses the attribute `name`, which has the form `x,y,z`, if `fn` has it. */
export function parseDimensionsAttribute(fn: ModuleFunction, name: string): number[] | undefined {
  return fn.attributes.has(name)
    ? runWithLocation(fn.location, () => parseIntegerAttribute(fn.attributes, name, 3))
    : undefined;
}
