// The reports of accesses that memory does not permit.

import { formatCount } from "@hsaco/core";
import type { AddressSpace } from "../memory/address-space.ts";
import { joinAddress } from "../memory/region.ts";
import { Fault } from "./fault.ts";

/** `exchange` is an atomic exchange or compare-and-swap, and `atomic` any other atomic operation. */
export type AccessKind = "load" | "store" | "atomic" | "exchange";

export interface Access {
  readonly kind: AccessKind;
  /** The bytes that each lane accesses. */
  readonly size: number;
}

/** A named range of addresses. */
export interface Allocation {
  readonly label: string;
  readonly address: bigint;
  readonly size: number;
}

/** An address further than this from every allocation is described without a distance. */
const MAX_REPORTED_DISTANCE = 2n ** 36n;

export function formatAccess({ kind, size }: Access): string {
  return `${kind === "load" || kind === "store" ? kind : "atomic operation"} of ${formatCount(size, "byte")}`;
}

function computeDistance({ address: start, size }: Allocation, address: bigint): bigint {
  if (address < start) return start - address;
  return address < start + BigInt(size) ? 0n : address - start - BigInt(size) + 1n;
}

/** Describes `address` relative to the nearest of `allocations`, or returns "" if there is none. */
export function describeNearestAllocation(allocations: readonly Allocation[], address: bigint): string {
  if (allocations.length === 0) return "";
  const nearest = allocations.reduce((best, candidate) =>
    computeDistance(candidate, address) < computeDistance(best, address) ? candidate : best,
  );
  if (computeDistance(nearest, address) > MAX_REPORTED_DISTANCE)
    return `; the nearest is ${nearest.label}, at 0x${nearest.address.toString(16)}`;
  return `; it is at offset ${address - nearest.address} of ${nearest.label}, which has ${formatCount(nearest.size, "byte")}`;
}

/** Creates the fault of an access for which `memory.findRegion` finds no region. */
export function createGlobalFault(
  { memory, pointers }: { readonly memory: AddressSpace; readonly pointers: readonly Allocation[] },
  access: Access,
  high: number,
  low: number,
  lane?: number,
): Fault {
  const address = joinAddress(high, low);
  const description = `${formatAccess(access)} at 0x${address.toString(16)}`;
  const readOnlyRegion = memory.findRegion(high, low, access.size, false);
  if (readOnlyRegion) {
    const position = describeNearestAllocation([readOnlyRegion], address);
    return new Fault("read-only-store", `${description} writes to read-only memory${position}`, { lane });
  }
  const nearbyRegions = memory.regions.filter((region) => computeDistance(region, address) <= MAX_REPORTED_DISTANCE);
  const position = describeNearestAllocation([...pointers, ...nearbyRegions], address);
  return new Fault("out-of-bounds", `${description} is outside every buffer${position}`, { lane });
}

export function createLdsFault(
  { size, pointers }: { readonly size: number; readonly pointers: readonly Allocation[] },
  access: Access,
  offset: number,
  lane: number,
): Fault {
  const position = describeNearestAllocation(pointers, BigInt(offset));
  const message = `${formatAccess(access)} at LDS address ${offset} is outside the work-group's ${formatCount(size, "byte")} of LDS`;
  return new Fault("out-of-bounds", message + position, { lane });
}

export function createScratchFault(size: number, access: Access, offset: number, lane: number): Fault {
  const message = `${formatAccess(access)} at scratch address ${offset} is outside the work-item's ${formatCount(size, "byte")} of scratch`;
  return new Fault("out-of-bounds", message, { lane });
}
