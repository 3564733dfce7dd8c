import { fail, type WavefrontSize } from "@hsaco/core";
import { findProcessor, formatUnknownInstructions } from "@hsaco/isa-info";
import { MEMORY_GROUP } from "../encodings/memory/group.ts";
import { SCALAR_GROUP } from "../encodings/scalar/group.ts";
import { VECTOR_GROUP } from "../encodings/vector/group.ts";
import { Catalog } from "./catalog.ts";
import { findGeneration } from "./generations.ts";
import { formatTargetKey, Table } from "./table.ts";

const GROUPS = [SCALAR_GROUP, VECTOR_GROUP, MEMORY_GROUP];

/** A catalog depends only on its target, and a scan requests the same target once for each code object. */
const catalogsByTarget = new Map<string, Catalog>();

/** Loads the tables of one processor. `requestedWavefrontSize` defaults to the processor's default. */
export async function loadCatalog(processorName: string, requestedWavefrontSize?: WavefrontSize): Promise<Catalog> {
  const namedProcessor = findProcessor(processorName);
  const processor = findProcessor(namedProcessor.instructionSet ?? fail(formatUnknownInstructions(namedProcessor)));
  const wavefrontSize = requestedWavefrontSize ?? processor.wavefrontSizes[0]!;
  if (!processor.wavefrontSizes.includes(wavefrontSize)) fail(`${processor.name} has no wave${wavefrontSize} mode`);
  const targetKey = formatTargetKey(processor.name, wavefrontSize);
  const loadedCatalog = catalogsByTarget.get(targetKey);
  if (loadedCatalog) return loadedCatalog;
  const generation = findGeneration(processor) ?? fail(`there are no instruction tables for ${processor.name}`);
  const texts = await Promise.all(GROUPS.map(async (group) => (await group.tableLoaders[generation]()).default));
  return catalogsByTarget.getOrInsertComputed(targetKey, () => {
    const encodings = GROUPS.flatMap((group) => group.getEncodings(generation));
    return new Catalog(processor, wavefrontSize, encodings, new Table(texts, targetKey));
  });
}
