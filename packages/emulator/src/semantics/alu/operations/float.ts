// Floating-point arithmetic in all precisions.

import { FLOAT32 } from "@hsaco/core";
import { clamp } from "../bits.ts";
import { computeDoubleFma, computeNarrowFma, roundToDouble } from "../exact-arithmetic.ts";
import { call, type LaneFunction } from "../expression.ts";
import { getExponent, getMaxFinite, getPowerOfTwo, getSignedZero, roundToEven } from "../float-formats.ts";
import {
  decodeNumber,
  defineFloat,
  defineRounded,
  encodeNumber,
  getFloatFormat,
  ModeMask,
  overrideMode,
  selectByPrecision,
  selectWords,
} from "../float-values.ts";
import { compose, type Operation, type OperationTable } from "../operation.ts";

// A float64 has more than twice the precision of the narrower formats, so rounding a sum or a product twice is exact.
const add = defineRounded(
  defineFloat((a, b) => a + b),
  (fma, a, b) => fma(a, 1, b),
);
export const multiply: Operation = defineRounded(
  defineFloat((a, b) => a * b),
  (fma, a, b) => fma(a, b, getSignedZero(a * b)),
);
const fusedMultiplyAdd = defineRounded(
  selectByPrecision(defineFloat(computeNarrowFma), defineFloat(computeDoubleFma)),
  (fma, a, b, c) => fma(a, b, c),
);

const hasZeroFactor = (a: number, b: number): boolean => a === 0 || b === 0;

/** The DirectX 9 rule: zero times anything is +0, so the result is that or the addend. */
function applyZeroRule(operation: Operation): Operation {
  return (sources, context) => {
    const [a, b] = sources.map((source) => decodeNumber(source, context.mode));
    const { words } = operation(sources, context);
    return { words: selectWords(call(hasZeroFactor, a!, b!), sources[2]?.words ?? [0], words) };
  };
}

const legacyMultiply = applyZeroRule(multiply);

/** Rounds the product, and flushes denormals in every mode. */
const defineUnfused = (multiplyStep: Operation): Operation =>
  overrideMode(compose(add, multiplyStep), ModeMask.denormals, 0);
const multiplyAdd = defineUnfused(multiply);

/** In a `mix` instruction, float16 sources obey the mode. */
const mixedMultiplyAdd = overrideMode(compose(add, multiply), ModeMask.denormal32, 0);

/** The float32 forms flush denormals in every mode. */
const defineTranscendental = (compute: LaneFunction): Operation =>
  overrideMode(defineFloat(compute), ModeMask.denormal32, 0);

/** Returns the sine of an angle in revolutions. The reduction is exact, so half revolutions give 0. */
function computeSine(revolutions: number): number {
  if (revolutions === 0) return revolutions;
  const reduced = revolutions - Math.round(revolutions);
  const folded = Math.abs(reduced) > 0.25 ? Math.sign(reduced) / 2 - reduced : reduced;
  return Math.sin(2 * Math.PI * folded);
}

function scaleDouble(value: number, exponent: number): number {
  return Math.abs(exponent) <= 1022
    ? value * getPowerOfTwo(exponent)
    : roundToDouble(value, 1, getSignedZero(value), exponent);
}

const getFrexpExponent = (value: number): number =>
  value !== 0 && Number.isFinite(value) ? getExponent(value) + 1 : 0;

const computeFraction = (value: number, maxFraction: number): number =>
  Math.min(value - Math.floor(value), maxFraction);

/** The result is less than 1, even if the difference rounds to it. */
const fraction: Operation = (sources, context) => {
  const maxFraction = 1 - 2 ** -(getFloatFormat(context.resultType).fractionBits + 1);
  const result = call(computeFraction, decodeNumber(sources[0]!, context.mode), maxFraction);
  return { words: encodeNumber(result, sources, context) };
};

/** Flushes a denormal as the mode requires, and quiets a NaN. */
const canonicalize = defineFloat((a) => a);

const MAX_SINGLE = getMaxFinite(FLOAT32);

/** Defines a cube map operation by its result for each major axis. */
function defineCube(ifX: LaneFunction, ifY: LaneFunction, ifZ: LaneFunction): Operation {
  return defineFloat((x, y, z) => {
    if (Math.abs(z) >= Math.abs(x) && Math.abs(z) >= Math.abs(y)) return ifZ(x, y, z);
    return Math.abs(y) >= Math.abs(x) ? ifY(x, y, z) : ifX(x, y, z);
  });
}

export const FLOAT_OPERATIONS: OperationTable = {
  add,
  "sub subrev": defineRounded(
    defineFloat((a, b) => a - b),
    (fma, a, b) => fma(a, 1, -b),
  ),
  mul: multiply,
  "mul_legacy mul_dx9_zero": legacyMultiply,
  "fma fmac fmaak fmamk v_fma_legacy_f16 fma_mix fma_mixlo fma_mixhi": fusedMultiplyAdd,
  "fma_legacy fmac_legacy fma_dx9_zero fmac_dx9_zero": applyZeroRule(fusedMultiplyAdd),
  "mad mac madak madmk v_mad_legacy_f16": multiplyAdd,
  "mad_mix mad_mixlo mad_mixhi": mixedMultiplyAdd,
  "mad_legacy mac_legacy": defineUnfused(legacyMultiply),
  mullit: defineFloat((a, b, c) => (!(b > -MAX_SINGLE) || !(c > 0) ? -MAX_SINGLE : hasZeroFactor(a, b) ? 0 : a * b)),
  floor: defineFloat((a) => Math.floor(a)),
  ceil: defineFloat((a) => Math.ceil(a)),
  trunc: defineFloat((a) => Math.trunc(a)),
  rndne: defineFloat(roundToEven),
  fract: fraction,
  ldexp: defineRounded(
    selectByPrecision(
      defineFloat((a, exponent) => a * getPowerOfTwo(clamp(exponent, -512, 512))),
      defineFloat(scaleDouble),
    ),
    (fma, a, exponent) => fma(a, 1, getSignedZero(a), exponent),
  ),
  frexp_exp: defineFloat(getFrexpExponent),
  frexp_mant: defineFloat((a) => scaleDouble(a, -getFrexpExponent(a))),
  pack: (sources, context) => ({ words: sources.flatMap((source) => canonicalize([source], context).words) }),
  cubeid: defineCube(
    (x) => (x < 0 ? 1 : 0),
    (_x, y) => (y < 0 ? 3 : 2),
    (_x, _y, z) => (z < 0 ? 5 : 4),
  ),
  cubesc: defineCube(
    (x, _y, z) => (x < 0 ? z : -z),
    (x) => x,
    (x, _y, z) => (z < 0 ? -x : x),
  ),
  cubetc: defineCube(
    (_x, y) => -y,
    (_x, y, z) => (y < 0 ? -z : z),
    (_x, y) => -y,
  ),
  cubema: defineCube(
    (x) => 2 * x,
    (_x, y) => 2 * y,
    (_x, _y, z) => 2 * z,
  ),
};

/** The hardware approximates these. The emulator rounds the float64 result of the host instead. */
export const APPROXIMATE_OPERATIONS: OperationTable = {
  "rcp rcp_iflag": defineTranscendental((a) => 1 / a),
  sqrt: defineTranscendental((a) => Math.sqrt(a)),
  rsq: defineTranscendental((a) => 1 / Math.sqrt(a)),
  "exp exp_legacy": defineTranscendental((a) => 2 ** a),
  "log log_legacy": defineTranscendental((a) => Math.log2(a)),
  sin: defineFloat(computeSine),
  cos: defineFloat((a) => computeSine(0.25 - Math.abs(a - Math.round(a)))),
};
