// A forward dataflow analysis of the registers that no path has written, and of the values that are computed from them.

import { InstructionFlag, Register, REGISTER_ID_COUNT, type RegisterId } from "@hsaco/instructions";
import type { KernelCodeContext } from "../check-runner/code-context.ts";
import type { KernelCode } from "../check-runner/object-decoder.ts";
import { hasScratch } from "../initial-values/analyze-initial-values.ts";
import type { UndefinedUse } from "./evaluate-instruction.ts";
import { hasRegister, listUnwrittenRegisters } from "./kernel-registers.ts";
import { mayUseUnwrittenRegister } from "./read-filter.ts";
import { createUnwrittenValue } from "./undefined-value.ts";
import { type PropagationSettings, ValuePropagator } from "./value-propagator.ts";
import { ValueTable } from "./value-table.ts";

export interface UndefinedValueAnalysis {
  /** The uses of a value that is undefined on every path to them. */
  readonly certainUses: readonly UndefinedUse[];
  /** In hand-written code, the uses of a value that is undefined on some path. They include the certain ones. */
  readonly possibleUses: readonly UndefinedUse[];
}

const NO_USES: UndefinedValueAnalysis = { certainUses: [], possibleUses: [] };

/** Returns the ID after the highest register that `code` names. */
function getRegisterEnd({ flags, registerUsage: { vgprs, agprs } }: KernelCode): number {
  if (flags & InstructionFlag.selectsVgprBanks) return REGISTER_ID_COUNT;
  return agprs > 0 ? Register.agpr0 + agprs : Register.vgpr0 + vgprs;
}

/** Compilers pass undefined arguments, such as the padding of a structure. A callee's VGPR banks depend on its caller. */
const followsCalls = ({ isCompilerGenerated, flags }: KernelCode): boolean =>
  !isCompilerGenerated && !(flags & InstructionFlag.selectsVgprBanks);

function createSettings({ code, kernelContext }: KernelCodeContext<never>): PropagationSettings {
  const {
    isCompilerGenerated,
    descriptor: { accumOffset },
  } = code;
  return {
    isCompilerGenerated,
    includesPossibleValues: false,
    hasScratch: hasScratch(code),
    resolveAlias: (register: RegisterId) =>
      accumOffset !== undefined && register >= Register.agpr0
        ? register - Register.agpr0 + Register.vgpr0 + accumOffset
        : register,
    findCallees: ({ machineFunction }, offset) =>
      followsCalls(code) ? kernelContext.objectContext.decoder!.findCallees(code, machineFunction, offset) : undefined,
  };
}

/** Pass this to `KernelCodeContext.getAnalysis`, so that checks share the result. `usesFilter` enables the fast path. */
export function analyzeUndefinedValues(context: KernelCodeContext<never>, usesFilter = true): UndefinedValueAnalysis {
  const { code, kernelContext } = context;
  const { entryFunction, isCompilerGenerated } = code;
  const { hasAmbiguousVgprBanks, callSites } = entryFunction.machineFunction;
  if (hasAmbiguousVgprBanks) return NO_USES;
  const settings = createSettings(context);
  const registerEnd = getRegisterEnd(code);
  const unwrittenRegisters = listUnwrittenRegisters(
    code,
    kernelContext.decodedDescriptor!.initialRegisters,
    registerEnd,
  );
  const canFilter = usesFilter && (callSites.length === 0 || !followsCalls(code));
  if (canFilter && !mayUseUnwrittenRegister(entryFunction, unwrittenRegisters, settings)) return NO_USES;

  const initialState = ValueTable.create(
    (register) => (hasRegister(unwrittenRegisters, register) ? createUnwrittenValue(register) : undefined),
    registerEnd,
  );
  const certain = new ValuePropagator(settings).propagate(entryFunction, initialState);
  if (!certain || (certain.uses.length === 0 && callSites.length === 0)) return NO_USES;
  // Compilers compute with undefined values on paths whose results they discard.
  const possible = isCompilerGenerated
    ? undefined
    : new ValuePropagator({ ...settings, includesPossibleValues: true }).propagate(
        entryFunction,
        initialState,
        certain.states,
      );
  return { certainUses: certain.uses, possibleUses: possible?.uses ?? [] };
}
