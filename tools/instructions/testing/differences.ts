import { needsLegacyTool, type AssemblyResult } from "../llvm.ts";
import type { Target } from "../targets.ts";

/**
 * A deliberate difference from llvm-mc, which applies if all of its patterns match. docs/instructions.md lists each
 * one.
 */
export interface Difference {
  readonly name: string;
  /** The tool that accepts the line. With `both`, the encodings differ. */
  readonly acceptedBy: "llvm" | "hsaco" | "both";
  readonly line?: RegExp;
  /** Matches hsaco's error message. */
  readonly hsaco?: RegExp;
  /** Matches the text that llvm-mc prints for the line, or its error message. */
  readonly llvm?: RegExp;
}

const READ_ONLY = "(src_)?(scc|vccz|execz|shared_|private_|pops_|flat_scratch_base)";

const createRejection = (name: string, patterns: Omit<Difference, "name" | "acceptedBy">): Difference => ({
  name,
  acceptedBy: "llvm",
  ...patterns,
});

const DIFFERENCES: readonly Difference[] = [
  createRejection("number truncated", {
    hsaco: /(the operand|dmask|fi|cbsz|abid|blgp) is -?\d+, but must be|message does not fit/,
  }),
  createRejection("constant truncated", {
    line: /^v_(ldexp_f16|cmpx?_class_f16|cvt_scalef32_sr_[bf][fp]8_b?f16|pk_\w+_[bf]32)/,
    hsaco: /does not fit in|too large or too small|takes no literal/,
  }),
  createRejection("float out of range", {
    line: /bf16|^v_dot2_f16_f16|^v_perm_pk16|^v_cvt_pk_[bf][fp]8_f16/,
    hsaco: /too large or too small/,
    llvm: /0x[7f](f80|c00|f800000)\b|0x3ff\b|lit\(0x0\)|, -?\|?(0|0x8000)\b/,
  }),
  createRejection("float as integer", { line: /^s_.*(\d\.|\.\d|\de|\dp)/, hsaco: /expected an integer/ }),
  createRejection("read-only register", { hsaco: /this register cannot be encoded here/ }),
  createRejection("read-only destination", { line: new RegExp(`^v_(cmp\\w+|\\w+ v[^ ]+,) ${READ_ONLY}`) }),
  createRejection("barrier operand", { line: new RegExp(`^s_\\w*barrier.* (null|${READ_ONLY})`) }),
  createRejection("barrier destination", { line: /^s_get_barrier_state(_e32)? ([-\d.l]|symbol)/ }),
  createRejection("retired message", { hsaco: /unknown message "MSG_SYSMSG"/ }),
  createRejection("lit64() truncated", { line: /lit64\(/, hsaco: /takes no 64-bit literal/ }),
  createRejection("lit() unchecked", { line: /lit(64)?\(/, hsaco: /takes no literal|only one literal|lit\(\) holds/ }),
  createRejection("lit() as offset", { line: /^s_.*lit(64)?\(/, hsaco: /the offset must be a constant/ }),
  createRejection("literal in SDWA or DPP", { llvm: /^v_\w+(_sdwa|_dpp)\b.*[ (|]0x[\da-f]+/ }),
  createRejection("bfloat checked as half", { line: /^v_dot2_bf16_bf16.*, \S*\b(\d\.\d|0x)[^,]* (row_|quad_|dpp8)/ }),
  createRejection("invalid operand", { llvm: /\/\*Invalid/ }),
  createRejection("sext without a bit", {
    line: /^v_(ldexp_f16|pk_fmac_f16|cvt_pk_f(16|32)_[bf][fp]8|cmpx?_\w+16.*(row_|quad_))/,
    hsaco: /takes no sext/,
  }),
  createRejection("abs or clamp without a bit", {
    line: /^v_(div_scale|add_i32|sub|addc|mad_[ui]64|interp_p\w+_f32)/,
    hsaco: /takes no (abs|"(no)?clamp")/,
  }),
  createRejection("modifier as source", { line: /_co_ci_u32(_sdwa)? [^,]+, vcc(_lo)?, [^,]+$/, llvm: /_sdwa/ }),
  createRejection("compressed export", { hsaco: /under compr this operand must repeat/ }),
  createRejection("prefetch with no offset", { line: /^s_(buffer_)?prefetch_/, hsaco: /expected an offset/ }),
  createRejection("notfe", { line: /^buffer_.* notfe/, llvm: / tfe/ }),
  createRejection("nogds", { line: /^ds_ordered_count.* nogds/, hsaco: /needs gds/ }),
  createRejection("lds_direct in a pair", { line: /^v_dual_/, hsaco: /no register src_lds_direct/ }),
  createRejection("signed number in a pair", { line: /^v_dual_.*(neg\(|abs\(|\|)(lit\()?[-\d.]/ }),
  createRejection("unchecked banks", { line: /dot2acc/, hsaco: /same bank|even and the other odd/, llvm: /dot2acc/ }),

  { name: "64-bit lit()", acceptedBy: "both", line: /^v_\w*(64|qsad).*\blit\(/, llvm: /lit\(/ },
  {
    name: "signed number in a pair, different encoding",
    acceptedBy: "both",
    line: /^v_dual_.*(neg\(|abs\(|\|)(lit\()?[-\d.]/,
  },
  { name: "sc1 dropped", acceptedBy: "both", line: /_atomic_\w+_f64(_e32)? a.* sc1/ },

  { name: "lit() not parsed", acceptedBy: "hsaco", line: /lit\(/, llvm: /failed parsing operand/ },
  {
    name: "scc as modifier",
    acceptedBy: "hsaco",
    line: /^(?!v_).* scc\b/,
    llvm: /^(scc modifier|invalid operand|too few)/,
  },
  { name: "wrong banks", acceptedBy: "hsaco", line: /dot2acc/, llvm: /banks|even and the other odd/ },
];

/** hsaco applies the syntax of LLVM 22 also to the processors that only LLVM 19 supports. */
const LEGACY_TOOL_DIFFERENCES: readonly Difference[] = [
  {
    name: "LLVM 19: selector by number",
    acceptedBy: "hsaco",
    line: /(_sel|_unused):\d/,
    llvm: /expected an identifier/,
  },
  { name: "LLVM 19: newer form", acceptedBy: "hsaco", line: /^v_(pk_fmac_f16|align(bit|byte)_b32)/ },
  { name: "LLVM 19: op_sel dropped", acceptedBy: "both", line: /^v_align(bit|byte)_b32.*op_sel/ },
  { name: "LLVM 19: lit() ignored", acceptedBy: "both", line: /lit\(/ },
  createRejection("LLVM 19: unchecked destination", { hsaco: /this operand cannot be (m0|src_)/ }),
  createRejection("LLVM 19: register as symbol", { hsaco: /has no register src_flat_scratch_base/ }),
];

/** Finds the deliberate difference that explains the two results. The text of `actual` is hsaco's error message. */
export function findDifference(
  target: Target,
  line: string,
  actual: AssemblyResult,
  llvm: AssemblyResult,
): Difference | undefined {
  const acceptedBy = actual.words ? (llvm.words ? "both" : "hsaco") : llvm.words && "llvm";
  return [...DIFFERENCES, ...(needsLegacyTool(target) ? LEGACY_TOOL_DIFFERENCES : [])].find(
    (difference) =>
      difference.acceptedBy === acceptedBy &&
      (difference.line?.test(line) ?? true) &&
      (difference.hsaco?.test(actual.text) ?? true) &&
      (difference.llvm?.test(llvm.text) ?? true),
  );
}
