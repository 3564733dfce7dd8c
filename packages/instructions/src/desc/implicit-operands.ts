// The registers that each instruction reads or writes without having an operand for them.

import { type FormSummary, FormVariant } from "./form-summary.ts";
import type { OperandDesc } from "./instruction-desc.ts";
import { RegisterSet } from "./register-set.ts";
import { Register, type RegisterId } from "./registers.ts";
import {
  collectValues,
  getInstructionGroup,
  getMajorVersion,
  hasOperand,
  type MnemonicTable,
} from "./mnemonic-table.ts";
import { isFloatType } from "./value-types.ts";

/** `vcc` and `exec` have the width of the wavefront. `execLo` and `execHi` do not depend on it. */
type ImplicitRegister = "scc" | "vcc" | "exec" | "execLo" | "execHi" | "m0" | "mode" | "flatScratch";

interface Effect {
  readonly uses?: readonly ImplicitRegister[];
  readonly defs?: readonly ImplicitRegister[];
}

/** Every matching row applies. */
const SCALAR_EFFECTS: MnemonicTable<Effect> = [
  [/^s_((add|sub)(_co)?|addk(_co)?|min|max|abs|absdiff|lshl\d_add)_[iu]32$/, { defs: ["scc"] }],
  [/^s_(n?and|x?n?or|not|lshl|lshr|ashr|bfe|wqm|bcnt|quadmask|(bit)?cmp)/, { defs: ["scc"] }],
  [/^s_(alloc_vgpr|barrier_leave)/, { defs: ["scc"] }],
  [/^s_(addc|subb|(add|sub)_co_ci|barrier_signal_isfirst)/, { uses: ["scc"], defs: ["scc"] }],
  [/^s_(cselect|cmov|cbranch_scc)/, { uses: ["scc"] }],
  [/^s_cbranch_vcc/, { uses: ["vcc"] }],
  [/^s_(cbranch_exec|sendmsg(halt)?$)/, { uses: ["exec"] }],
  [/exec_b32$/, { uses: ["execLo"], defs: ["execLo"] }],
  [/exec_b64$|^s_subvector_loop/, { uses: ["execLo", "execHi"], defs: ["execLo", "execHi"] }],
  // MODE holds the pointer into the branch stack.
  [/^s_cbranch_([gi]_fork|join)/, { uses: ["exec", "mode"], defs: ["exec", "mode"] }],
  [/^s_(movrel|sendmsg(halt)?$|ttracedata$|barrier_init)/, { uses: ["m0"] }],
  [/^s_set_gpr_idx_(on|idx|mode)/, { uses: ["m0"], defs: ["m0"] }],
  // These write one field of MODE and preserve the others.
  [/^s_(setreg|(round|denorm)_mode|set_gpr_idx_o|setvskip|set_vgpr_msb)/, { uses: ["mode"], defs: ["mode"] }],
  [/^s_getreg/, { uses: ["mode"] }],
];

const VECTOR_EFFECTS: MnemonicTable<Effect> = [
  [/^v_(?!(read|write)lane)/, { uses: ["exec"] }],
  [/^v_cmps?x_/, { defs: ["exec"] }],
  [/^v_div_fmas/, { uses: ["vcc"] }],
  [/^v_(mov|swap)rel/, { uses: ["m0"] }],
];

const MEMORY_EFFECTS: MnemonicTable<Effect> = [
  [/^(?!s_|tensor_(load|store))/, { uses: ["exec"] }],
  [/^(flat|scratch|s_scratch)_/, { uses: ["flatScratch"] }],
  // M0 holds an LDS address, a register mask or a work-group mask.
  [/^ds_(append|consume|\w+_addtid|param_load|direct_load)|^lds_|_block$|^cluster_|_load_lds_/, { uses: ["m0"] }],
];

/** Instructions that take a lane mask as their third source, or from VCC if the form has no such operand. */
export const READS_LANE_MASK = /^v_(dual_)?(cndmask|addc|subb|\w+_co_ci)/;

/** Instructions that write a carry-out mask to their `sdst` operand, or to VCC if the form has none. */
function writesCarry(form: FormSummary): boolean {
  const major = getMajorVersion(form);
  // Before gfx9, every 32-bit integer addition has a carry-out.
  return (major < 9 ? /^v_(add|sub)\w*_[iu]32$/ : /^v_(add|sub)\w*_co_/).test(form.mnemonic);
}

function getVectorEffects(form: FormSummary): Effect[] {
  const { mnemonic, encoding } = form;
  const effects = collectValues(VECTOR_EFFECTS, mnemonic);
  if (READS_LANE_MASK.test(mnemonic) && !hasOperand(form, "src2")) effects.push({ uses: ["vcc"] });
  // From gfx10 on, v_cmpx writes EXEC only.
  const writesComparison =
    encoding.startsWith("vopc") && !(mnemonic.startsWith("v_cmpx") && getMajorVersion(form) >= 10);
  if ((writesComparison || writesCarry(form)) && !hasOperand(form, "sdst")) effects.push({ defs: ["vcc"] });
  if (encoding.startsWith("vintrp")) effects.push({ uses: ["m0"] });
  return effects;
}

function getMemoryEffects(form: FormSummary): Effect[] {
  const { mnemonic, encoding, variant } = form;
  const effects = collectValues(MEMORY_EFFECTS, mnemonic);
  // Before gfx9, M0 holds the size of the LDS range that an access may use.
  const isLdsClamped = encoding === "ds" && getMajorVersion(form) < 9 && !/^ds_(swizzle|b?permute|nop)/.test(mnemonic);
  if (isLdsClamped || variant & (FormVariant.gds | FormVariant.lds | FormVariant.exportsRow))
    effects.push({ uses: ["m0"] });
  return effects;
}

/** Instructions that have floating-point operands but ignore the rounding and denormal modes. */
const IGNORES_FLOAT_MODE = /^v_(cmpx?_class_|wmma_|swmmac_|cvt_off_|cvt_f32_ubyte)/;

function getEffects(form: FormSummary, operands: readonly OperandDesc[]): Effect[] {
  const group = getInstructionGroup(form);
  if (group === "memory") return getMemoryEffects(form);
  const effects = group === "scalar" ? collectValues(SCALAR_EFFECTS, form.mnemonic) : getVectorEffects(form);
  const readsMode = operands.some(({ type }) => isFloatType(type)) && !IGNORES_FLOAT_MODE.test(form.mnemonic);
  return readsMode ? [...effects, { uses: ["mode"] }] : effects;
}

function expandRegister(name: ImplicitRegister, { wavefrontSize }: FormSummary): RegisterId[] {
  if (name === "flatScratch") return [Register.flatScratchLo, Register.flatScratchHi];
  if (name !== "vcc" && name !== "exec") return [Register[name]];
  const low = Register[`${name}Lo`];
  return wavefrontSize === 64 ? [low, low + 1] : [low];
}

export function getImplicitOperands(
  form: FormSummary,
  operands: readonly OperandDesc[],
): { implicitUses: RegisterSet; implicitDefs: RegisterSet } {
  const effects = getEffects(form, operands);
  const collectRegisters = (key: keyof Effect): RegisterSet =>
    new RegisterSet(effects.flatMap((effect) => effect[key] ?? []).flatMap((name) => expandRegister(name, form)));
  return { implicitUses: collectRegisters("uses"), implicitDefs: collectRegisters("defs") };
}
