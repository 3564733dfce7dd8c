import type { BundleCodec, ByteRange, CompressionEffort } from "@hsaco/core";
import { type Content, measureContent, padContent } from "./content.ts";

export interface RewriteOptions {
  readonly codec: BundleCodec;
  /** Compresses the bundle that holds the object, if it is not compressed yet. */
  readonly compress?: boolean;
  readonly effort?: CompressionEffort;
}

/** Thrown if new content is larger than a slot that cannot grow. */
export class ShortfallError extends Error {
  /** The bytes by which the content exceeds the slot. */
  readonly shortfall: number;

  constructor(shortfall: number) {
    super(`the content exceeds its slot by ${shortfall} bytes`);
    this.shortfall = shortfall;
  }
}

/** Pads `content` to the size of `slot`. Throws a `ShortfallError` if it is larger. */
export function fitContent(content: Content, slot: ByteRange): Content {
  const shortfall = measureContent(content) - slot.size;
  if (shortfall > 0) throw new ShortfallError(shortfall);
  return padContent(content, slot.size);
}
