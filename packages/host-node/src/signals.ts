const TERMINATION_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Node delivers signals between two iterations of the event loop. */
const waitForSignals = (): Promise<void> => new Promise((resolve) => setImmediate(() => setImmediate(resolve)));

/** Defers termination signals until `action` has finished. `isInterrupted` tells `action` whether one has arrived. */
export async function deferSignals(action: (isInterrupted: () => Promise<boolean>) => Promise<void>): Promise<void> {
  let receivedSignal: NodeJS.Signals | undefined;
  const recordSignal = (signal: NodeJS.Signals): void => void (receivedSignal ??= signal);
  for (const signal of TERMINATION_SIGNALS) process.on(signal, recordSignal);
  try {
    await action(() => waitForSignals().then(() => receivedSignal !== undefined));
  } finally {
    await waitForSignals();
    for (const signal of TERMINATION_SIGNALS) process.off(signal, recordSignal);
    if (receivedSignal) process.kill(process.pid, receivedSignal);
  }
}
