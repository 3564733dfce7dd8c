import type { WavefrontSize } from "@hsaco/core";
import { Register, REGISTER_ID_COUNT, type RegisterId } from "@hsaco/instructions";

/** Receives the scalar writes to `null`. Its capacity is that of the widest load, 16 words. */
export const DISCARD_REGISTER: RegisterId = 160;

/** The lanes that an instruction with a permuted source writes. */
export const TEMPORARY_MASK_REGISTER: RegisterId = 176;

/** Two vector registers that hold a permuted source, in the gap between the VGPRs and the AGPRs. */
export const TEMPORARY_VECTOR_REGISTER: RegisterId = Register.agpr0 - 4;

/** Two vector registers that receive a result whose indexed destination is out of range. */
export const DISCARD_VECTOR_REGISTER: RegisterId = Register.agpr0 - 2;

/** The bit offsets of the fields of the MODE register. The round and denormal fields have 2 bits each. */
export const ModeBit = Object.freeze({
  round32: 0,
  round16And64: 2,
  denormal32: 4,
  denormal16And64: 6,
  dx10Clamp: 8,
  ieee: 9,
  fp16Overflow: 23,
  /** gfx9 only: set between `s_set_gpr_idx_on` and `s_set_gpr_idx_off`. */
  gprIndexEnable: 27,
} as const);

/** The registers of one wave. Nothing else in it outlives an instruction, so a wave can be reused. */
export class Wave {
  readonly laneCount: WavefrontSize;
  /**
   * A scalar or special register is at the index of its `RegisterId`, and a lane of a VGPR or an AGPR at
   * `id * laneCount + lane`.
   *
   * SCC is 0 or 1, and `null` stays 0. `sharedBase` and `privateBase` hold the high word of their aperture.
   */
  readonly words: Int32Array;
  /** The same memory as `words`. */
  readonly floats: Float32Array;

  /** The wave's index in its work-group. */
  readonly index: number;

  constructor(laneCount: WavefrontSize, index = 0) {
    this.laneCount = laneCount;
    this.index = index;
    this.words = new Int32Array(REGISTER_ID_COUNT * laneCount);
    this.floats = new Float32Array(this.words.buffer);
  }

  /** The clock stands still outside a dispatch. */
  readClock(): number {
    return 0;
  }

  /** Returns 32 bits of the lane mask in `register`: `half` is 0 for lanes 0 to 31, and 1 for lanes 32 to 63. */
  getLaneMask(register: RegisterId, half: number): number {
    return half * 32 < this.laneCount ? this.words[register + half]! : 0;
  }

  isLaneMaskZero(register: RegisterId): boolean {
    return (this.getLaneMask(register, 0) | this.getLaneMask(register, 1)) === 0;
  }

  isLaneActive(lane: number): boolean {
    return ((this.words[Register.execLo + (lane >> 5)]! >>> lane) & 1) !== 0;
  }
}
