import type { LaneBatch } from "../memory/lane-batch.ts";
import type { Access } from "./bounds.ts";
import { Fault } from "./fault.ts";

/** Throws if `access` is atomic, and the address of a lane, `base` plus its offset, is not a multiple of its size. */
export function validateAlignment({ kind, size }: Access, batch: LaneBatch, base = 0): void {
  if (kind === "load" || kind === "store") return;
  const { lanes, offsets, count } = batch;
  for (let position = 0; position < count; position++) {
    const lane = lanes[position]!;
    if (((base + offsets[lane]!) & (size - 1)) !== 0)
      throw new Fault("misaligned-atomic", `the address of an atomic operation is not a multiple of ${size}`, { lane });
  }
}
