import type { Enclosure } from "@hsaco/frontend-elf";
import { compressBundle } from "@hsaco/offload-bundle";
import { applyEdits, type Content, readContent } from "./content.ts";
import { rewriteArchive } from "./rewrite-ar.ts";
import { rewriteKpack } from "./rewrite-kpack.ts";
import { rewriteEntry, rewriteSequence } from "./rewrite-offload.ts";
import { fitContent, type RewriteOptions, ShortfallError } from "./rewrite-options.ts";
import { rewriteZip } from "./rewrite-zip.ts";

/** The containers that encode their child, so that the child's size does not determine their own. */
const ENCODING_KINDS: ReadonlySet<Enclosure["kind"]> = new Set(["compressed-bundle", "zip", "kpack"]);

/** Lists the containers around a range, innermost first. */
export function listEnclosures(enclosure: Enclosure | undefined): Enclosure[] {
  return enclosure ? [enclosure, ...listEnclosures(enclosure.parent)] : [];
}

/** Returns whether the growth of the child of `enclosure` would reach a container that cannot grow. */
function hasFixedSize(enclosure: Enclosure | undefined): boolean {
  return listEnclosures(enclosure).find(({ kind }) => kind === "fixed" || ENCODING_KINDS.has(kind))?.kind === "fixed";
}

/** Returns whether the option `compress` applies to the container `enclosure`. */
export function isUncompressedBundle({ kind, parent }: Enclosure): boolean {
  return kind === "bundle" && !listEnclosures(parent).some((outer) => outer.kind === "compressed-bundle");
}

/** Returns the content of the container `enclosure`, with `content` in place of its child. */
async function rewriteContainer(enclosure: Enclosure, content: Content, options: RewriteOptions): Promise<Content> {
  const { codec, effort } = options;
  switch (enclosure.kind) {
    case "fixed": {
      const { container, child } = enclosure;
      return applyEdits(container, [
        { offset: child.start - container.start, size: child.size, content: fitContent(content, child) },
      ]);
    }
    case "sequence":
      return await rewriteSequence(enclosure.container, enclosure.child, content, hasFixedSize(enclosure));
    case "bundle":
    case "offload-binary": {
      if (!options.compress || !isUncompressedBundle(enclosure))
        return await rewriteEntry(enclosure, content, hasFixedSize(enclosure));
      const bundle = await readContent(await rewriteEntry(enclosure, content, false));
      return [await compressBundle(bundle, undefined, codec, { effort })];
    }
    case "compressed-bundle": {
      const { version, method } = enclosure.bundle;
      return [await compressBundle(await readContent(content), version, codec, { method: method.name, effort })];
    }
    case "archive":
      return await rewriteArchive(enclosure.container, enclosure.member, content);
    case "zip":
      return await rewriteZip(enclosure.zip, enclosure.member, content, options);
    case "kpack":
      return await rewriteKpack(enclosure.archive, enclosure.entry, content, options);
  }
}

/**
 * Returns the content of the outermost container of `enclosure`, with `object` in place of the innermost child. Throws a
 * `ShortfallError` if it does not fit, even with the highest compression.
 */
export async function rewriteContainers(
  enclosure: Enclosure,
  object: Uint8Array,
  options: RewriteOptions,
): Promise<Content> {
  const enclosures = listEnclosures(enclosure);
  try {
    let content: Content = [object];
    for (const container of enclosures) content = await rewriteContainer(container, content, options);
    return content;
  } catch (error) {
    const isCompressed = options.compress || enclosures.some(({ kind }) => kind === "compressed-bundle");
    if (!(error instanceof ShortfallError) || !isCompressed || options.effort === "highest") throw error;
    return await rewriteContainers(enclosure, object, { ...options, effort: "highest" });
  }
}
