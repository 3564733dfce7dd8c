import type { WavefrontSize } from "@hsaco/core";
import { InstructionError } from "../instruction-error.ts";

const HALF_SUFFIX = /\.[lh]\b/;
const WAVE64_LANE_MASK = /\b(vcc|exec)\b/g;
const WAVE32_LANE_MASK = /\b(vcc|exec)_lo\b/g;

/**
 * Returns the error for a `line` that is valid only with register halves enabled, or in the other wavefront size. On
 * such a line each form fails at a different operand, so the furthest failure can be misleading. `lineOffset` is the
 * index of `line` in the caller's text.
 */
export function diagnoseModeMismatch(
  wavefrontSize: WavefrontSize,
  line: string,
  lineOffset: number,
  canEncode: (line: string, acceptsTrue16?: true) => boolean,
): InstructionError | undefined {
  const halfIndex = line.search(HALF_SUFFIX);
  if (halfIndex >= 0 && canEncode(line, true) && !canEncode(line))
    return new InstructionError("register halves need -mattr=+real-true16 here", lineOffset + halfIndex);
  const [pattern, replacement] = wavefrontSize === 64 ? [WAVE32_LANE_MASK, "$1"] : [WAVE64_LANE_MASK, "$1_lo"];
  const maskIndex = line.search(pattern);
  if (maskIndex < 0 || !canEncode(line.replace(pattern, replacement)) || canEncode(line)) return undefined;
  const expectedName = line.match(pattern)![0].replace(pattern, replacement);
  const message = `expected ${expectedName}, since this is wave${wavefrontSize} code`;
  return new InstructionError(message, lineOffset + maskIndex);
}
