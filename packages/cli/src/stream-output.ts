import { once } from "node:events";
import { clearProgress } from "./progress.ts";

/** Writes to standard output and waits for a slow reader, so that long output is never held in memory. */
export async function writeStandardOutput(text: string | Uint8Array): Promise<void> {
  clearProgress();
  if (!process.stdout.write(text)) await once(process.stdout, "drain");
}

/** Prints a JSON array as its elements arrive. A run with only errors prints nothing, since `[]` would look like a result. */
export async function writeJsonArray<Item>(
  items: AsyncIterable<Item> | Iterable<Item>,
  formatItem: (item: Item) => string,
): Promise<void> {
  let separator = "[\n";
  for await (const item of items) {
    await writeStandardOutput(separator + formatItem(item));
    separator = ",\n";
  }
  if (separator !== "[\n") await writeStandardOutput("\n]\n");
  else if (!process.exitCode) await writeStandardOutput("[]\n");
}
