// Converts a list of the inputs that a function uses to the LLVM attributes that decline all others.
import {
  DECLINING_ATTRIBUTES,
  fail,
  formatUnknownName,
  IMPLICIT_INPUT_NAMES,
  type ImplicitInput,
  isHiddenInput,
  type Rules,
} from "@hsaco/core";
import type { FunctionProperties } from "./select.ts";

const KERNARG_POINTER = "kernarg-segment-ptr";

/** An implicit input, or the pointer to a kernel's arguments. */
export type UsedInput = ImplicitInput | typeof KERNARG_POINTER;

const USED_INPUTS: readonly UsedInput[] = [KERNARG_POINTER, ...IMPLICIT_INPUT_NAMES];

/** A function, described by the inputs that its code reads. The default `callingConvention` is `kernel`. */
export interface FunctionInputs extends Partial<FunctionProperties> {
  readonly uses: readonly UsedInput[];
}

export function toFunctionProperties(
  description: FunctionProperties | FunctionInputs,
  { flatScratchInit }: Pick<Rules, "flatScratchInit">,
): FunctionProperties {
  if (typeof description !== "object" || !description) fail('a function must be an object with "uses" or "attributes"');
  if (!("uses" in description)) return description;
  const { uses, callingConvention = "kernel", ...properties } = description;
  if (!Array.isArray(uses)) fail('"uses" must be a list of input names');
  const inputs = new Set<UsedInput>(uses);
  for (const input of inputs)
    if (!USED_INPUTS.includes(input)) fail(formatUnknownName("input", String(input), USED_INPUTS));
  if (inputs.values().some((input) => isHiddenInput(input))) inputs.add("implicitarg-ptr");
  if (properties.attributes && !(properties.attributes instanceof Map)) fail('"attributes" must be a Map');
  const attributes = new Map(properties.attributes);
  for (const input of IMPLICIT_INPUT_NAMES) {
    if (inputs.has(input)) attributes.delete(DECLINING_ATTRIBUTES[input]);
    else attributes.set(DECLINING_ATTRIBUTES[input], "");
  }
  if (flatScratchInit === "for-stack" && inputs.has("flat-scratch-init")) attributes.set("amdgpu-stack-objects", "");
  return { ...properties, callingConvention, attributes, usesKernargPointer: inputs.has(KERNARG_POINTER) };
}
