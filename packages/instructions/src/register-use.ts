import { InstructionFlag, Register, type DecodedInstruction, type RegisterFile } from "./desc/index.ts";

/** Accumulates the registers that instructions access. Each count is one more than the highest index in its file. */
export class RegisterUse {
  vgprs = 0;
  agprs = 0;
  /** Counts only numbered SGPRs. */
  sgprs = 0;
  usesVcc = false;
  usesFlatScratch = false;
  /** True if an instruction accesses registers by a run-time index, so that the counts may be too low. */
  isIndexed = false;

  add({ desc, operands }: DecodedInstruction): void {
    for (const operand of operands)
      if (operand.kind === "register") this.addRegisters(operand.file, operand.index + operand.registerCount);
    this.usesVcc ||= desc.implicitUses.has(Register.vccLo) || desc.implicitDefs.has(Register.vccLo);
    this.isIndexed ||= (desc.flags & (InstructionFlag.indexesSgprs | InstructionFlag.indexesVgprs)) !== 0;
  }

  /** Records an access to the registers of `file` below `endIndex`. */
  addRegisters(file: RegisterFile, endIndex: number): void {
    if (file === "vgpr") this.vgprs = Math.max(this.vgprs, endIndex);
    else if (file === "sgpr") this.sgprs = Math.max(this.sgprs, endIndex);
    else if (file === "agpr") this.agprs = Math.max(this.agprs, endIndex);
    else if (file === "vcc") this.usesVcc = true;
    else if (file === "flatScratch") this.usesFlatScratch = true;
  }

  merge(other: RegisterUse): void {
    this.addRegisters("vgpr", other.vgprs);
    this.addRegisters("agpr", other.agprs);
    this.addRegisters("sgpr", other.sgprs);
    this.usesVcc ||= other.usesVcc;
    this.usesFlatScratch ||= other.usesFlatScratch;
    this.isIndexed ||= other.isIndexed;
  }
}
