import { type CodeObjectParts, decodeUtf8, type Services, type Streamer } from "@hsaco/core";
import type { ListingOptions } from "@hsaco/disassembler";
import { descriptorCodec } from "@hsaco/kd-encoder";

export {
  HsacoError,
  type CodeObject,
  type CodeObjectParts,
  type DescriptorCodec,
  type Diagnostic,
  type ElfHeader,
  type ObjectSymbol,
  type Relocation,
  type Section,
  type Services,
  type Streamer,
} from "@hsaco/core";

export type PrintOptions = ListingOptions;

/**
 * Prints `object` as a source file in UTF-8. The source assembles to `object` or, if `object` is linked, to an object
 * that links to an equivalent one.
 */
export async function writeAssembly(
  object: CodeObjectParts,
  { descriptors = descriptorCodec }: Partial<Pick<Services, "descriptors">> = {},
  options: PrintOptions = {},
): Promise<Uint8Array<ArrayBuffer>> {
  // Every build registers this streamer, so the disassembler is loaded only when it is used.
  const { createListing } = await import("@hsaco/disassembler");
  const { printListing } = await import("./print-listing.ts");
  return printListing(await createListing(object, descriptors, options));
}

/** Like `writeAssembly`, but returns a string. */
export async function printAssembly(...args: Parameters<typeof writeAssembly>): Promise<string> {
  return decodeUtf8(await writeAssembly(...args));
}

export const assemblyText: Streamer = {
  kind: "streamer",
  name: "asm",
  extensions: [".s"],
  write: (object, services, onWarning) => writeAssembly(object, services, { onWarning }),
};
