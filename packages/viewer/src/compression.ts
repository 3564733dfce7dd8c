/** Compresses `text` with gzip and encodes it in base64, which needs no escaping anywhere in HTML. */
export async function compressToBase64(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("gzip"));
  return (await new Response(stream).bytes()).toBase64();
}

/** The inverse of `compressToBase64`. The body of the response is the original content. */
export function decompressBase64(base64: string): Response {
  return new Response(new Blob([Uint8Array.fromBase64(base64)]).stream().pipeThrough(new DecompressionStream("gzip")));
}
