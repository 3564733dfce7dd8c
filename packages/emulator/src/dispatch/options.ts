import type { KernargValues, Launch } from "@hsaco/analysis";
import { fail, type OptionSchema, validateOptions } from "@hsaco/core";
import type { TraceOptions } from "./trace.ts";

export interface RunProgress {
  readonly doneWorkgroupCount: number;
  readonly workgroupCount: number;
  readonly instructionCount: number;
}

export interface DispatchOptions extends Launch {
  /** As for `packKernarg`, except that a typed array given for a pointer is a buffer, which is updated in place. */
  readonly args?: KernargValues;
  /** The wave instructions that one work-group may execute. Default: `LIMITS.workgroupInstructions`. */
  readonly maxInstructions?: number;
  /** The scratch bytes of each work-item beyond its fixed size, if the kernel has a dynamic stack. Default: 16384. */
  readonly stackSize?: number;
  /** `false` allows races in LDS. */
  readonly detectRaces?: boolean;
  readonly trace?: TraceOptions;
  /** Called at intervals of about a million instructions, and at the end. */
  readonly onProgress?: (progress: RunProgress) => void;
}

export const DISPATCH_OPTION_SCHEMA: OptionSchema<DispatchOptions> = {
  args: ["list", "object"],
  grid: ["count", "list"],
  workgroups: ["count", "list"],
  workgroupSize: ["count", "list"],
  globalOffset: ["count", "bigint", "list"],
  dynamicLds: "count",
  hidden: "object",
  maxInstructions: "count",
  stackSize: "count",
  detectRaces: "boolean",
  trace: "object",
  onProgress: "function",
};

const TRACE_OPTION_SCHEMA: OptionSchema<TraceOptions> = {
  workgroup: ["count", "list"],
  wave: "count",
  onInstruction: "function",
};

export function validateDispatchOptions(options: DispatchOptions): void {
  validateOptions(options, DISPATCH_OPTION_SCHEMA);
  validateOptions(options.trace, TRACE_OPTION_SCHEMA);
  if (options.trace && !options.trace.onInstruction) fail('option "trace" needs the function "onInstruction"');
}
