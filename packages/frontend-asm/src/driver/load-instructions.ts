import { loadInstructionSet, type InstructionSet } from "@hsaco/instructions";
import type { AssemblyOptions } from "../options.ts";

/** Returns `undefined` if there is no target, or no instruction table for its processor. */
export async function loadInstructions(
  { target, wavefrontSize }: Pick<AssemblyOptions, "target" | "wavefrontSize">,
  { true16 = true, acceptsSharedDualSources = true, acceptsBothWavefrontSizes }: AssemblyOptions = {},
): Promise<InstructionSet | undefined> {
  if (!target?.processor.instructionSet) return undefined;
  const { instructionSet, wavefrontSizes } = target.processor;
  return await loadInstructionSet(instructionSet, {
    wavefrontSize,
    true16,
    acceptsSharedDualSources,
    acceptsBothWavefrontSizes: acceptsBothWavefrontSizes && wavefrontSizes.length > 1,
  });
}
