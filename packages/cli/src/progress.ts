import type { Command } from "commander";

const INITIAL_DELAY_MS = 500;
const TERMINAL_INTERVAL_MS = 100;
const LOG_INTERVAL_MS = 2000;
const CLEAR_LINE = "\r\x1b[K";
const MEGABYTE = 1e6;

/** The state of the terminal, which every writer in the process shares. */
let isProgressLineVisible = false;

/** Erases the progress line. Call it before any other output, since standard output may be the same terminal. */
export function clearProgress(): void {
  if (isProgressLineVisible) process.stderr.write(CLEAR_LINE);
  isProgressLineVisible = false;
}

export function addProgressFlags(command: Command): Command {
  return command
    .option("--progress", "show progress on standard error (default: on a terminal, in a long run)")
    .option("--no-progress", "show no progress");
}

/** Creates a function that shows progress on standard error: one redrawn line on a terminal, or periodic log lines. */
export function createProgressPrinter(
  isRequested: boolean | undefined,
): ((line: string, isLast: boolean) => void) | undefined {
  const { isTTY } = process.stderr;
  if (!(isRequested ?? isTTY)) return undefined;
  let nextUpdateMs = performance.now() + (isRequested ? 0 : INITIAL_DELAY_MS);
  return (line, isLast) => {
    if (isLast && isTTY) return clearProgress();
    if (performance.now() < nextUpdateMs && !isLast) return;
    nextUpdateMs = performance.now() + (isTTY ? TERMINAL_INTERVAL_MS : LOG_INTERVAL_MS);
    process.stderr.write(isTTY ? CLEAR_LINE + line : `${line}\n`);
    isProgressLineVisible = isTTY;
  };
}

/** Creates the callback that shows the progress of a scan. */
export function createProgressReporter(
  isRequested: boolean | undefined,
): ((doneBytes: number, totalBytes: number) => void) | undefined {
  const printProgress = createProgressPrinter(isRequested);
  if (!printProgress) return undefined;
  return (doneBytes, totalBytes) => {
    const line = `reading: ${Math.floor((100 * doneBytes) / totalBytes)}% of ${(totalBytes / MEGABYTE).toFixed(1)} MB`;
    printProgress(line, doneBytes === totalBytes);
  };
}
