import { fail, quoteName, type ExecutionMode, type Processor, type WavefrontSize } from "@hsaco/core";

/** Returns `value`. Throws unless it is an integer from `min` to `max`, the range that `processor` allows. */
export function validateInteger(
  processor: Processor,
  description: string,
  value: number,
  min: number,
  max = Infinity,
): number {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  const range = max === Infinity ? `integers from ${min}` : `${min} to ${max}`;
  return fail(
    `${description} is ${typeof value === "string" ? quoteName(value) : value}, but ${processor.name} allows ${range}`,
  );
}

/** Throws unless `processor` has the shape of a table row. A name or a `Target` is the usual mistake. */
export function validateProcessor(processor: Processor): void {
  if (Array.isArray((processor as Partial<Processor> | undefined)?.wavefrontSizes)) return;
  fail("processor must be an element of PROCESSORS, or the processor property of a parsed target");
}

export function validateWavefrontSize({ name, wavefrontSizes }: Processor, wavefrontSize: number): void {
  if (wavefrontSizes.includes(wavefrontSize as WavefrontSize)) return;
  fail(
    `${name} has no wavefront size ${wavefrontSize}; it runs only ${wavefrontSizes.map((size) => `wave${size}`).join(" and ")}`,
  );
}

/** The boolean keys of an execution mode. Each needs the processor feature of the same name. */
const MODE_FEATURES = ["wgpMode", "threadgroupSplit"] as const;

/** Throws if `mode` enables a feature that `processor` lacks. */
export function validateModeFeatures(processor: Processor, mode: ExecutionMode): void {
  if (!mode.wgpMode && !mode.threadgroupSplit) return;
  for (const feature of MODE_FEATURES) {
    if (mode[feature] && !processor.features.has(feature)) fail(`${processor.name} does not support ${feature}`);
  }
}

/** Throws unless `processor` can run a kernel in `mode`. */
export function validateExecutionMode(processor: Processor, mode: ExecutionMode): void {
  validateProcessor(processor);
  if (typeof mode !== "object" || mode === null) fail("mode must be an object with wavefrontSize and wgpMode");
  validateWavefrontSize(processor, mode.wavefrontSize);
  // Where both modes exist, a missing or misspelled key would otherwise select CU mode, which is not the default.
  if (typeof mode.wgpMode !== "boolean" && (mode.wgpMode !== undefined || processor.features.has("wgpMode")))
    fail("mode.wgpMode must be true or false; executionMode() gives the default");
  validateModeFeatures(processor, mode);
}

/** Formats the error for assembling the instructions of a processor that has no `instructionSet`. */
export function formatUnknownInstructions({ name }: Processor): string {
  return `the instructions of ${name} are unknown, since no LLVM release can verify them; write its machine code as data (.long, or "hex" in a manifest)`;
}
