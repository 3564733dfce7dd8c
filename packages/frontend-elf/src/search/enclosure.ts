import type { ByteRange } from "@hsaco/core";
import type { CompressedBundle, ContainerEntry } from "@hsaco/offload-bundle";
import type { ArchiveMember } from "../formats/ar.ts";
import type { KpackArchive, KpackEntry } from "../formats/kpack.ts";
import type { ZipFile, ZipMember } from "../formats/zip.ts";

/** How a container holds one child. It has what is needed to write the container again with another child. */
export type Placement =
  /** A part of a host file or of a section, which cannot move or grow. */
  | { readonly kind: "fixed"; readonly container: ByteRange; readonly child: ByteRange }
  /** One of several containers, with zeros between them. */
  | { readonly kind: "sequence"; readonly container: ByteRange; readonly child: ByteRange }
  | {
      readonly kind: "bundle" | "offload-binary";
      readonly container: ByteRange;
      readonly entries: readonly ContainerEntry[];
      readonly entry: ContainerEntry;
    }
  | { readonly kind: "compressed-bundle"; readonly bundle: CompressedBundle }
  | { readonly kind: "archive"; readonly container: ByteRange; readonly member: ArchiveMember }
  | { readonly kind: "zip"; readonly zip: ZipFile; readonly member: ZipMember }
  | { readonly kind: "kpack"; readonly archive: KpackArchive; readonly entry: KpackEntry };

/** The innermost container around a range, linked to the containers around that one. */
export type Enclosure = Placement & { readonly parent: Enclosure | undefined };
