import type { InstructionDesc, RegisterId, RegisterSet } from "@hsaco/instructions";
import {
  AccessFlag,
  getFirstRegister,
  getOperandIndex,
  getRegisterCount,
  type InstructionList,
} from "@hsaco/machine-code";
import type { Pattern } from "./patterns.ts";

/** A `Pattern` that is specialized for the instructions of one description. */
export class PatternMatcher {
  readonly pattern: Pattern;
  /** False if the pattern matches the instruction as a whole. */
  readonly hasRegisters: boolean;
  /** True if the pattern applies only to a producer whose registers overlap those that it matches. */
  readonly needsOverlap: boolean;
  readonly firstRegister: RegisterId;
  readonly endRegister: RegisterId;
  readonly #accessFlags: number;
  readonly #minRegisterCount: number;
  /** One bit for each index into `desc.operands` that may match. */
  readonly #operandMask: number;
  readonly #matchesImplicit: boolean;
  readonly #acceptsImmediate: Pattern["acceptsImmediate"];

  private constructor(pattern: Pattern, operandMask: number, matchesImplicit: boolean) {
    this.pattern = pattern;
    this.hasRegisters = pattern.accessFlags !== 0;
    this.needsOverlap = this.hasRegisters && !pattern.ignoresOverlap;
    [this.firstRegister, this.endRegister] = pattern.registers;
    this.#accessFlags = pattern.accessFlags;
    this.#minRegisterCount = pattern.operands.minRegisterCount ?? 1;
    this.#operandMask = operandMask;
    this.#matchesImplicit = matchesImplicit;
    this.#acceptsImmediate = pattern.acceptsImmediate;
  }

  /** Returns `undefined` if no instruction of `desc` matches `pattern`. */
  static create(pattern: Pattern, desc: InstructionDesc): PatternMatcher | undefined {
    const { instructions, accessFlags, operands, registers } = pattern;
    if (!instructions.includes(desc)) return undefined;
    const operandMask = desc.operands.reduce((mask, operand, index) => {
      const flags = (operand.isUse ? AccessFlag.use : 0) | (operand.isDef ? AccessFlag.def : 0);
      const isMatch = (flags | (operand.isPartialWrite ? AccessFlag.partialWrite : 0)) & accessFlags;
      return isMatch && operands.includes(operand) ? mask | (1 << index) : mask;
    }, 0);
    const overlaps = (set: RegisterSet, flag: number): boolean =>
      (accessFlags & flag) !== 0 && set.overlaps(registers[0], registers[1] - registers[0]);
    const matchesImplicit =
      operands.includesImplicit === true &&
      (overlaps(desc.implicitUses, AccessFlag.use) || overlaps(desc.implicitDefs, AccessFlag.def));
    const canMatch = accessFlags === 0 || operandMask !== 0 || matchesImplicit;
    return canMatch ? new PatternMatcher(pattern, operandMask, matchesImplicit) : undefined;
  }

  /** The end of the positions in `list.accesses` that may match. */
  getAccessEnd(list: InstructionList, index: number): number {
    return this.#matchesImplicit ? list.getAccessEnd(index) : list.getExplicitAccessEnd(index);
  }

  matchesAccess(access: number): boolean {
    if ((access & this.#accessFlags) === 0 || getRegisterCount(access) < this.#minRegisterCount) return false;
    const register = getFirstRegister(access);
    if (register >= this.endRegister || register + getRegisterCount(access) <= this.firstRegister) return false;
    return (access & AccessFlag.implicit) !== 0 || (this.#operandMask & (1 << getOperandIndex(access))) !== 0;
  }

  /**
   * Matches the instruction at `index` against a producer of the registers from `first` to before `end`. Returns the
   * matching access, 0 for a match without registers, or `NO_MATCH`.
   */
  match(list: InstructionList, index: number, first: RegisterId, end: RegisterId): number {
    if (!this.hasRegisters) return this.#acceptsImmediate?.(list.getImmediate(index)) === false ? NO_MATCH : 0;
    const { accesses } = list;
    for (
      let position = list.getAccessStart(index), last = this.getAccessEnd(list, index);
      position < last;
      position++
    ) {
      const access = accesses[position]!;
      const register = getFirstRegister(access);
      if (this.needsOverlap && (register >= end || register + getRegisterCount(access) <= first)) continue;
      if (this.matchesAccess(access)) return access;
    }
    return NO_MATCH;
  }
}

export const NO_MATCH = -1;
