// Runs a kernel in the emulator, while every register that the liveness analysis reports dead is overwritten.

import { loadObjectAnalyzer } from "@hsaco/analysis";
import { dispatchKernel, type DispatchOptions, type InstructionObserver, type LoadedKernel } from "@hsaco/emulator";
import { Register, type RegisterId } from "@hsaco/instructions";
import type { Liveness, RegisterFileName } from "@hsaco/machine-code";
import { pipelineFor } from "@hsaco/preset";

const FIRST_REGISTERS = { sgprs: Register.sgpr0, vgprs: Register.vgpr0, agprs: Register.agpr0 } as const;
const FILES = Object.keys(FIRST_REGISTERS) as RegisterFileName[];
const SGPR_COUNT = 102;

function listDeadRegisters({ descriptor, target }: LoadedKernel, liveness: Liveness, index: number): RegisterId[] {
  const { vgprs, accumOffset = vgprs } = descriptor;
  const agprs = target.processor.features.has("agprs") ? (descriptor.accumOffset ? vgprs - accumOffset : vgprs) : 0;
  const counts = { sgprs: SGPR_COUNT, vgprs: accumOffset, agprs };
  return FILES.flatMap((file) => {
    const live = new Set(liveness.listLiveRegisters(index, file));
    const registers = Array.from({ length: counts[file] }, (_, number) => FIRST_REGISTERS[file] + number);
    return registers.filter((register) => !live.has(register));
  });
}

/** Before each instruction of the kernel's own function, it overwrites the dead registers in all lanes. */
export async function runWithoutDeadRegisters(kernel: LoadedKernel, options: DispatchOptions): Promise<void> {
  const analyzer = (await loadObjectAnalyzer(kernel.object, pipelineFor({}).services))!;
  const { liveness, machineFunction } = analyzer.analyzeFunction(
    kernel.object.kernels.find(({ name }) => name === kernel.name)!,
  );
  const { instructionList, range } = machineFunction;
  const deadRegistersByPc = new Map<number, readonly RegisterId[]>();
  let garbage = 0;
  const observer: InstructionObserver = {
    beforeInstruction({ words, laneCount }, _, pc) {
      const deadRegisters = deadRegistersByPc.getOrInsertComputed(pc, () => {
        const index = instructionList.findIndex(pc - range.section.address!);
        return index < 0 ? [] : listDeadRegisters(kernel, liveness, index);
      });
      garbage = Math.imul(garbage + 1, 0x9e3779b1);
      for (const register of deadRegisters) {
        if (register < Register.vgpr0) words[register] = garbage;
        else words.fill(garbage, register * laneCount, (register + 1) * laneCount);
      }
    },
  };
  await dispatchKernel(kernel, options, observer);
}
