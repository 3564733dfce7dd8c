import { type ByteLocation, type ByteRange, encodeUtf8, quoteName } from "@hsaco/core";

export const BUNDLE_MAGIC = "__CLANG_OFFLOAD_BUNDLE__";

/** The first bytes of each container that an offloading section can hold. */
export const CONTAINER_MAGIC = {
  bundle: encodeUtf8(BUNDLE_MAGIC),
  "compressed-bundle": encodeUtf8("CCOB"),
  "offload-binary": Uint8Array.of(0x10, 0xff, 0x10, 0xad),
} as const;

export type ContainerKind = keyof typeof CONTAINER_MAGIC;

const KINDS = Object.keys(CONTAINER_MAGIC) as ContainerKind[];

/** Returns the kind of the container that starts at `offset`, or `undefined` if no magic number is there. */
export function detectContainerKind(bytes: Uint8Array, offset = 0): ContainerKind | undefined {
  for (const kind of KINDS) {
    const magic = CONTAINER_MAGIC[kind];
    if (bytes[offset] === magic[0] && magic.every((byte, index) => bytes[offset + index] === byte)) return kind;
  }
  return undefined;
}

/** An entry of a container's header. Its range is not validated yet, so that an invalid one does not hide the others. */
export interface ContainerEntry {
  /** Offload kind, triple and target ID, such as `hipv4-amdgcn-amd-amdhsa--gfx90a:xnack-`. */
  readonly id: string;
  /** The offset from the start of the container. */
  readonly offset: number;
  readonly size: number;
  readonly location: ByteLocation;
  /** The position in the container of the 8-byte field that holds `offset`. The field for `size` follows it. */
  readonly fieldOffset: number;
}

export interface Container {
  /** The entries, in header order. */
  readonly entries: readonly ContainerEntry[];
  /** The size in bytes, which is the offset at which the next container can start. */
  readonly size: number;
}

/** Returns the payload of an entry. Throws if it is not inside `container`, the range that was passed to the reader. */
export function entryRange(container: ByteRange, { id, offset, size, location }: ContainerEntry): ByteRange {
  return container.slice(offset, size, `entry ${quoteName(id)}`, location.byteOffset - container.start);
}
