// Where the elements of matrix operands are in registers. The sources are AMD's Matrix Instruction Calculator and, for
// CDNA 4, AMD's emulator rocjitsu.

/** An instruction computes `blockCount` independent products of a `size` x `depth` and a `depth` x `size` matrix. */
export interface MatrixShape {
  readonly size: number;
  readonly depth: number;
  readonly blockCount: number;
  readonly laneCount: number;
}

/** A lane, and the index of an element among those that the operand has in that lane. */
export type ElementLocation = readonly [lane: number, element: number];

export interface MatrixLayout {
  /** A factor with more registers has two runs in each lane. */
  readonly maxRunRegisterCount: number;
  /**
   * Locates element `k` of row `line` of A, or of column `line` of B. A lane holds runs of `runLength` consecutive
   * elements.
   */
  locateFactor(shape: MatrixShape, runLength: number, block: number, line: number, k: number): ElementLocation;
  /** Locates an element of the accumulator or the result, whose elements have `width` bits. */
  locateResult(shape: MatrixShape, width: number, block: number, row: number, column: number): ElementLocation;
}

const cdna: MatrixLayout = {
  maxRunRegisterCount: 4,
  locateFactor({ size, blockCount, laneCount }, runLength, block, line, k) {
    const groupSize = size * blockCount;
    const run = Math.floor(k / runLength);
    const pass = Math.floor((run * groupSize) / laneCount);
    return [((run * groupSize) % laneCount) + block * size + line, pass * runLength + (k % runLength)];
  },
  locateResult({ size, blockCount, laneCount }, width, block, row, column) {
    const runLength = width === 64 ? 1 : 4;
    const run = Math.floor(row / runLength);
    // The blocks of a 4 x 4 product are side by side in the lanes. Larger blocks follow each other in the registers.
    const position = size === 4 ? (run * blockCount + block) * size : (block * (size / runLength) + run) * size;
    return [(position % laneCount) + column, Math.floor(position / laneCount) * runLength + (row % runLength)];
  },
};

/** Each lane holds a whole line, and the other groups of 16 lanes repeat the first. A result takes a register. */
const rdna3: MatrixLayout = {
  maxRunRegisterCount: 8,
  locateFactor: (_shape, _runLength, _block, line, k) => [line, k],
  locateResult({ size, laneCount }, width, _block, row, column) {
    const position = row * size + column;
    return [position % laneCount, Math.floor(position / laneCount) * (32 / width)];
  },
};

/** In wave64, four runs are in the groups of 16 lanes in the order 0, 2, 1, 3. */
function locateInGroups(length: number, runLength: number, line: number, index: number): ElementLocation {
  const run = Math.floor(index / runLength);
  const group = length === 4 * runLength ? 2 * (run & 1) + (run >> 1) : run;
  return [16 * group + line, index % runLength];
}

/** The hardware numbers `k` differently for 16-bit factors, but equally in A and B, so the product is the same. */
const rdna4: MatrixLayout = {
  maxRunRegisterCount: 8,
  locateFactor: ({ depth }, runLength, _block, line, k) => locateInGroups(depth, runLength, line, k),
  locateResult: ({ size, laneCount }, _width, _block, row, column) =>
    locateInGroups(size, (size * size) / laneCount, column, row),
};

export const MATRIX_LAYOUTS = Object.freeze({ cdna, rdna3, rdna4 });

/** By the value of `blgp`: the lane of B that takes the place of `lane`. */
export const LANE_GROUP_PATTERNS: readonly ((lane: number) => number)[] = [
  (lane) => lane,
  (lane) => lane & 31,
  (lane) => lane | 32,
  (lane) => (lane + 16) & 63,
  ...[0, 16, 32, 48].map((firstLane) => (lane: number) => firstLane + (lane & 15)),
];
