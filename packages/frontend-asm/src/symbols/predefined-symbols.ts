import type { Processor } from "@hsaco/core";
import { MICROCODE_VERSIONS } from "@hsaco/instructions";
import { totalVgprs } from "@hsaco/isa-info";
import { isInteger, type Identifier } from "../expression/value.ts";
import type { SymbolTable } from "./symbol-table.ts";

/** The highest register index of each file that an instruction names, or -1 if it names none. */
export interface HighestRegisters {
  readonly highestVgpr: number;
  readonly highestAgpr: number;
  readonly highestSgpr: number;
}

/** Updates the predefined symbols that count registers. */
export interface RegisterCounter {
  recordRegisters(registers: HighestRegisters): void;
  /** Handles `.amdgpu_hsa_kernel`, which resets the counts of code object v2. */
  beginKernel(): void;
}

/** Matches the symbols that are predefined only where kernels use `amd_kernel_code_t`. */
export const KERNEL_CODE_SYMBOL_PATTERN = /^\.(option\.machine_version_|kernel\.[sva]gpr_count$)/;

/** Sets a counter, unless the source has redefined its name as a label or as a symbolic value. */
function setCounter({ symbol }: Identifier, count: number): void {
  if (isInteger(symbol.value)) symbol.value = count;
}

function raiseCounter({ symbol }: Identifier, highestRegister: number): void {
  if (isInteger(symbol.value) && highestRegister >= symbol.value) symbol.value = highestRegister + 1;
}

/** The counters of v3 and later cover the whole source. The source may assign them to restart the count. */
function createNextFreeCounter(symbols: SymbolTable): RegisterCounter {
  const nextFreeVgpr = symbols.predefineVariable(".amdgcn.next_free_vgpr", 0);
  const nextFreeSgpr = symbols.predefineVariable(".amdgcn.next_free_sgpr", 0);
  return {
    recordRegisters({ highestVgpr, highestSgpr }) {
      raiseCounter(nextFreeVgpr, highestVgpr);
      raiseCounter(nextFreeSgpr, highestSgpr);
    },
    beginKernel() {},
  };
}

/** The counters of v2 cover one kernel. */
function createKernelScopeCounter(symbols: SymbolTable, processor: Processor): RegisterCounter {
  const sgprCounter = symbols.predefineVariable(".kernel.sgpr_count", 0);
  const vgprCounter = symbols.predefineVariable(".kernel.vgpr_count", 0);
  const agprCounter = processor.features.has("agprs") ? symbols.predefineVariable(".kernel.agpr_count", 0) : undefined;
  let counts = { sgprs: 0, vgprs: 0, agprs: 0 };
  const setCounts = (newCounts: typeof counts): void => {
    counts = newCounts;
    setCounter(sgprCounter, counts.sgprs);
    setCounter(vgprCounter, totalVgprs(processor, counts.vgprs, counts.agprs));
    if (agprCounter) setCounter(agprCounter, counts.agprs);
  };
  return {
    recordRegisters({ highestVgpr, highestAgpr, highestSgpr }) {
      if (highestSgpr < counts.sgprs && highestVgpr < counts.vgprs && highestAgpr < counts.agprs) return;
      setCounts({
        sgprs: Math.max(counts.sgprs, highestSgpr + 1),
        vgprs: Math.max(counts.vgprs, highestVgpr + 1),
        agprs: Math.max(counts.agprs, highestAgpr + 1),
      });
    },
    beginKernel: () => setCounts({ sgprs: 0, vgprs: 0, agprs: 0 }),
  };
}

/** Defines the symbols for the ISA version, the microcode versions and the register counts. */
export function predefineSymbols(symbols: SymbolTable, processor: Processor, usesKernelCode: boolean): RegisterCounter {
  const { major, minor, stepping } = processor.isaVersion;
  const prefix = usesKernelCode ? ".option.machine_version_" : ".amdgcn.gfx_generation_";
  symbols.predefineVariable(`${prefix}${usesKernelCode ? "major" : "number"}`, major);
  symbols.predefineVariable(`${prefix}minor`, minor);
  symbols.predefineVariable(`${prefix}stepping`, stepping);
  for (const [name, value] of MICROCODE_VERSIONS) symbols.predefineVariable(name, value);
  return usesKernelCode ? createKernelScopeCounter(symbols, processor) : createNextFreeCounter(symbols);
}
