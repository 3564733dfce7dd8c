// The `InstructionFlag` bits of each instruction.

import { type InstructionDesc, InstructionFlag, type MemorySpace } from "./instruction-desc.ts";
import { Register } from "./registers.ts";
import { collectValues, type MnemonicTable } from "./mnemonic-table.ts";
import { RAY_INTERSECTION_MNEMONICS, SAMPLER_MNEMONICS } from "./wait-counters.ts";

/** Every matching row applies. */
const FLAGS_BY_MNEMONIC: MnemonicTable<number> = [
  [/^s_(trap|sethalt|sendmsghalt|setkill)$|^v_illegal/, InstructionFlag.mayHalt],
  [/^s_(get|add)_?pc_/, InstructionFlag.readsPc],
  [/^s_movrel/, InstructionFlag.indexesSgprs],
  [/^(v_movrel|v_swaprel|s_set_gpr_idx_on|s_set_vgpr_msb)/, InstructionFlag.indexesVgprs],
  [/^s_set_vgpr_msb/, InstructionFlag.selectsVgprBanks],
  [/_d16_hi|_mixhi_/, InstructionFlag.usesHighHalf],
  [/^ds_((read|write|wrxchg)2|\w+_2addr)/, InstructionFlag.pairsOffsets],
  [/^ds_\w+(2st64|_stride64)_/, InstructionFlag.scalesOffsetsBy64],
  [/^s_alloc_vgpr/, InstructionFlag.indexesVgprs | InstructionFlag.allocatesVgprs],
  [/^(v_cmps?x_|s_and_saveexec_)/, InstructionFlag.narrowsExec],
  [/^v_(?!nop)/, InstructionFlag.computesVector],
  [/^v_s?mfma/, InstructionFlag.mfma],
  [/^v_s?wmma/, InstructionFlag.wmma],
  [/^v_(s_)?(exp|log|rcp|rsq|sqrt|sin|cos|tanh)_/, InstructionFlag.transcendental],
  [/^s_barrier($|_signal)/, InstructionFlag.signalsBarrier],
  [SAMPLER_MNEMONICS, InstructionFlag.usesSampler],
  [RAY_INTERSECTION_MNEMONICS, InstructionFlag.intersectsRay],
  [/^v_dual_/, InstructionFlag.dualIssue],
  [/^v_pk_/, InstructionFlag.packed],
  [/^v_bfe_u32/, InstructionFlag.extractsBitField],
  [/^v_(dual_|pk_)?(subb?|lshl|lshr|ashr)rev_/, InstructionFlag.reversesSources],
];

const FLAGS_BY_MEMORY_SPACE: Readonly<Partial<Record<MemorySpace, number>>> = {
  scratch: InstructionFlag.accessesScratch,
  lds: InstructionFlag.accessesLds,
  flat: InstructionFlag.accessesFlat,
};

export function computeFlags(desc: Omit<InstructionDesc, "flags">): number {
  const { mnemonic, encoding, memoryAccess, implicitUses, implicitDefs } = desc;
  let flags = collectValues(FLAGS_BY_MNEMONIC, mnemonic).reduce((union, flag) => union | flag, 0);
  if (desc.controlFlow !== "next") flags |= InstructionFlag.changesControlFlow;
  if (implicitDefs.has(Register.execLo)) flags |= InstructionFlag.implicitlyDefinesExec;
  if (implicitUses.has(Register.vccLo) || implicitDefs.has(Register.vccLo))
    flags |= InstructionFlag.implicitlyAccessesVcc;
  if (encoding.includes("-dpp")) flags |= InstructionFlag.dpp;
  if (encoding.endsWith("-sdwa")) flags |= InstructionFlag.sdwa;
  if (memoryAccess) flags |= InstructionFlag.accessesMemory | (FLAGS_BY_MEMORY_SPACE[memoryAccess.space] ?? 0);
  return flags;
}
