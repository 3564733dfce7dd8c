import {
  DECLINING_ATTRIBUTES,
  fail,
  needsInput,
  quoteName,
  getChildLocation,
  type Attributes,
  type LateInputs,
  type Module,
  type ModuleFunction,
} from "@hsaco/core";

function removeDecliningAttributes(attributes: Attributes, { inputs }: LateInputs): Attributes {
  const result = new Map(attributes);
  for (const input of inputs) result.delete(DECLINING_ATTRIBUTES[input]);
  return result;
}

/** Decides whether the compiler that produced the machine code of `fn` enabled `lateInputs`. */
function isEnabledInMachineCode(fn: ModuleFunction, lateInputs: LateInputs): boolean {
  const { minLdsBytes, isCertain, cause, inputs } = lateInputs;
  // The code's LDS size shows whether it contains a stack object.
  if (minLdsBytes !== undefined) return fn.resources!.lds >= minLdsBytes;
  // The inputs of a callable function do not appear in any descriptor.
  if (isCertain || fn.callingConvention !== "kernel" || !inputs.includes("workitem-id-y")) return isCertain;
  const declinedInputs = inputs.filter((input) => !needsInput(fn.attributes, input));
  return fail(
    `kernel ${quoteName(fn.name)} ${cause}, which changes its initial registers; if the code does keep it in LDS, set ` +
      `${declinedInputs.map((input) => DECLINING_ATTRIBUTES[input]).join(", ")} to false in "attributes"; ` +
      `otherwise add "target-features"="-promote-alloca" to the kernel in the IR`,
    getChildLocation(fn.location, "code"),
  );
}

/**
 * Enables the inputs that LLVM's code generator adds after attribute inference. An input that it only may add becomes
 * an entry of `alternatives`. A function written in assembly keeps the ABI that it was assembled for.
 */
export function enableLateInputs({ functions }: Module): void {
  for (const fn of functions) {
    for (const lateInputs of (fn.assembly ? undefined : fn.body?.lateInputs) ?? []) {
      const inputs = lateInputs.inputs.filter((input) => !needsInput(fn.attributes, input));
      if (inputs.length === 0) continue;
      const attributes = removeDecliningAttributes(fn.attributes, lateInputs);
      const isEnabled = fn.code ? isEnabledInMachineCode(fn, lateInputs) : lateInputs.isCertain;
      if (fn.code && !isEnabled) continue;
      fn.lateInputs = [...(fn.lateInputs ?? []), { ...lateInputs, inputs, isCertain: isEnabled }];
      if (isEnabled) {
        fn.inferredAttributes ??= fn.attributes;
        fn.attributes = attributes;
        fn.alternatives &&= fn.alternatives.map((alternative) => ({
          ...alternative,
          attributes: removeDecliningAttributes(alternative.attributes, lateInputs),
        }));
      } else fn.alternatives = [...(fn.alternatives ?? []), { attributes, cause: lateInputs.cause }];
    }
  }
}
