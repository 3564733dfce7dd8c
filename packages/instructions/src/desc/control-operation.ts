// What a program control instruction does, in more detail than its operation class. Only execution needs it.

import type { InstructionDesc } from "./instruction-desc.ts";
import { findValue, type MnemonicTable } from "./mnemonic-table.ts";

/** `debugger` holds if a debugger has set a status bit. */
export type BranchCondition = "scc0" | "scc1" | "vccz" | "vccnz" | "execz" | "execnz" | "debugger";

/** `hint` affects only timing, caches or profiling. `barrier` signals the work-group's barrier, then waits for it. */
export type ControlOperation =
  | BranchCondition
  | "branch"
  | "jump"
  | "call"
  | "getPc"
  | "subvectorLoopBegin"
  | "subvectorLoopEnd"
  | "endProgram"
  | "trap"
  | "illegal"
  | "halt"
  | "sleep"
  | "hint"
  | "sendMessage"
  | "barrier"
  | "barrierSignal"
  | "barrierSignalIsFirst"
  | "barrierWait"
  | "getBarrierState";

const CONTROL_OPERATIONS: MnemonicTable<ControlOperation> = [
  ...(["scc0", "scc1", "vccz", "vccnz", "execz", "execnz"] as const).map(
    (condition) => [new RegExp(`^s_cbranch_${condition}$`), condition] as const,
  ),
  [/^s_cbranch_cdbg/, "debugger"],
  [/^s_branch$/, "branch"],
  [/^s_set_?pc_/, "jump"],
  [/^s_(call|swap_?pc)_/, "call"],
  [/^s_get_?pc_/, "getPc"],
  [/^s_subvector_loop_begin/, "subvectorLoopBegin"],
  [/^s_subvector_loop_end/, "subvectorLoopEnd"],
  [/^s_endpgm/, "endProgram"],
  [/^s_trap$/, "trap"],
  [/^(v_illegal|s_code_end)/, "illegal"],
  [/^s_(sethalt|setkill)$/, "halt"],
  [/^s_sleep/, "sleep"],
  [/^s_sendmsg(_rtn|$)/, "sendMessage"],
  [/^s_barrier$/, "barrier"],
  [/^s_barrier_signal$/, "barrierSignal"],
  [/^s_barrier_signal_isfirst$/, "barrierSignalIsFirst"],
  [/^s_barrier_wait$/, "barrierWait"],
  [/^s_get_barrier_state$/, "getBarrierState"],
  [/^s_(wait|clause|delay_alu|setprio|wakeup$|version|ttracedata|(in|de)cperflevel|(set_)?inst_prefetch)/, "hint"],
];

/** Returns `undefined` for an instruction that computes, accesses memory or sets a mode. */
export function findControlOperation({ mnemonic, operation, unit }: InstructionDesc): ControlOperation | undefined {
  if (operation === "cacheControl" || (operation === "nop" && unit !== "valu")) return "hint";
  return findValue(CONTROL_OPERATIONS, mnemonic);
}
