// Sets up the memory and the waves of a dispatch, as the runtime does.

import type { Launch } from "@hsaco/analysis";
import { alignUp, fail, LIMITS, quoteName } from "@hsaco/core";
import type { Image } from "../loader/image.ts";
import type { LoadedKernel } from "../loader/kernel.ts";
import type { AddressSpace } from "../memory/address-space.ts";
import { Lds } from "../memory/lds.ts";
import { joinAddress } from "../memory/region.ts";
import { prepareArguments } from "./arguments.ts";
import { computeGeometry, type Geometry } from "./geometry.ts";
import type { DispatchOptions } from "./options.ts";
import { encodeDispatchPacket, encodeQueue } from "./packet.ts";
import { type InstructionObserver, Program } from "./program.ts";
import { RunningWave } from "./running-wave.ts";
import { createTraceObserver } from "./trace.ts";
import { createWaveInitializer } from "./wave-setup.ts";
import { Workgroup } from "./workgroup.ts";

const DEFAULT_STACK_SIZE = 16384;

function resolveLaunch({ name, metadata }: LoadedKernel, options: DispatchOptions): Launch {
  const { grid, workgroups, globalOffset, dynamicLds, hidden } = options;
  const { requiredWorkgroupSize } = metadata;
  const extent = grid ?? workgroups ?? fail(`kernel ${quoteName(name)}: a launch needs "grid" or "workgroups"`);
  // The required size has three dimensions, and the launch only as many as it needs.
  const dimensionCount = Math.max(
    [extent].flat().length,
    (requiredWorkgroupSize?.findLastIndex((size) => size > 1) ?? 0) + 1,
  );
  const workgroupSize =
    options.workgroupSize ??
    (requiredWorkgroupSize?.some(Boolean) ? requiredWorkgroupSize.slice(0, dimensionCount) : undefined);
  return { grid, workgroups, workgroupSize, globalOffset, dynamicLds, hidden };
}

/** Returns the scratch bytes of each work-item. Throws if they exceed a limit. */
function computeScratchSize(kernel: LoadedKernel, geometry: Geometry, stackSize = DEFAULT_STACK_SIZE): number {
  const { name, descriptor, metadata, target } = kernel;
  if (!descriptor.scratchEnabled) return 0;
  const size = alignUp(metadata.scratch + (descriptor.dynamicStack || metadata.dynamicStack ? stackSize : 0), 4);
  const waveSize = size * descriptor.wavefrontSize;
  const { maxScratchPerWave, name: processorName } = target.processor;
  if (waveSize > maxScratchPerWave)
    fail(
      `kernel ${quoteName(name)} needs ${waveSize} bytes of scratch for each wave; ${processorName} allows ${maxScratchPerWave}`,
    );
  const workgroupSize = waveSize * geometry.wavesPerWorkgroup;
  if (workgroupSize > LIMITS.workgroupScratchBytes)
    fail(
      `kernel ${quoteName(name)} needs ${workgroupSize} bytes of scratch for each work-group; the limit is ${LIMITS.workgroupScratchBytes}`,
    );
  return size;
}

/** A dispatch whose memory is mapped. */
export interface PreparedDispatch {
  readonly geometry: Geometry;
  readonly program: Program;
  readonly waves: readonly RunningWave[];
  readonly initializeWave: (wave: RunningWave) => void;
}

/** A code object in the memory that its kernels share. */
interface MappedObject {
  readonly memory: AddressSpace;
  readonly image: Image;
}

export function prepareDispatch(
  kernel: LoadedKernel,
  { memory, image }: MappedObject,
  options: DispatchOptions,
  observer?: InstructionObserver,
): PreparedDispatch {
  const { processor } = kernel.target;
  const laneCount = kernel.descriptor.wavefrontSize;
  const launch = resolveLaunch(kernel, options);
  const queue = memory.mapReadOnly("the queue", encodeQueue());
  const { kernarg, pointers, ldsPointers, ldsSize } = prepareArguments(
    kernel,
    options.args ?? [],
    launch,
    memory,
    queue,
  );
  if (ldsSize > processor.lds.size)
    fail(`kernel ${quoteName(kernel.name)} needs ${ldsSize} bytes of LDS; ${processor.name} has ${processor.lds.size}`);
  const geometry = computeGeometry(launch, laneCount);
  const scratchSize = computeScratchSize(kernel, geometry, options.stackSize);
  const descriptorAddress = joinAddress(image.high, image.low + kernel.descriptorAddress);
  const packetBytes = encodeDispatchPacket({
    geometry,
    scratchSize,
    ldsSize,
    descriptorAddress,
    kernargAddress: kernarg.address,
  });
  const packet = memory.mapReadOnly("the dispatch packet", packetBytes);
  const waveCount = geometry.wavesPerWorkgroup;
  const workgroup = new Workgroup(new Lds(ldsSize, ldsPointers, (options.detectRaces ?? true) && waveCount > 1));
  const global = { memory, pointers };
  return {
    geometry,
    program: new Program(
      kernel,
      image,
      options.trace ? createTraceObserver(kernel, geometry, options.trace) : observer,
    ),
    waves: Array.from(
      { length: waveCount },
      (_, index) => new RunningWave(laneCount, index, workgroup, global, scratchSize),
    ),
    initializeWave: createWaveInitializer(kernel, { geometry, packet, queue, kernarg, scratchSize }),
  };
}
