import type { ExecutionMode, Processor, WavefrontSize } from "@hsaco/core";
import { executionMode } from "@hsaco/isa-info";

export interface ModeFlags {
  readonly wavefrontSize?: WavefrontSize;
  readonly cuMode?: boolean;
}

export function resolveExecutionMode(processor: Processor, { wavefrontSize, cuMode }: ModeFlags): ExecutionMode {
  const features = [wavefrontSize && `+wavefrontsize${wavefrontSize}`, cuMode && "+cumode"];
  return executionMode(processor, new Map([["target-features", features.filter(Boolean).join(",")]]));
}

export function formatExecutionMode({ wavefrontSize, wgpMode }: ExecutionMode): string {
  return `wave${wavefrontSize}, ${wgpMode ? "WGP" : "CU"} mode`;
}
