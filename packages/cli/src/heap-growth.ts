/** By default V8 lets each heap grow to 4 times its live size, which in a scan is mostly instruction tables. */
const HEAP_GROWTH_PERCENT = 30;
/** Node's compile cache is valid only under the default flags, so they stay until all modules have been loaded. */
const DELAY_MS = 1500;

function setHeapGrowth(percent: number): void {
  process.getBuiltinModule("node:v8").setFlagsFromString(`--heap-growing-percent=${percent}`);
}

/** Runs `action`. If it takes long, the heaps of all threads are collected sooner until it ends. */
export async function runWithLimitedHeapGrowth<Result>(action: () => Promise<Result>): Promise<Result> {
  let isLimited = false;
  const timer = setTimeout(() => {
    isLimited = true;
    setHeapGrowth(HEAP_GROWTH_PERCENT);
  }, DELAY_MS);
  try {
    return await action();
  } finally {
    clearTimeout(timer);
    if (isLimited) setHeapGrowth(0);
  }
}
