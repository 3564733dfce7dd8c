export const BYTES_PER_LINE = 16;

interface ByteExtent {
  readonly offset: number;
  readonly size: number;
}

/** The part of an argument, or of a run of padding, that is on one line. */
export interface Span {
  /** Absent for padding. */
  readonly argumentIndex?: number;
  /** The number of bytes on this line. */
  readonly size: number;
  /** The size of the whole argument or run of padding, on all of its lines. */
  readonly totalSize: number;
}

export interface MapLine {
  readonly offset: number;
  /** The number of identical lines that this one represents. It exceeds 1 only if a single span fills the line. */
  readonly repeatCount: number;
  readonly spans: Span[];
}

/** Beyond 2^53, adding a span's size would no longer advance the offset. */
const toSafeOffset = (offset: number): number => (Number.isSafeInteger(offset) ? offset : 0);

/** Divides the kernarg segment into lines. Overlapping bytes are assigned to the argument that starts first. */
export function buildByteMap(args: readonly ByteExtent[], segmentSize: number): MapLine[] {
  const lines: MapLine[] = [];
  let offset = 0;
  const addSpans = (endOffset: number, argumentIndex?: number): void => {
    const totalSize = argumentIndex === undefined ? endOffset - offset : args[argumentIndex]!.size;
    while (offset < endOffset) {
      const column = offset % BYTES_PER_LINE;
      const repeatCount = column === 0 ? Math.max(Math.floor((endOffset - offset) / BYTES_PER_LINE), 1) : 1;
      const size = Math.min(endOffset - offset, BYTES_PER_LINE - column);
      if (column === 0) lines.push({ offset, repeatCount, spans: [] });
      lines.at(-1)!.spans.push({ argumentIndex, size, totalSize });
      offset += size * repeatCount;
    }
  };
  for (const [index, argument] of [...args.entries()].sort(([, a], [, b]) => a.offset - b.offset)) {
    addSpans(toSafeOffset(argument.offset));
    addSpans(toSafeOffset(argument.offset + argument.size), index);
  }
  addSpans(toSafeOffset(segmentSize));
  return lines;
}
