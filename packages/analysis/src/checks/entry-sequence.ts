import { defineWarningRule } from "@hsaco/core";
import { lacksEntrySequence } from "@hsaco/isa-info";
import type { CheckPlugin } from "../check-runner/check-plugin.ts";

// oxfmt-ignore
const RULES = {
  "missing-entry-sequence": defineWarningRule("A gfx125x kernel does not start with the sequence that keeps its first memory access out of a clause",
    "rebuild it with a compiler newer than LLVM 22, or start it with the instructions in the message"),
};

/** Finds the kernels that lack their processor's entry sequence. The runtime adds none by default. */
export const entrySequenceCheck: CheckPlugin<keyof typeof RULES> = {
  kind: "check",
  name: "entry-sequence",
  rules: RULES,
  checkKernelCode({ code: { processor, entryFunction }, reportFinding }) {
    const { words, entryOffset } = entryFunction.machineFunction.range;
    if (!lacksEntrySequence(processor, words, entryOffset / words.BYTES_PER_ELEMENT)) return;
    const expected = processor.entrySequence!.statements.join("; ");
    const message = `does not start with the entry sequence that ${processor.name} needs: ${expected}`;
    reportFinding("missing-entry-sequence", { message, expected, instruction: { offset: entryOffset } });
  },
};
