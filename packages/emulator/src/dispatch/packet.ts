// The structures of the HSA runtime that a kernel can read.

import { createDataView } from "@hsaco/core";
import { PRIVATE_APERTURE_HIGH, SHARED_APERTURE_HIGH } from "../memory/address-space.ts";
import type { Geometry } from "./geometry.ts";

/** The byte offsets in `hsa_kernel_dispatch_packet_t`. */
const PACKET = {
  header: 0,
  setup: 2,
  workgroupSize: 4,
  grid: 12,
  privateSegmentSize: 24,
  groupSegmentSize: 28,
  kernelObject: 32,
  kernargAddress: 40,
  size: 64,
} as const;

/** A kernel dispatch with the barrier bit, and with system-scope acquire and release fences. */
const PACKET_HEADER = 2 | (1 << 8) | (2 << 9) | (2 << 11);

/** The byte offsets in `amd_queue_t`. */
const QUEUE = { groupApertureHigh: 64, privateApertureHigh: 68, size: 256 } as const;

export interface PacketFields {
  readonly geometry: Geometry;
  readonly scratchSize: number;
  readonly ldsSize: number;
  readonly descriptorAddress: bigint;
  readonly kernargAddress: bigint;
}

export function encodeDispatchPacket({ geometry, ...fields }: PacketFields): Uint8Array {
  const bytes = new Uint8Array(PACKET.size);
  const view = createDataView(bytes);
  view.setUint16(PACKET.header, PACKET_HEADER, true);
  view.setUint16(PACKET.setup, geometry.dimensionCount, true);
  for (const [axis, size] of geometry.workgroupSize.entries())
    view.setUint16(PACKET.workgroupSize + 2 * axis, size, true);
  for (const [axis, size] of geometry.grid.entries()) view.setUint32(PACKET.grid + 4 * axis, size, true);
  view.setUint32(PACKET.privateSegmentSize, fields.scratchSize, true);
  view.setUint32(PACKET.groupSegmentSize, fields.ldsSize, true);
  view.setBigUint64(PACKET.kernelObject, fields.descriptorAddress, true);
  view.setBigUint64(PACKET.kernargAddress, fields.kernargAddress, true);
  return bytes;
}

export function encodeQueue(): Uint8Array {
  const bytes = new Uint8Array(QUEUE.size);
  const view = createDataView(bytes);
  view.setUint32(QUEUE.groupApertureHigh, SHARED_APERTURE_HIGH, true);
  view.setUint32(QUEUE.privateApertureHigh, PRIVATE_APERTURE_HIGH, true);
  return bytes;
}
