// The trace of one wave.

import { fail } from "@hsaco/core";
import { formatRegisters, type PrintableInstruction, Register, type RegisterId } from "@hsaco/instructions";
import { CodeLocator } from "../loader/code-locator.ts";
import type { LoadedKernel } from "../loader/kernel.ts";
import { joinAddress } from "../memory/region.ts";
import { computeVolume, type Geometry, getWorkgroupShape } from "./geometry.ts";
import type { InstructionObserver } from "./program.ts";
import type { RunningWave } from "./running-wave.ts";

/** One executed instruction. */
export interface TraceEvent {
  /** A symbol and an offset, such as `saxpy+0x24`. */
  readonly address: string;
  readonly text: string;
  /** EXEC before the instruction. */
  readonly exec: bigint;
  /** The registers that it defines, afterwards. A vector register has a value for each lane, and any other one value. */
  readonly writes: readonly { readonly register: string; readonly values: Uint32Array }[];
}

export interface TraceOptions {
  /** The ID of the work-group, in one to three dimensions. Default: 0. */
  readonly workgroup?: number | readonly number[];
  /** The index of the wave in that work-group. Default: 0. */
  readonly wave?: number;
  readonly onInstruction: (event: TraceEvent) => void;
}

const IMPLICIT_REGISTERS = [
  Register.vccLo,
  Register.vccHi,
  Register.execLo,
  Register.execHi,
  Register.m0,
  Register.scc,
  Register.mode,
];

function listDefinedRegisters({ desc, operands }: PrintableInstruction): RegisterId[] {
  const explicitRegisters = operands
    .filter((operand) => operand.desc.isDef && operand.firstRegister !== Register.null)
    .flatMap(({ firstRegister, registerCount }) =>
      Array.from({ length: registerCount }, (_, index) => firstRegister + index),
    );
  return [
    ...new Set([...explicitRegisters, ...IMPLICIT_REGISTERS.filter((register) => desc.implicitDefs.has(register))]),
  ];
}

function readRegister({ words, laneCount }: RunningWave, register: RegisterId): TraceEvent["writes"][number] {
  const [start, count] = register >= Register.vgpr0 ? [register * laneCount, laneCount] : [register, 1];
  return { register: formatRegisters(register), values: Uint32Array.from(words.subarray(start, start + count)) };
}

/** Returns the three-dimensional ID of the traced work-group. Throws unless the dispatch has the traced wave. */
function resolveWorkgroupId(
  { workgroup = 0, wave = 0 }: TraceOptions,
  geometry: Geometry,
  laneCount: number,
): number[] {
  const counts = geometry.workgroupCounts;
  const [x = 0, y = 0, z = 0, ...excess] = [workgroup].flat();
  if (excess.length > 0 || ![x, y, z].every((id, axis) => Number.isInteger(id) && id >= 0 && id < counts[axis]!))
    fail(`cannot trace work-group (${[workgroup].flat().join(", ")}); the grid has ${counts.join(" x ")} work-groups`);
  const [, size] = getWorkgroupShape(geometry, x + counts[0] * (y + counts[1] * z));
  const waveCount = Math.ceil(computeVolume(size) / laneCount);
  if (wave >= waveCount) fail(`cannot trace wave ${wave}; the work-group has waves 0 to ${waveCount - 1}`);
  return [x, y, z];
}

export function createTraceObserver(
  kernel: LoadedKernel,
  geometry: Geometry,
  options: TraceOptions,
): InstructionObserver {
  const id = resolveWorkgroupId(options, geometry, kernel.descriptor.wavefrontSize);
  const isTraced = ({ index, workgroup }: RunningWave): boolean =>
    index === (options.wave ?? 0) && workgroup.id.every((value, axis) => value === id[axis]);
  const locator = new CodeLocator(kernel);
  let exec = 0n;
  return {
    beforeInstruction(wave) {
      if (isTraced(wave))
        exec = joinAddress(wave.getLaneMask(Register.execLo, 1), wave.getLaneMask(Register.execLo, 0));
    },
    afterInstruction(wave, instruction, pc) {
      if (!isTraced(wave)) return;
      const writes = listDefinedRegisters(instruction).map((register) => readRegister(wave, register));
      options.onInstruction({ address: locator.formatAddress(pc), text: instruction.text, exec, writes });
    },
  };
}
