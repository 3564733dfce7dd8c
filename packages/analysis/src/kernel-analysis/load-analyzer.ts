import type { CodeObject, Services } from "@hsaco/core";
import type { Finding } from "../check-runner/finding.ts";
import type { ObjectAnnotation } from "./annotation.ts";
import { loadObjectDecoder } from "../check-runner/load-decoder.ts";
import type { InstructionSetCache } from "../check-runner/object-decoder.ts";
import type { ObjectAnalyzer } from "./object-analyzer.ts";

export type { ObjectAnalyzer, ObjectAnnotation };

/** The objects of one pipeline share their decoded instructions. */
const CACHES_BY_ISA = new WeakMap<Services["isa"], InstructionSetCache>();

/**
 * Loads the modules and the instruction tables that an analysis needs. Returns `undefined` if the code of `object`
 * cannot be decoded. Its sections must have been loaded; without `details`, except those of debug information.
 */
export async function loadObjectAnalyzer(
  object: CodeObject,
  services: Services,
  findings: readonly Finding[] = [],
  details = true,
): Promise<ObjectAnalyzer | undefined> {
  const decoder = await loadObjectDecoder(object, services, CACHES_BY_ISA.getOrInsert(services.isa, new Map()));
  if (!decoder) return undefined;
  const { ObjectAnalyzer } = await import("./object-analyzer.ts");
  return new ObjectAnalyzer(object, services, decoder, { findings, details });
}

/** Returns the comments of `disassemble --annotate`, for the kernels named `kernelNames` or else for all functions. */
export async function loadObjectAnnotation(
  object: CodeObject,
  services: Services,
  findings: readonly Finding[],
  kernelNames?: ReadonlySet<string>,
): Promise<ObjectAnnotation> {
  const analyzer = await loadObjectAnalyzer(object, services, findings);
  const kernels = kernelNames && object.kernels.filter(({ name }) => kernelNames.has(name));
  const { createAnnotation } = await import("./annotation.ts");
  return createAnnotation(object, analyzer?.listFunctions(kernels) ?? [], findings);
}
