import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Benchmark, Measurement } from "./harness.ts";

const SUFFIX = ".bench.ts";
const CHILD_FLAG = "--print-rows";
const FILE_TIMEOUT_MS = 600_000;
/** The exit code of a child process that has printed all its rows, one of which misses its target. */
const EXIT_TARGET_MISSED = 3;

const printRow = (...cells: string[]): void => console.log(`| ${cells.join(" | ")} |`);
const formatTarget = ({ target, isTargetMet }: Measurement): string =>
  target ? `${target}: ${isTargetMet ? "met" : "missed"}` : "";

async function printRows(name: string): Promise<void> {
  const { default: benchmark } = (await import(`./${name}${SUFFIX}`)) as { default: Benchmark };
  for await (const row of benchmark()) {
    printRow(row.name, row.hsaco, row.peer, row.result, formatTarget(row));
    if (row.isTargetMet === false) process.exitCode = EXIT_TARGET_MISSED;
  }
}

/**
 * Runs one benchmark in its own process, since a process with a large heap spawns commands more slowly. A failure
 * gets a row, and does not end the run.
 */
function runBenchmarkFile(name: string): void {
  const command = [...process.execArgv, fileURLToPath(import.meta.url), CHILD_FLAG, name];
  const startMs = performance.now();
  const { status, error } = spawnSync(process.execPath, command, { stdio: "inherit", timeout: FILE_TIMEOUT_MS });
  console.error(`${name}${SUFFIX} took ${Math.round((performance.now() - startMs) / 1000)} s`);
  if (status === 0) return;
  process.exitCode = 1;
  if (status !== EXIT_TARGET_MISSED) printRow(`${name}${SUFFIX}`, "", "", error?.message ?? "failed", "");
}

function printTable(selectedNames: readonly string[]): void {
  const availableNames = readdirSync(new URL(".", import.meta.url))
    .filter((file) => file.endsWith(SUFFIX))
    .map((file) => file.slice(0, -SUFFIX.length));
  const unknownName = selectedNames.find((name) => !availableNames.includes(name));
  if (unknownName !== undefined)
    throw new Error(`no benchmark "${unknownName}"; there are: ${availableNames.join(", ")}`);
  printRow("Job", "hsaco", "Peer", "Result", "Target");
  printRow("---", "---", "---", "---", "---");
  for (const name of selectedNames.length > 0 ? selectedNames : availableNames) runBenchmarkFile(name);
}

if (process.argv[2] === CHILD_FLAG) await printRows(process.argv[3]!);
else printTable(process.argv.slice(2));
