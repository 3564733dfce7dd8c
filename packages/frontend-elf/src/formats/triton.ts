import { type ByteRange, decodeUtf8, fail, isCount, LIMITS } from "@hsaco/core";

/** The launch parameters that a file beside a code object gives for its kernels. */
export interface LaunchSettings {
  /** The LDS bytes that each launch adds to the static size. */
  readonly dynamicLds: number;
  readonly workgroupSize?: number;
}

/** Returns the name of the JSON file that Triton's cache has beside the code object `name`, if it can have one. */
export function findLaunchFileName(name: string): string | undefined {
  return name.endsWith(".hsaco") ? `${name.slice(0, -".hsaco".length)}.json` : undefined;
}

/** Reads Triton's JSON file. Returns `undefined` for a document without the key `shared`, which is not Triton's. */
export async function readLaunchSettings(file: ByteRange): Promise<LaunchSettings | undefined> {
  if (file.size > LIMITS.sidecarBytes) return undefined;
  const text = decodeUtf8(await file.read()).replace(/^\uFEFF/, "");
  if (!text.includes('"shared"')) return undefined;
  let document: Record<string, unknown>;
  try {
    // Python writes these for infinite floats, which JSON lacks.
    document = Object(
      JSON.parse(text.replace(/(?<=[:,[] ?)(?:-?Infinity|NaN)(?=[,}\]\s])/g, "null")),
    ) as typeof document;
  } catch {
    return fail("this file is not valid JSON, so the dynamic LDS of the kernel beside it is unknown", file.locate());
  }
  const { shared: dynamicLds, num_warps: waveCount, warp_size: wavefrontSize } = document;
  if (dynamicLds === undefined) return undefined;
  if (!isCount(dynamicLds))
    fail(
      '"shared" must be a non-negative integer, so the dynamic LDS of the kernel beside it is unknown',
      file.locate(),
    );
  const hasWorkgroupSize = isCount(waveCount) && isCount(wavefrontSize) && waveCount * wavefrontSize > 0;
  return { dynamicLds, ...(hasWorkgroupSize && { workgroupSize: waveCount * wavefrontSize }) };
}
