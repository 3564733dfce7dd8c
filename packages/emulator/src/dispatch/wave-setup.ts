// Initializes a wave's registers as the hardware does, from the descriptor alone. All others hold the poison pattern.

import { alignUp, createDataView, fail, type InitialRegister, quoteName, WORKITEM_ID_BITS } from "@hsaco/core";
import { Register } from "@hsaco/instructions";
import { getFamilyProperties } from "../families.ts";
import type { LoadedKernel } from "../loader/kernel.ts";
import { PRIVATE_APERTURE_HIGH, SCRATCH_HIGH, SHARED_APERTURE_HIGH } from "../memory/address-space.ts";
import { POISON, type Region } from "../memory/region.ts";
import { RegisterAllocation } from "../sanitizers/register-allocation.ts";
import { encodeScratchResource } from "../semantics/memory/buffer-resource.ts";
import { computeVolume, type Geometry } from "./geometry.ts";
import type { RunningWave } from "./running-wave.ts";

/** What the initial registers refer to. */
export interface DispatchInputs {
  readonly geometry: Geometry;
  readonly packet: Region;
  readonly queue: Region;
  readonly kernarg: Region;
  readonly scratchSize: number;
}

type Initializer = (wave: RunningWave) => void;

/** With architected SGPRs, bits 25 to 29 of ttmp8 hold the wave's index in its work-group. */
const WAVE_INDEX_REGISTER = Register.ttmp0 + 8;
const WAVE_INDEX_BIT = 25;
/** From gfx10 on, the work-group info holds the wave's index from this bit on. */
const INFO_WAVE_INDEX_BIT = 20;

function readPreloadedWords({ descriptor }: LoadedKernel, { bytes }: Region): number[] {
  const { offset, length } = descriptor.preload;
  const view = createDataView(bytes);
  return Array.from({ length }, (_, index) =>
    4 * (offset + index) < bytes.length ? view.getInt32(4 * (offset + index), true) : POISON,
  );
}

/** Returns the words of each input that is the same for all waves. */
function getUniformInputs(kernel: LoadedKernel, inputs: DispatchInputs): ReadonlyMap<string, readonly number[]> {
  const { geometry, packet, queue, kernarg, scratchSize } = inputs;
  return new Map([
    ["private_segment_buffer", encodeScratchResource(kernel.descriptor.wavefrontSize)],
    ["dispatch_ptr", [packet.low, packet.high]],
    ["queue_ptr", [queue.low, queue.high]],
    ["kernarg_segment_ptr", [kernarg.low, kernarg.high]],
    ["dispatch_id", [0, 0]],
    ["flat_scratch_init", [0, SCRATCH_HIGH]],
    ["private_segment_size", [alignUp(scratchSize, 4)]],
    ["grid_workgroup_count_x", [geometry.workgroupCounts[0]]],
    ["grid_workgroup_count_y", [geometry.workgroupCounts[1]]],
    ["grid_workgroup_count_z", [geometry.workgroupCounts[2]]],
    ["kernarg_preload", readPreloadedWords(kernel, kernarg)],
    ["padding", []],
  ]);
}

/** The value of each system SGPR. */
const SYSTEM_INPUTS: Readonly<Partial<Record<string, (wave: RunningWave, kernel: LoadedKernel) => number>>> = {
  workgroup_id_x: ({ workgroup }) => workgroup.id[0],
  workgroup_id_y: ({ workgroup }) => workgroup.id[1],
  workgroup_id_z: ({ workgroup }) => workgroup.id[2],
  workgroup_info: ({ index, workgroup }, { target }) =>
    (Number(index === 0) << 31) |
    (getFamilyProperties(target.processor).hasWaveIndexInInfo ? index << INFO_WAVE_INDEX_BIT : 0) |
    workgroup.memberCount,
  private_segment_wavefront_offset: ({ scratch }) => scratch.waveOffset,
};

function createSystemInitializer(kernel: LoadedKernel, { name, file, first, bits }: InitialRegister): Initializer {
  const getValue =
    SYSTEM_INPUTS[name] ?? fail(`kernel ${quoteName(kernel.name)}: the emulator does not support the input ${name}`);
  const index = (file === "ttmp" ? Register.ttmp0 : Register.sgpr0) + first;
  if (!bits) return (wave) => void (wave.words[index] = getValue(wave, kernel));
  const mask = (2 ** bits.width - 1) << bits.bit;
  return (wave) =>
    void (wave.words[index] = (wave.words[index]! & ~mask) | ((getValue(wave, kernel) << bits.bit) & mask));
}

/** Sets EXEC and the work-item IDs. The work-items of a work-group fill its waves in order, with x varying fastest. */
function initializeLanes(
  { words, laneCount, index, workgroup }: RunningWave,
  idCount: number,
  isPacked: boolean,
): void {
  const [sizeX, sizeY] = workgroup.size;
  const firstId = index * laneCount;
  const count = Math.min(laneCount, computeVolume(workgroup.size) - firstId);
  words[Register.execLo] = count >= 32 ? -1 : (1 << count) - 1;
  words[Register.execHi] = count > 32 ? -1 >>> (64 - count) : 0;
  const idIndex = Register.vgpr0 * laneCount;
  let x = firstId % sizeX;
  let y = Math.floor(firstId / sizeX) % sizeY;
  let z = Math.floor(firstId / (sizeX * sizeY));
  for (let lane = 0; lane < count; lane++) {
    words[idIndex + lane] = x;
    if (idCount > 1 && isPacked) {
      words[idIndex + lane]! |= (y << WORKITEM_ID_BITS) | (idCount > 2 ? z << (2 * WORKITEM_ID_BITS) : 0);
    } else if (idCount > 1) {
      words[idIndex + laneCount + lane] = y;
      if (idCount > 2) words[idIndex + 2 * laneCount + lane] = z;
    }
    if (++x < sizeX) continue;
    x = 0;
    if (++y < sizeY) continue;
    y = 0;
    z++;
  }
}

/** Creates the scalar and special registers as far as they are the same for all waves. */
function createScalarTemplate(kernel: LoadedKernel, uniformInputs: ReadonlyMap<string, readonly number[]>): Int32Array {
  const words = new Int32Array(Register.vgpr0).fill(POISON);
  words[Register.null] = 0;
  words[Register.scc] = POISON & 1;
  words[Register.mode] = kernel.mode;
  words[Register.sharedBase] = SHARED_APERTURE_HIGH;
  words[Register.privateBase] = PRIVATE_APERTURE_HIGH;
  for (const { name, first } of kernel.registers) words.set(uniformInputs.get(name) ?? [], Register.sgpr0 + first);
  return words;
}

/** Creates the function that prepares a wave, once its work-group has started. */
export function createWaveInitializer(kernel: LoadedKernel, inputs: DispatchInputs): Initializer {
  const { registers, entryPc } = kernel;
  const { features } = kernel.target.processor;
  const uniformInputs = getUniformInputs(kernel, inputs);
  const template = createScalarTemplate(kernel, uniformInputs);
  const initializers = registers
    .filter(({ name, kind }) => kind !== "workitem" && !uniformInputs.has(name))
    .map((register) => createSystemInitializer(kernel, register));
  if (features.has("architectedSgprs"))
    initializers.push(({ words, index }) => void (words[WAVE_INDEX_REGISTER] = index << WAVE_INDEX_BIT));
  if (features.has("architectedFlatScratch")) {
    template[Register.flatScratchHi] = SCRATCH_HIGH;
    initializers.push(({ words, scratch }) => void (words[Register.flatScratchLo] = scratch.waveOffset));
  }
  const idCount = registers.filter(({ kind }) => kind === "workitem").length;
  const isPacked = features.has("packedWorkitemIds");
  const { vgprCount, agprCount } = new RegisterAllocation(kernel);
  return (wave) => {
    const { words, laneCount } = wave;
    words.set(template);
    words.fill(POISON, Register.vgpr0 * laneCount, (Register.vgpr0 + vgprCount) * laneCount);
    if (agprCount > 0) words.fill(POISON, Register.agpr0 * laneCount, (Register.agpr0 + agprCount) * laneCount);
    for (const initialize of initializers) initialize(wave);
    initializeLanes(wave, idCount, isPacked);
    wave.scratch.poison();
    wave.workgroup.synchronize(wave);
    wave.pc = entryPc;
    wave.status = "running";
  };
}
