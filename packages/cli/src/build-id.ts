import { type CodeObject, fail, formatUnknownName } from "@hsaco/core";
import { writeLoadable } from "@hsaco/streamer-elf";

/** The size in bytes of each kind of `--build-id` that the linker computes. */
const BUILD_ID_SIZES: ReadonlyMap<string, number> = new Map([
  ["fast", 8],
  ["md5", 16],
  ["sha1", 20],
  ["tree", 20],
  ["uuid", 16],
]);

/** Links `object` with a build ID of `kind`. As in LLD, a kind selects only the size, except that `uuid` is random. */
export async function linkWithBuildId(object: CodeObject, kind = "none"): Promise<Uint8Array> {
  if (kind === "none") return writeLoadable(object);
  if (/^0x(?:[\da-f]{2})+$/i.test(kind)) return writeLoadable(object, { buildId: Uint8Array.fromHex(kind.slice(2)) });
  const size = BUILD_ID_SIZES.get(kind) ?? fail(formatUnknownName("build ID kind", kind, BUILD_ID_SIZES.keys()));
  const { hash, randomBytes } = await import("node:crypto");
  if (kind === "uuid") return writeLoadable(object, { buildId: randomBytes(size) });
  // The note is the first section, so nothing before it can hold the placeholder.
  const placeholder = Buffer.alloc(size, "build ID");
  const bytes = writeLoadable(object, { buildId: placeholder });
  const offset = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).indexOf(placeholder);
  bytes.set(hash("sha256", bytes, "buffer").subarray(0, size), offset);
  return bytes;
}
