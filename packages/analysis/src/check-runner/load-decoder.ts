import { type CodeObject, type Kernel, OsAbi, SectionFlag, type Services } from "@hsaco/core";
import type { UsedRegisters } from "../resources/report.ts";
import type { InstructionSetCache, ObjectDecoder } from "./object-decoder.ts";

/** True if `object` has any instructions or kernels to decode. */
export function hasCode({ sections, kernels }: CodeObject): boolean {
  return kernels.length > 0 || sections.some(({ flags, size }) => flags & SectionFlag.execute && size > 0);
}

/**
 * Loads the decoder's modules and the instruction tables, which most commands never need. Returns `undefined` if
 * `object` has no code, is not for HSA, or has a version or processor that hsaco has no tables for.
 */
export async function loadObjectDecoder(
  object: CodeObject,
  services: Services,
  cache: InstructionSetCache = new Map(),
): Promise<ObjectDecoder | undefined> {
  const { version, target, header } = object;
  if (!version || !target || header.osAbi !== OsAbi.amdhsa || !hasCode(object)) return undefined;
  const { processor } = target;
  if (!processor.instructionSet) return undefined;
  const { ObjectDecoder } = await import("./object-decoder.ts");
  const descriptorFormat = services.descriptors.formatFor(version, target);
  return await ObjectDecoder.create(object, { version, processor, descriptorFormat }, cache);
}

/**
 * Returns a function that counts the registers that a kernel of `object` and its callees access, or returns `null` if
 * the kernel's code cannot be decoded. All sections of `object` must have been loaded.
 */
export async function createRegisterCounter(
  object: CodeObject,
  services: Services,
): Promise<(kernel: Kernel) => UsedRegisters | null> {
  const decoder = await loadObjectDecoder(object, services);
  if (!decoder) return () => null;
  const descriptorFormat = services.descriptors.formatFor(object.version!, object.target!);
  const kernelsBySymbol = new Map(object.kernels.map((kernel) => [kernel.descriptorSymbol, kernel]));
  return ({ descriptorSymbol }) => {
    const kernel = kernelsBySymbol.get(descriptorSymbol);
    const code = kernel?.descriptor && decoder.findKernelCode(kernel, descriptorFormat.summarize(kernel.descriptor));
    if (!code) return null;
    const { vgprs, agprs, sgprs, usesVcc } = code.registerUsage;
    return { vgprs, agprs, sgprs, vcc: usesVcc, complete: code.isComplete };
  };
}
