// Maps the caller's buffers into the address space, without copying them.

import { fail, LIMITS } from "@hsaco/core";
import type { AddressSpace } from "../memory/address-space.ts";
import type { Region } from "../memory/region.ts";

export type HostBuffer = ArrayBufferView | ArrayBufferLike;

export interface BufferRequest {
  readonly label: string;
  readonly buffer: HostBuffer;
  readonly isWritable: boolean;
}

/** Also matches the buffers of another realm, such as a test runner's. */
export function isHostBuffer(value: unknown): value is HostBuffer {
  return ArrayBuffer.isView(value) || /^\[object (Shared)?ArrayBuffer\]$/.test(Object.prototype.toString.call(value));
}

function viewBytes({ label, buffer }: BufferRequest): Uint8Array {
  const storage = ArrayBuffer.isView(buffer) ? buffer.buffer : buffer;
  if (Reflect.get(storage, "detached")) fail(`the ArrayBuffer of ${label} is detached`);
  return new Uint8Array(storage, ArrayBuffer.isView(buffer) ? buffer.byteOffset : 0, buffer.byteLength);
}

interface MappedView {
  readonly request: BufferRequest;
  readonly bytes: Uint8Array;
}

/** Groups the views of one `ArrayBuffer` that overlap. An empty view also joins the group that ends at it. */
function groupOverlappingViews(views: readonly MappedView[]): MappedView[][] {
  const groups: MappedView[][] = [];
  let end = -1;
  for (const view of views.toSorted(
    ({ bytes: a }, { bytes: b }) => a.byteOffset - b.byteOffset || b.length - a.length,
  )) {
    const { byteOffset, length } = view.bytes;
    if (byteOffset < end || (byteOffset === end && length === 0)) groups.at(-1)!.push(view);
    else groups.push([view]);
    end = Math.max(end, byteOffset + length);
  }
  return groups;
}

const getElementSize = ({ request }: MappedView): number => Reflect.get(request.buffer, "BYTES_PER_ELEMENT") ?? 1;

/** Returns the byte offset of the start of a group's window, such that the elements of every view are aligned. */
function computeWindowStart(group: readonly MappedView[]): number {
  const { byteOffset } = group[0]!.bytes;
  return byteOffset - (byteOffset % Math.max(...group.map(getElementSize)));
}

/** Views that overlap keep their distance, so that their pointers compare as they do on the host. */
export function mapBuffers(memory: AddressSpace, requests: readonly BufferRequest[]): Map<BufferRequest, Region> {
  if (requests.length > LIMITS.dispatchBuffers)
    fail(`the launch has ${requests.length} buffers; the limit is ${LIMITS.dispatchBuffers}`);
  const views = requests.map((request) => ({ request, bytes: viewBytes(request) }));
  const regionsByRequest = new Map<BufferRequest, Region>();
  for (const group of Map.groupBy(views, ({ bytes }) => bytes.buffer)
    .values()
    .flatMap(groupOverlappingViews)) {
    const start = computeWindowStart(group);
    const regions = memory.mapWindow(
      group.map(({ request, bytes }) => ({ ...request, bytes, offset: bytes.byteOffset - start })),
    );
    for (const [index, { request }] of group.entries()) regionsByRequest.set(request, regions[index]!);
  }
  return regionsByRequest;
}
