import type { DecodedInstruction, MemoryPattern, MemorySpace } from "@hsaco/instructions";
import type { WaveStep } from "../../dispatch/running-wave.ts";
import type { InstructionSite } from "../site.ts";
import { compileClockRead, compileScalarResult } from "../control/system.ts";
import { UnsupportedError } from "../step.ts";
import { compileBufferInstruction } from "./buffer.ts";
import { compileFlatInstruction } from "./flat.ts";
import { compileLdsInstruction, compileLdsTransfer } from "./lds.ts";
import { analyzeMemoryInstruction, type MemoryInstruction, rejectInstruction } from "./memory-instruction.ts";
import { compilePermute } from "./permutes.ts";
import { compileScalarMemoryInstruction } from "./scalar.ts";

type MemoryCompiler = (instruction: MemoryInstruction) => WaveStep;

/** The instructions of the memory units that have no `MemoryAccessDesc`, or that are not supported in any space. */
const COMPILERS_BY_PATTERN: Readonly<Partial<Record<MemoryPattern, MemoryCompiler>>> = {
  swizzle: compilePermute,
  permute: compilePermute,
  backwardPermute: compilePermute,
  backwardPermuteInactive: compilePermute,
  clock: ({ result }) => compileClockRead(result!),
  waveIndex: ({ result }) => compileScalarResult(result!, ({ index }) => index),
  special: rejectInstruction,
};

const COMPILERS_BY_SPACE: Readonly<Record<MemorySpace, MemoryCompiler>> = {
  scalar: compileScalarMemoryInstruction,
  scalarBuffer: compileScalarMemoryInstruction,
  global: compileFlatInstruction,
  flat: compileFlatInstruction,
  scratch: compileFlatInstruction,
  buffer: compileBufferInstruction,
  lds: compileLdsInstruction,
  image: rejectInstruction,
  gds() {
    throw new UnsupportedError("the global data share (GDS)");
  },
};

/** Compiles an instruction of the units `smem`, `vmem`, `scratch` and `lds`. */
export function compileMemoryInstruction(decoded: DecodedInstruction, site: InstructionSite): WaveStep {
  const instruction = analyzeMemoryInstruction(decoded, site);
  const compile = COMPILERS_BY_PATTERN[instruction.pattern];
  if (compile) return compile(instruction);
  const { space, isLdsTransfer } = instruction.desc.memoryAccess ?? rejectInstruction(instruction);
  const step = COMPILERS_BY_SPACE[space](instruction);
  return isLdsTransfer ? compileLdsTransfer(instruction, step) : step;
}
