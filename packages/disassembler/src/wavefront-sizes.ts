import type { CodeObjectParts, DescriptorCodec, WavefrontSize } from "@hsaco/core";
import { findDescriptorKind, findKernelEntries, getDescriptorBytes, isDescriptor } from "./kernel-entries.ts";
import { DependencyGraph } from "./select/dependency-graph.ts";
import type { DecodedObject } from "./unlink/unlink.ts";

/**
 * Reads the wavefront size of each kernel, by the name of its descriptor symbol. The result has only the kernels in
 * `descriptorNames`, if that is given, and is empty if the processor has only one size.
 */
export function readWavefrontSizes(
  object: CodeObjectParts,
  codec: DescriptorCodec,
  descriptorNames: ReadonlySet<string> | undefined,
): Map<string, WavefrontSize> {
  const { version, target } = object;
  const kind = findDescriptorKind(object);
  if (!version || !kind || !target || target.processor.wavefrontSizes.length === 1) return new Map();
  const format = codec.formatFor(version, target);
  return new Map(
    object.symbols
      .filter((symbol) => isDescriptor(symbol, kind) && (descriptorNames?.has(symbol.name) ?? true))
      .map((symbol) => [symbol.name, format.mode(getDescriptorBytes(symbol, kind)).wavefrontSize]),
  );
}

/**
 * For an object with kernels of both sizes, creates a predicate for wave64 code: a wave64 kernel, or a function that
 * only such kernels reach. `sectionIndex` is the position of a section in `decodedSections`.
 */
export function createWave64Predicate(
  decodedObject: DecodedObject,
  sizesByDescriptor: ReadonlyMap<string, WavefrontSize>,
): (sectionIndex: number, offset: number) => boolean {
  const graph = new DependencyGraph(decodedObject);
  const getDescriptors = (size: WavefrontSize): typeof graph.descriptors =>
    graph.descriptors.filter(({ name }) => sizesByDescriptor.get(name) === size);
  const wave64Atoms = graph
    .findReachableAtoms(getDescriptors(64))
    .difference(graph.findReachableAtoms(getDescriptors(32)));
  // Code with unknown targets reaches every kernel, but a kernel's own descriptor is decisive.
  for (const { descriptor, section, offset } of findKernelEntries(decodedObject.object)) {
    if (sizesByDescriptor.get(descriptor.name) === 64) wave64Atoms.add(graph.getAtom(section, offset));
  }
  const sections = [...decodedObject.decodedSections.keys()];
  return (sectionIndex, offset) => wave64Atoms.has(graph.getAtom(sections[sectionIndex]!, offset));
}
