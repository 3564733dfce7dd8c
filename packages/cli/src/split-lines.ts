const LINE_FEED = 0x0a;

/** Splits `chunks` into lines. A line longer than `maxBytes` is discarded as it arrives, and yields `undefined`. */
export async function* splitLines(chunks: AsyncIterable<Buffer>, maxBytes: number): AsyncGenerator<Buffer | undefined> {
  let parts: Buffer[] = [];
  let length = 0;
  const appendPart = (part: Buffer): void => {
    if ((length += part.length) > maxBytes) parts = [];
    else parts.push(part);
  };
  const takeLine = (): Buffer | undefined => {
    const line = length > maxBytes ? undefined : Buffer.concat(parts);
    [parts, length] = [[], 0];
    return line;
  };
  for await (const chunk of chunks) {
    let start = 0;
    for (let end; (end = chunk.indexOf(LINE_FEED, start)) >= 0; start = end + 1) {
      appendPart(chunk.subarray(start, end));
      yield takeLine();
    }
    appendPart(chunk.subarray(start));
  }
  if (length > 0) yield takeLine();
}
