import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { DISTRIBUTION, PLAIN_ENVIRONMENT } from "@hsaco/testing/cli";

/** One row of the benchmark table. */
export interface Measurement {
  readonly name: string;
  readonly hsaco: string;
  /** The measurement of the LLVM tool that does the same job, or "" if there is none. */
  readonly peer: string;
  readonly result: string;
  readonly target?: string;
  readonly isTargetMet?: boolean;
}

/** The default export of each `*.bench.ts` file. */
export type Benchmark = () => AsyncIterable<Measurement>;

export type Command = readonly [program: string, ...args: string[]];

const getDistributionPath = (file: string): string => join(DISTRIBUTION, file);

/** The bundled API, as users import it. */
export const API_PATH = getDistributionPath("index.mjs");

export function createHsacoCommand(...args: string[]): Command {
  return [process.execPath, getDistributionPath("cli.js"), ...args];
}

function runCommand([program, ...args]: Command): string {
  const { status, stderr, error } = spawnSync(program, args, {
    env: PLAIN_ENVIRONMENT,
    stdio: ["ignore", "ignore", "pipe"],
  });
  if (status !== 0) throw new Error(`${program} ${args.join(" ")} failed: ${error?.message ?? String(stderr)}`);
  return String(stderr);
}

/** Creates an action that runs `commands` one after another, discarding their output. */
export function createCommandAction(...commands: Command[]): () => void {
  return () => commands.forEach(runCommand);
}

/** Returns the median milliseconds of each action. The runs are interleaved, so that noise affects all equally. */
export async function measureInterleaved<const Actions extends readonly (() => unknown)[]>(
  roundCount: number,
  ...actions: Actions
): Promise<{ [Index in keyof Actions]: number }> {
  const times = actions.map((): number[] => []);
  for (let round = 0; round < roundCount; round++) {
    for (const [index, action] of actions.entries()) {
      const start = performance.now();
      await action();
      times[index]!.push(performance.now() - start);
    }
  }
  return times.map((list) => list.sort((a, b) => a - b)[list.length >> 1]!) as { [Index in keyof Actions]: number };
}

/** Measures the largest resident set size that any of `commands` reaches, as GNU time reports it. */
export function measurePeakMegabytes(...commands: Command[]): number {
  const measurePeakKilobytes = (command: Command): number =>
    Number(
      runCommand(["/usr/bin/time", "-f", "%M", ...command])
        .trim()
        .split("\n")
        .at(-1),
    );
  return Math.round(Math.max(...commands.map(measurePeakKilobytes)) / 1024);
}

export function formatMilliseconds(value: number): string {
  return `${value < 10 ? value.toPrecision(2) : Math.round(value)} ms`;
}

export function createSpeedupRow(name: string, hsacoMs: number, peerMs: number, target?: number): Measurement {
  return {
    name,
    hsaco: formatMilliseconds(hsacoMs),
    peer: formatMilliseconds(peerMs),
    result: `${(peerMs / hsacoMs).toFixed(1)}x`,
    ...(target !== undefined && { target: `${target}x`, isTargetMet: peerMs / hsacoMs >= target }),
  };
}

/** How much larger than usual the input of a growth row is. */
export const SIZE_FACTOR = 10;
const MAX_GROWTH_FACTOR = 15;

/** Compares the time for `usualSize` units of input with that for `SIZE_FACTOR` times as many. */
export function createGrowthRow(
  name: string,
  unit: string,
  usualSize: number,
  usualMs: number,
  largeMs: number,
): Measurement {
  return {
    name: `${name}, ${(SIZE_FACTOR * usualSize).toLocaleString("en")} ${unit}`,
    hsaco: formatMilliseconds(largeMs),
    peer: "",
    result: `${(largeMs / usualMs).toFixed(1)}x the time of ${usualSize.toLocaleString("en")}`,
    target: `under ${MAX_GROWTH_FACTOR}x`,
    isTargetMet: largeMs / usualMs < MAX_GROWTH_FACTOR,
  };
}
