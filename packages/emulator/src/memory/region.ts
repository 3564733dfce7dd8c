import { createDataView } from "@hsaco/core";

/** The initial value of each word of registers, LDS and scratch. It is a NaN as a float and as half of a double. */
export const POISON = 0x7ffadead;

export interface RegionProperties {
  /** A noun phrase for reports, such as `argument "x"`. */
  readonly label: string;
  readonly bytes: Uint8Array;
  /** The high and the low word of the first address. */
  readonly high: number;
  readonly low: number;
  readonly isWritable: boolean;
}

/** A range of global addresses that a kernel may access. All of its addresses have the same high word. */
export class Region implements RegionProperties {
  readonly label: string;
  readonly bytes: Uint8Array;
  readonly view: DataView;
  readonly size: number;
  readonly high: number;
  readonly low: number;
  readonly isWritable: boolean;

  constructor({ label, bytes, high, low, isWritable }: RegionProperties) {
    this.label = label;
    this.bytes = bytes;
    this.view = createDataView(bytes);
    this.size = bytes.length;
    this.high = high;
    this.low = low;
    this.isWritable = isWritable;
  }

  get address(): bigint {
    return joinAddress(this.high, this.low);
  }

  /** True if the `size` bytes at the address with the low word `low` are in the region. */
  contains(low: number, size: number): boolean {
    return ((low - this.low) >>> 0) + size <= this.size;
  }
}

export function joinAddress(high: number, low: number): bigint {
  return (BigInt(high >>> 0) << 32n) | BigInt(low >>> 0);
}

/** Returns the amount that adding `offset` to the unsigned word `low` adds to the high word. */
export function computeCarry(low: number, offset: number): number {
  return Math.floor(((low >>> 0) + offset) / 2 ** 32);
}

/** Allocates at least `size` bytes that `Int32Array.fill` can poison. */
export function allocateWords(size: number): Int32Array {
  return new Int32Array(Math.ceil(size / 4));
}
