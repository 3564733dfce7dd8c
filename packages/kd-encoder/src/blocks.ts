/** A descriptor encodes a register count as the number of granules minus one. */
export function encodeBlockCount(registerCount: number, granule: number): number {
  return Math.ceil(Math.max(registerCount, 1) / granule) - 1;
}

export function decodeBlockCount(blocks: number, granule: number): number {
  return (blocks + 1) * granule;
}

/** The private VGPRs (blocks of 4) and shared VGPRs (blocks of 8) of a wave64 may total at most 256. */
export function getMaxSharedVgprBlocks(vgprBlocks: number): number {
  return Math.floor((256 - decodeBlockCount(vgprBlocks, 4)) / 8);
}
