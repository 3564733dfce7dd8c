import { defineErrorRule, type InitialRegister } from "@hsaco/core";
import { formatRegisters } from "@hsaco/instructions";
import type { CheckPlugin } from "../check-runner/check-plugin.ts";
import type { KernelCodeContext } from "../check-runner/code-context.ts";
import { getFirstRegister, KERNARG_POINTER } from "../initial-values/abstract-value.ts";
import { analyzeInitialValues, getKernargSize } from "../initial-values/analyze-initial-values.ts";
import type { InvalidUse } from "../initial-values/invalid-uses.ts";
import { classifyUndefinedUses, mayBeUndefinedPointer } from "../undefined-values/classify-uses.ts";
import { getInstructionOffset } from "../undefined-values/undefined-value.ts";

// oxfmt-ignore
const RULES = {
  "load-past-kernarg": defineErrorRule("A load through the kernarg pointer starts past the kernarg segment",
    "correct the offset, or declare the argument"),
  "register-not-enabled": defineErrorRule("The code uses an initial register that the descriptor does not enable, or uses one initial register as another",
    "enable the input that the code expects, or read it from its actual register: hsaco abi lists the initial registers"),
};
type Context = KernelCodeContext<keyof typeof RULES>;

const formatInput = (input: InitialRegister): string => formatRegisters(getFirstRegister(input), input.count);

function formatInputLayout({ kernelContext }: Context): string {
  const inputs = kernelContext.decodedDescriptor!.initialRegisters.filter((input) => input.kind !== "padding");
  return `it starts with ${inputs.map((input) => `${formatInput(input)} ${input.name}`).join(", ")}`;
}

function describeInvalidUse(context: Context, { kind, value, dimension }: InvalidUse): string {
  const registerName = formatInput(value.input);
  if (kind === "workitemId")
    return `extracts workitem_id_${"xyz"[dimension!]} from ${registerName}, but its descriptor does not enable that ID`;
  const isUsedAsKernarg = value.kind === "nonPointerField" || kind === "outOfBounds";
  const purpose = value.kind === "scaledPointer" ? "an index" : isUsedAsKernarg ? "the kernarg pointer" : "an address";
  return `uses ${registerName} as ${purpose}, but that is ${value.input.name}; ${formatInputLayout(context)}`;
}

const isKernargOverrun = ({ kind, value }: InvalidUse): boolean =>
  kind === "outOfBounds" && value.input.name === KERNARG_POINTER;

/** Reports the uses of one enabled input as another, and returns the offsets of their instructions. */
function checkEnabledInputs(context: Context): number[] {
  const { invalidUses } = context.getAnalysis(analyzeInitialValues);
  const firstOverrun = invalidUses.find(isKernargOverrun);
  const offsetsByInput = new Map<InitialRegister, number>();
  for (const use of invalidUses) {
    const { kind, value, offset, loadOffset } = use;
    if (use === firstOverrun) {
      const expected = getKernargSize(context);
      const message = `loads from byte ${loadOffset} of its kernarg segment, which has ${expected} bytes`;
      context.reportFinding("load-past-kernarg", { message, found: loadOffset, expected, instruction: { offset } });
    }
    if (kind === "scratch" || isKernargOverrun(use) || offsetsByInput.has(value.input)) continue;
    if (kind === "address" && value.firstUseOffset === undefined && mayBeUndefinedPointer(context, offset)) continue;
    const instruction = { offset: value.firstUseOffset ?? offset };
    offsetsByInput.set(value.input, instruction.offset);
    const message = describeInvalidUse(context, use);
    context.reportFinding("register-not-enabled", { message, found: formatInput(value.input), instruction });
  }
  return [...offsetsByInput.values()];
}

function checkKernelCode(context: Context): void {
  const reportedOffsets = checkEnabledInputs(context);
  for (const { category, value, firstRead } of context.getAnalysis(classifyUndefinedUses)) {
    const { decodedFunction } = firstRead;
    const offset = getInstructionOffset(firstRead);
    if (category !== "disabledInput" || reportedOffsets.includes(offset)) continue;
    const found = formatRegisters(value.origin);
    const message = `reads ${found}, which its descriptor does not enable and no instruction has set; ${formatInputLayout(context)}`;
    context.reportFinding("register-not-enabled", { message, found, decodedFunction, instruction: { offset } });
  }
}

/** Checks that the code uses its initial registers, including the kernarg pointer, as the descriptor sets them up. */
export const initialRegistersCheck: CheckPlugin<keyof typeof RULES> = {
  kind: "check",
  name: "initial-registers",
  rules: RULES,
  checkKernelCode,
};
