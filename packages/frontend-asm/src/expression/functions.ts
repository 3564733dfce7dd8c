import type { Processor } from "@hsaco/core";
import { findProcessor, reservedSgprs, totalVgprs, getMaxWavesForSgprs, computePrefetchSize } from "@hsaco/isa-info";
import type { Operator } from "./operators.ts";

export interface BuiltinFunction extends Operator {
  /** The number of arguments. If absent, the function takes one or more. */
  readonly arity?: number;
}

const getMin = (a: bigint, b: bigint): bigint => (a < b ? a : b);
const getMax = (a: bigint, b: bigint): bigint => (a > b ? a : b);
const toUnsigned = (value: bigint): bigint => BigInt.asUintN(64, value);
const alignTo = (value: bigint, alignment: bigint): bigint =>
  ((toUnsigned(value) + toUnsigned(alignment) - 1n) / toUnsigned(alignment)) * alignment;

/** A representative processor for each range of LLVM's generation numbers in which SGPRs limit occupancy. */
const SGPR_LIMITED_GENERATIONS = [
  { maxGeneration: 6n, processorName: "gfx700" },
  { maxGeneration: 8n, processorName: "gfx900" },
];

/** The `occupancy` function, with LLVM 22's arithmetic. It ignores LDS and the work-group size. */
function computeOccupancy(operands: readonly bigint[]): bigint | undefined {
  const [
    maxWaves = 0n,
    vgprGranule = 0n,
    vgprFileSize = 0n,
    generation = 0n,
    initialWaves = 0n,
    sgprs = 0n,
    vgprs = 0n,
  ] = operands;
  const sgprLimit = SGPR_LIMITED_GENERATIONS.find(({ maxGeneration }) => generation <= maxGeneration);
  let waves = initialWaves;
  if (sgprs) {
    const sgprWaves = sgprLimit
      ? BigInt(getMaxWavesForSgprs(findProcessor(sgprLimit.processorName), Number(sgprs)))
      : maxWaves;
    waves = getMin(waves, sgprWaves);
  }
  if (!vgprs) return waves;
  if (vgprGranule <= 0n) return undefined;
  const vgprWaves = vgprs < vgprGranule ? maxWaves : getMax(vgprFileSize / alignTo(vgprs, vgprGranule), 1n);
  return getMin(getMin(waves, maxWaves), vgprWaves);
}

/** Creates the functions that compiler output uses to compute a kernel's resource usage, by name. */
export function createBuiltinFunctions(processor: Processor): ReadonlyMap<string, BuiltinFunction> {
  const functions: BuiltinFunction[] = [
    { name: "max", compute: (values) => values.reduce(getMax) },
    { name: "or", compute: (values) => values.reduce((a, b) => a | b) },
    {
      name: "alignto",
      arity: 2,
      compute: ([value = 0n, alignment]) => (alignment ? alignTo(value, alignment) : undefined),
    },
    {
      name: "totalnumvgprs",
      arity: 2,
      compute: ([agprs, vgprs]) => BigInt(totalVgprs(processor, Number(vgprs), Number(agprs))),
    },
    {
      name: "extrasgprs",
      arity: 3,
      compute: ([vcc, flatScratch, xnackMask]) =>
        BigInt(
          reservedSgprs(processor, { vcc: vcc !== 0n, flatScratch: flatScratch !== 0n, xnackMask: xnackMask !== 0n }),
        ),
    },
    {
      name: "instprefsize",
      arity: 1,
      compute: ([codeSize = 0n]) => BigInt(computePrefetchSize(processor, Number(toUnsigned(codeSize)))),
    },
    { name: "occupancy", arity: 7, compute: computeOccupancy },
  ];
  return new Map(functions.map((builtin) => [builtin.name, builtin]));
}
