// The number of passes that each matrix instruction takes. The hazards of its operands last in proportion to it.

import type { InstructionDesc } from "@hsaco/instructions";

/** The first row that matches a mnemonic gives its passes, and its passes if neither A nor B has 8-bit elements. */
export type PassTable = readonly (readonly [mnemonic: RegExp, passes: number, narrowPasses?: number])[];

export const GFX908_PASSES: PassTable = [
  [/^v_mfma_f64_4x4x/, 4],
  [/_4x4x/, 2],
  [/_16x16x/, 8],
  [/_32x32x/, 16],
];

export const GFX942_PASSES: PassTable = [
  [/^v_mfma_f64_4x4x/, 4],
  [/_4x4x/, 2],
  [/_16x16x[14]_/, 8],
  [/_16x16x/, 4],
  [/_32x32x(\d_2b|2)_/, 16],
  [/_32x32x/, 8],
];

export const GFX950_PASSES: PassTable = [
  [/^v_mfma_f64_16x16x/, 16],
  [/_16x16x128_f8f6f4/, 8, 4],
  [/_32x32x64_f8f6f4/, 16, 8],
  ...GFX942_PASSES,
];

/** Only these run beside other VALU instructions. The single-precision WMMA and those of gfx12 do not. */
export const GFX1250_PASSES: PassTable = [
  [/^v_swmmac_i32_16x16x128_/, 4],
  [/^v_swmmac_\w+_16x16x(64_b?f16|128_)/, 2],
  [/^v_wmma_i32_16x16x64_/, 8],
  [/^v_wmma_\w+_f8f6f4/, 8, 4],
  [/^v_wmma_\w+x16x(32_b?f16|64_|128_)/, 4],
];

export interface MatrixPasses {
  readonly passes: number;
  readonly narrowPasses: number;
}

/** Both counts are 0 for an instruction that `table` does not list. */
export function findMatrixPasses(table: PassTable, { unit, mnemonic }: InstructionDesc): MatrixPasses {
  const row = unit === "matrix" ? table.find(([pattern]) => pattern.test(mnemonic)) : undefined;
  const [, passes = 0, narrowPasses = passes] = row ?? [];
  return { passes, narrowPasses };
}
