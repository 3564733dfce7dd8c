import { escapeControlCharacters, formatHexWord } from "@hsaco/core";
import type { TraceEvent } from "@hsaco/emulator";
import { BufferedOutput } from "../buffered-output.ts";
import type { BoundBuffer } from "./bindings.ts";
import { formatElement, viewElements } from "./elements.ts";

/** Prints `name = 1, 2, 3`, with at most `maxCount` elements. */
export function printBuffer(buffer: BoundBuffer, maxCount = Infinity): void {
  const { count, get } = viewElements(buffer);
  const output = new BufferedOutput();
  output.write(`${escapeControlCharacters(buffer.name)} =`);
  for (let index = 0; index < Math.min(count, maxCount); index++)
    output.write(`${index > 0 ? "," : ""} ${formatElement(get(index), buffer.type)}`);
  output.end(count > maxCount ? `, ... (${count} elements; --print shows all)\n` : "\n");
}

/** Lists the active lanes of a vector register, or their one value if they all have it. */
function formatValues(values: Uint32Array, exec: bigint): string {
  if (values.length === 1) return formatHexWord(values[0]!);
  const lanes = [...values.keys()].filter((lane) => (exec >> BigInt(lane)) & 1n);
  if (lanes.length > 1 && lanes.every((lane) => values[lane] === values[lanes[0]!]))
    return `${formatHexWord(values[lanes[0]!]!)} in all active lanes`;
  return `[${lanes.map((lane) => `${lane}: ${formatHexWord(values[lane]!)}`).join(", ")}]`;
}

export function formatTraceEvent({ address, text, exec, writes }: TraceEvent): string {
  const lines = writes.map(({ register, values }) => `    ${register} = ${formatValues(values, exec)}\n`);
  return `${escapeControlCharacters(address)}: ${text}\n${lines.join("")}`;
}
