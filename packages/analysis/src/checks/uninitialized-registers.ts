import { createDiagnostic, defineErrorRule, defineWarningRule } from "@hsaco/core";
import { formatRegisters, Register } from "@hsaco/instructions";
import type { CheckPlugin } from "../check-runner/check-plugin.ts";
import type { FunctionContext, KernelCodeContext } from "../check-runner/code-context.ts";
import { type ClassifiedUse, classifyUndefinedUses } from "../undefined-values/classify-uses.ts";
import type { UseKind } from "../undefined-values/evaluate-instruction.ts";
import { getInstructionOffset, type InstructionPosition } from "../undefined-values/undefined-value.ts";
import { formatInsertionPoint, listLineTableNotes } from "./report-synchronization.ts";

// oxfmt-ignore
const RULES = {
  "uninitialized-register": defineErrorRule("A register that no path has written, or a value computed from it, reaches an address, a store or a branch",
    "write the register before its first use; zero an accumulator before its loop"),
  "possible-uninitialized-register": defineWarningRule("Hand-written code reads a register that no path has written, and the value reaches an address, a store or a branch on some paths or in some lanes",
    "write the register before its first use, unless the value is always discarded"),
};
type Context = KernelCodeContext<keyof typeof RULES>;

/** What an instruction does with a value, by the kind of the use. */
const USE_DESCRIPTIONS: Readonly<Partial<Record<UseKind, { certain: string; possible: string }>>> = {
  address: { certain: "takes an address from", possible: "may take an address from" },
  data: { certain: "stores", possible: "may store" },
  branch: { certain: "branches on", possible: "may branch on" },
  exec: { certain: "sets EXEC from", possible: "may set EXEC from" },
};

function describeUse({ kind, value, category, isAccumulator }: ClassifiedUse, registerName: string): string {
  const action = USE_DESCRIPTIONS[kind]![category === "possible" ? "possible" : "certain"];
  const register = isAccumulator ? `the accumulator ${registerName}` : registerName;
  const object = value.firstRead ? `a value that comes from ${register}` : register;
  return `${action} ${object}, but no path has initialized ${registerName}`;
}

function reportUse(context: Context, use: ClassifiedUse): void {
  const locate = (position: InstructionPosition): { context: FunctionContext<keyof typeof RULES>; offset: number } => ({
    context: context.getFunctionContext(position.decodedFunction),
    offset: getInstructionOffset(position),
  });
  const [consumer, reader] = [locate(use.position), locate(use.firstRead)];
  const { origin, firstRead } = use.value;
  const found = origin === Register.scc ? "scc" : formatRegisters(origin);
  const notes = listLineTableNotes(consumer.context, consumer.offset, "consumer");
  if (firstRead) {
    const { reference, location } = reader.context.locateInstruction(reader.offset);
    notes.push(
      createDiagnostic("note", `the producer reads ${found} at ${reference}`, location),
      ...listLineTableNotes(reader.context, reader.offset, "producer"),
    );
  }
  const insertionPoint = formatInsertionPoint(reader.context, reader.offset, reader.offset);
  consumer.context.reportFinding(
    use.category === "certain" ? "uninitialized-register" : "possible-uninitialized-register",
    {
      message: describeUse(use, found),
      found,
      instruction: { offset: consumer.offset },
      notes,
      fix: use.isAccumulator
        ? `initialize ${found} before ${insertionPoint}, outside any loop that updates it`
        : `write ${found} before ${insertionPoint}`,
    },
  );
}

/** Checks that nothing observable depends on a register that no path has written. */
export const uninitializedRegistersCheck: CheckPlugin<keyof typeof RULES> = {
  kind: "check",
  name: "uninitialized-registers",
  rules: RULES,
  checkKernelCode(context) {
    for (const use of context.getAnalysis(classifyUndefinedUses))
      if (use.category !== "disabledInput") reportUse(context, use);
  },
};
