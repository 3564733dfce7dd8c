// A version 1 report holds LLVM's occupancy estimate. Comparing that with the hardware's occupancy would show changes
// between identical builds, so it is recomputed here.
import { alignUp, type ExecutionMode, type Processor } from "@hsaco/core";
import { estimateLlvmOccupancy, executionMode, maxVgprs, SGPR_ENCODING_GRANULE, vgprFile } from "@hsaco/isa-info";
import {
  type Allocation,
  clampToSgprBlock,
  computeKernelOccupancy,
  type DeclaredResources,
  getWorkgroupSizeRange,
} from "../resources/kernel-occupancy.ts";
import { type ComparedKernel, getProcessorName, type KernelEntry } from "./compared-object.ts";

const INPUT_KEYS = ["vgprs", "agprs", "sgprs", "lds", "wavefrontSize", "maxWorkgroupSize"] as const;

const holdsLlvmEstimate = ({ object }: KernelEntry): boolean => (object.reportVersion ?? 1) === 1;

function getDeclaredResources(kernel: ComparedKernel): DeclaredResources {
  const values = Object.fromEntries(INPUT_KEYS.map((key) => [key, kernel[key] ?? undefined]));
  return { ...values, requiredWorkgroupSize: kernel.requiredWorkgroupSize };
}

function haveSameInputs(first: ComparedKernel, second: ComparedKernel): boolean {
  const hasSameRequiredSize = String(first.requiredWorkgroupSize) === String(second.requiredWorkgroupSize);
  return hasSameRequiredSize && INPUT_KEYS.every((key) => first[key] === second[key]);
}

/** Returns the possible modes of `kernel`. If its descriptor was not saved, that of `counterpart` comes first. */
function listModes(processor: Processor, kernel: ComparedKernel, counterpart: ComparedKernel): ExecutionMode[] {
  const defaultMode = executionMode(processor);
  const wavefrontSize =
    processor.wavefrontSizes.find((size) => size === kernel.wavefrontSize) ?? defaultMode.wavefrontSize;
  if (!defaultMode.wgpMode) return [{ wavefrontSize, wgpMode: false }];
  const wgpMode = (kernel.descriptor ?? counterpart.descriptor)?.["workgroupProcessorMode"] !== 0;
  const likelyMode = { wavefrontSize, wgpMode };
  return kernel.descriptor ? [likelyMode] : [likelyMode, { wavefrontSize, wgpMode: !wgpMode }];
}

function* listVgprAllocations(processor: Processor, mode: ExecutionMode, kernel: ComparedKernel): Generator<number> {
  const { encodingGranule } = vgprFile(processor, mode);
  const blocks = kernel.descriptor?.["vgprBlocks"];
  if (typeof blocks === "number") return yield (blocks + 1) * encodingGranule;
  const unpaddedVgprs = alignUp(kernel.vgprs || 1, encodingGranule);
  yield unpaddedVgprs;
  for (let waves = processor.maxWavesPerEU; waves >= 1; waves--) {
    const paddedVgprs = maxVgprs(processor, mode, waves);
    if (paddedVgprs > unpaddedVgprs) yield paddedVgprs;
  }
}

function* listSgprAllocations({ features, sgprs }: Processor, kernel: ComparedKernel): Generator<number> {
  if (!features.has("sgprAllocation")) return yield sgprs.allocatable;
  const blocks = kernel.descriptor?.["sgprBlocks"];
  if (typeof blocks === "number") return yield (blocks + 1) * SGPR_ENCODING_GRANULE;
  const unpaddedSgprs = alignUp(kernel.sgprs || 1, SGPR_ENCODING_GRANULE);
  for (let count = unpaddedSgprs; count <= sgprs.allocatable; count += SGPR_ENCODING_GRANULE) yield count;
}

/**
 * Yields the allocations that give the saved estimate, from the least padded on. There are several if the report lacks
 * the descriptor, and with it the WGP mode and the register padding.
 */
function* listConsistentAllocations(
  processor: Processor,
  kernel: ComparedKernel,
  counterpart: ComparedKernel,
): Generator<Allocation> {
  const declaredResources = getDeclaredResources(kernel);
  const workgroupSize = getWorkgroupSizeRange(declaredResources);
  const lds = Math.max(declaredResources.lds ?? 0, Number(kernel.descriptor?.["groupSegmentFixedSize"] ?? 0));
  for (const mode of listModes(processor, kernel, counterpart)) {
    for (const vgprs of listVgprAllocations(processor, mode, kernel)) {
      for (const sgprs of listSgprAllocations(processor, kernel)) {
        const { wavesPerEU, limitedBy } = estimateLlvmOccupancy(processor, mode, {
          vgprs: Math.max(vgprs, declaredResources.vgprs ?? 0),
          agprs: declaredResources.agprs ?? 0,
          sgprs: clampToSgprBlock(declaredResources.sgprs ?? 0, sgprs),
          lds,
          workgroupSize,
        });
        if (wavesPerEU === kernel.wavesPerEU && limitedBy === kernel.limitedBy) yield { ...mode, vgprs, sgprs, lds };
      }
    }
  }
}

/**
 * Returns the kernel of `entry` with the hardware's occupancy. If the saved values allow several results, and the
 * other side has the same resources and one of those results, that one is chosen. If they allow none, or the processor
 * is unknown, the saved occupancy is kept.
 */
export function upgradeOccupancy(
  entry: KernelEntry,
  counterpart: KernelEntry,
  processors: readonly Processor[],
): ComparedKernel {
  const { kernel, object } = entry;
  if (!holdsLlvmEstimate(entry) || !kernel.wavesPerEU) return kernel;
  const processorName = getProcessorName(object);
  const processor = processors.find(({ name }) => name === processorName);
  if (!processor) return kernel;
  const counterpartKernel = counterpart.kernel;
  const isComparable = !holdsLlvmEstimate(counterpart) && haveSameInputs(kernel, counterpartKernel);
  let firstResult: ComparedKernel | undefined;
  for (const allocation of listConsistentAllocations(processor, kernel, counterpartKernel)) {
    const occupancy = computeKernelOccupancy(processor, getDeclaredResources(kernel), allocation);
    if (!occupancy) continue;
    const result = { ...kernel, wavesPerEU: occupancy.wavesPerEU, limitedBy: occupancy.limitedBy };
    if (
      !isComparable ||
      (result.wavesPerEU === counterpartKernel.wavesPerEU && result.limitedBy === counterpartKernel.limitedBy)
    )
      return result;
    firstResult ??= result;
  }
  return firstResult ?? kernel;
}
