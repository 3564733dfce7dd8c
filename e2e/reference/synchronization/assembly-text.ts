// Finds waits, loads and uses in the text of compiler output, independently of hsaco's decoder and analyses.

const WAIT = /^\ts_wait(cnt|_(?!event))/;
const NOP = /^\t([sv])_nop\b\s*(\d*)/;
const LOAD = /^\t(?!v_)\w+_(load|read)(?!\w*_lds)\w* ([sva](\d+|\[\d+:\d+\]))[,. ]/;
const BLOCK_BOUNDARY = /^[.\w]+:|^\ts_(c?branch|swap_?pc|set_?pc|endpgm)/;

export const isWait = (line: string): boolean => WAIT.test(line);

export interface WaitTotals {
  readonly waitCount: number;
  /** The wait states of `s_nop` and `v_nop`. */
  readonly nopStateCount: number;
}

export function countWaits(text: string): WaitTotals {
  const lines = text.split("\n");
  const nopStates = lines.map((line) => NOP.exec(line)).map((match) => (match ? Number(match[2]) + 1 : 0));
  return { waitCount: lines.filter(isWait).length, nopStateCount: nopStates.reduce((sum, count) => sum + count) };
}

/** Removes every wait and nop. The addends of PC-relative sequences, and clause lengths, are corrected for that. */
export function stripWaits(text: string): string {
  const lines: string[] = [];
  let removedSincePcRead = 0;
  let clause = { lineIndex: 0, length: 0, remainingCount: 0 };
  for (const line of text.split("\n")) {
    const isInClause = /^\t[a-z]/.test(line) && clause.remainingCount-- > 0;
    if (isWait(line) || NOP.test(line)) {
      removedSincePcRead += 4;
      if (isInClause) lines[clause.lineIndex] = `\ts_clause ${--clause.length - 1}`;
      continue;
    }
    if (/^\ts_get_?pc/.test(line)) removedSincePcRead = 0;
    if (line.startsWith("\ts_clause")) {
      const length = Number(line.split(" ")[1]) + 1;
      clause = { lineIndex: lines.length, length, remainingCount: length };
    }
    lines.push(line.replace(/(?<=@\w*rel\w+(@\w+)?\+)\d+/, (addend) => String(Number(addend) - removedSincePcRead)));
  }
  return lines.join("\n");
}

/** Returns the names of the 32-bit registers in `operands`. */
function listRegisters(operands: string): string[] {
  return Array.from(operands.matchAll(/\b([sva])(?:(\d+)|\[(\d+):(\d+)\])/g)).flatMap(([, file, only, first, last]) =>
    Array.from(
      { length: only ? 1 : Number(last) - Number(first) + 1 },
      (_, index) => `${file}${Number(only ?? first) + index}`,
    ),
  );
}

/** Returns the registers that `line` certainly reads: those after its first operand, which may be a destination. */
function listReadRegisters(line: string): string[] {
  const [firstInstruction] = line.split(/::|;/);
  const sources = /^\t\w+ [^,]*,(.*)/.exec(firstInstruction!)?.[1] ?? "";
  // A half of a register, or the unused half of a packed operand, does not count.
  return /\.[lh]\b|op_sel|_sel:/.test(sources) ? [] : listRegisters(sources);
}

/** Returns the lines from `index` on, in the direction `step`, up to the nearest wait or block boundary. */
function listAdjacentLines(lines: readonly string[], index: number, step: 1 | -1): string[] {
  const adjacentLines: string[] = [];
  for (let next = index + step; lines[next] !== undefined; next += step) {
    if (isWait(lines[next]!) || BLOCK_BOUNDARY.test(lines[next]!)) break;
    adjacentLines.push(lines[next]!);
  }
  return adjacentLines;
}

/** True if the wait at `lines[index]` is the only one between a load and an instruction that reads its result. */
export function isOnlyWaitBeforeUse(lines: readonly string[], index: number): boolean {
  const loads = listAdjacentLines(lines, index, -1).map((line) => LOAD.exec(line)?.[2] ?? "");
  const loadedRegisters = new Set(loads.flatMap(listRegisters));
  return listAdjacentLines(lines, index, 1)
    .flatMap(listReadRegisters)
    .some((register) => loadedRegisters.has(register));
}
