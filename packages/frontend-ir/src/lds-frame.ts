import { alignUp, appendToList } from "@hsaco/core";

export interface LdsVariable {
  readonly name: string;
  /** The size in bytes. It is 0 for dynamic LDS, whose size is set at launch. */
  readonly size: number;
  readonly align: number;
  /** The alignment of the variable's type, which affects only the padding at the end of a frame. */
  readonly typeAlign: number;
}

export interface LdsFrame {
  readonly size: number;
  readonly align: number;
}

const MAX_ACCESS_BYTES = 16;

/** LLVM raises a variable's alignment to that of the widest access that fits in it. */
function getRaisedAlignment({ size, align }: LdsVariable): number {
  return Math.max(align, Math.min(2 ** Math.ceil(Math.log2(size)), MAX_ACCESS_BYTES));
}

/**
 * Packs variables as LLVM does: the next is the one that needs the least padding, then the most aligned, then the
 * largest.
 */
export function packFrame(variables: readonly LdsVariable[]): LdsFrame {
  const sizesByAlignment = new Map<number, number[]>();
  for (const variable of variables.toSorted((left, right) => left.size - right.size))
    appendToList(sizesByAlignment, getRaisedAlignment(variable), variable.size);
  const align = Math.max(1, ...sizesByAlignment.keys());
  let end = 0;
  while (sizesByAlignment.size > 0) {
    const [nextAlignment] = [...sizesByAlignment.keys()].sort(
      (left, right) => alignUp(end, left) - alignUp(end, right) || right - left,
    );
    const sizes = sizesByAlignment.get(nextAlignment!)!;
    end = alignUp(end, nextAlignment!) + sizes.pop()!;
    if (sizes.length === 0) sizesByAlignment.delete(nextAlignment!);
  }
  const typeAlign = variables.reduce((max, variable) => Math.max(max, variable.typeAlign), 1);
  return { size: alignUp(end, typeAlign), align };
}
