import { extractTargetId, resolveTargetId } from "@hsaco/analysis";
import type { ElfCodeObject } from "@hsaco/frontend-elf";
import { toArrayBufferView, type ByteRange } from "@hsaco/core";
import { type ScanJob, type JobContext } from "../job.ts";
import { SPIRV_TARGET } from "../spirv.ts";

export interface DeviceCode {
  readonly kind: "code-object" | "bitcode" | "spirv" | "data";
  readonly target: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

export const extractJob: ScanJob<unknown, DeviceCode> = async (object, { origin, services }) => ({
  kind: "code-object",
  target: resolveTargetId(object, origin, services),
  bytes: toArrayBufferView(await object.elf.range.read()),
});

const createEntryCopier =
  (kind: DeviceCode["kind"], target?: string) =>
  async (range: ByteRange, { origin }: JobContext<unknown>): Promise<DeviceCode> => ({
    kind,
    target: target ?? extractTargetId(origin.entryId) ?? "unknown",
    bytes: toArrayBufferView(await range.read()),
  });

extractJob.runOnBitcode = createEntryCopier("bitcode");
extractJob.runOnSpirv = createEntryCopier("spirv", SPIRV_TARGET);
extractJob.runOnData = createEntryCopier("data");

/** Returns the fully loaded object. The result is not cloneable, so this job must run on the calling thread. */
export const readJob: ScanJob<unknown, ElfCodeObject> = async (object) => {
  await object.load("all");
  return object;
};
