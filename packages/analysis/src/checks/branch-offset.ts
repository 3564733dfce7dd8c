import { defineErrorRule, WORD_SIZE } from "@hsaco/core";
import { decodeInstruction } from "@hsaco/machine-code";
import type { CheckPlugin } from "../check-runner/check-plugin.ts";

// oxfmt-ignore
const RULES = {
  "branch-offset-3f": defineErrorRule("A branch has an offset of 0x3f words, which triggers a hardware bug of gfx10.1",
    "branch to a label, so that the assembler applies the workaround, or put s_nop 0 after the branch"),
};

const UNSAFE_WORD_COUNT = 0x3f;

/** Finds the branches for which LLVM's `offset-3f-bug` workaround is missing. It does not apply to `s_call_b64`. */
export const branchOffsetCheck: CheckPlugin<keyof typeof RULES> = {
  kind: "check",
  name: "branch-offset",
  rules: RULES,
  checkFunction({ machineFunction, processor, reportFinding }) {
    if (!processor.features.has("branchOffset3fBug")) return;
    for (const { lastOffset } of machineFunction.blocks) {
      const instruction = decodeInstruction(machineFunction.range, lastOffset)!;
      const target = instruction.operands.at(-1);
      if (instruction.desc.encoding !== "sopp" || target?.kind !== "branchTarget") continue;
      if (target.displacement !== UNSAFE_WORD_COUNT * WORD_SIZE) continue;
      const message = `has a branch whose offset is 0x3f words, which is unsafe on ${processor.name}`;
      reportFinding("branch-offset-3f", { message, found: UNSAFE_WORD_COUNT, instruction });
    }
  },
};
