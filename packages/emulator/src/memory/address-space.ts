// The layout of the 64-bit address space. Unrelated allocations lie in separate windows, far apart, so that an access
// past one of them does not reach another.

import { fail, LIMITS } from "@hsaco/core";
import { Region, type RegionProperties } from "./region.ts";

/** The high words of the flat apertures, and of the waves' scratch memory in the global address space. */
export const SHARED_APERTURE_HIGH = 0x1_0000;
export const PRIVATE_APERTURE_HIGH = 0x2_0000;
export const SCRATCH_HIGH = 0x80;

const FIRST_WINDOW_HIGH = 0x100;
/** The distance between windows in units of 4 GiB. It is a prime, so no index scaled by a power of two equals it. */
const WINDOW_STRIDE = 37;
/** The low word of the first address of the first window. An access shortly before a window keeps its high word. */
const FIRST_WINDOW_LOW = 0x1000_0000;
/** Windows also differ in their low words, so that mixing the halves of two pointers is a fault. */
const WINDOW_LOW_STRIDE = 0x10_0000;

/** A region at `offset` bytes from the start of its window. */
export type RegionRequest = Omit<RegionProperties, "high" | "low"> & { readonly offset: number };

const NO_REGIONS: readonly Region[] = [];

/** The global memory of one dispatch. */
export class AddressSpace {
  readonly #windows: (readonly Region[])[] = [];

  get regions(): Region[] {
    return this.#windows.flat();
  }

  /** Maps regions, which may overlap, into a new window. */
  mapWindow(requests: readonly RegionRequest[]): readonly Region[] {
    const high = FIRST_WINDOW_HIGH + WINDOW_STRIDE * this.#windows.length;
    const low = FIRST_WINDOW_LOW + WINDOW_LOW_STRIDE * this.#windows.length;
    const regions = requests.map((request) => {
      const end = request.offset + request.bytes.length;
      if (end > LIMITS.bufferBytes) fail(`${request.label} spans ${end} bytes; the limit is ${LIMITS.bufferBytes}`);
      return new Region({ ...request, high, low: low + request.offset });
    });
    this.#windows.push(regions);
    return regions;
  }

  mapReadOnly(label: string, bytes: Uint8Array): Region {
    return this.mapWindow([{ label, bytes, offset: 0, isWritable: false }])[0]!;
  }

  /** Finds a region that holds all `size` bytes at an address, and that is writable if `isStore` is true. */
  findRegion(high: number, low: number, size: number, isStore: boolean): Region | undefined {
    const index = ((high - FIRST_WINDOW_HIGH) / WINDOW_STRIDE) | 0;
    const regions = index >= 0 && index < this.#windows.length ? this.#windows[index]! : NO_REGIONS;
    for (let position = 0; position < regions.length; position++) {
      const region = regions[position]!;
      if (region.high === high && region.contains(low, size) && (region.isWritable || !isStore)) return region;
    }
    return undefined;
  }
}
