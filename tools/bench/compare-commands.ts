import {
  type Command,
  type Measurement,
  formatMilliseconds,
  measurePeakMegabytes,
  measureInterleaved,
  createSpeedupRow,
} from "./harness.ts";

export interface MeasuredCommand {
  readonly name: string;
  readonly command: Command;
  /** The minimum speed-up over the peer. */
  readonly target?: number;
  readonly maxMegabytes?: number;
}

/** Times several commands against one peer, or none, and reports the time and peak memory of each. */
export async function* compareCommands(
  roundCount: number,
  peer: Command | undefined,
  ...measuredCommands: MeasuredCommand[]
): AsyncIterable<Measurement> {
  const commands = [...measuredCommands.map(({ command }) => command), ...(peer ? [peer] : [])];
  const peaks = commands.map(() => 0);
  const times = await measureInterleaved(
    roundCount,
    ...commands.map((command, index) => () => (peaks[index] = Math.max(peaks[index]!, measurePeakMegabytes(command)))),
  );
  const formatCost = (index: number): string => `${formatMilliseconds(times[index]!)}, ${peaks[index]} MB`;
  for (const [index, { name, target, maxMegabytes }] of measuredCommands.entries()) {
    if (peer)
      yield {
        ...createSpeedupRow(name, times[index]!, times.at(-1)!, target),
        hsaco: formatCost(index),
        peer: formatCost(measuredCommands.length),
      };
    else yield { name, hsaco: formatCost(index), peer: "", result: "" };
    if (maxMegabytes === undefined) continue;
    const limit = { target: `${maxMegabytes} MB`, isTargetMet: peaks[index]! <= maxMegabytes };
    yield { name: `Peak memory: ${name}`, hsaco: `${peaks[index]} MB`, peer: "", result: "", ...limit };
  }
}
