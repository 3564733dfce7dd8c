// Recognizes the instruction sequences that add a constant to the program counter. Linking leaves no relocation for
// them, so a tool that moves code or follows calls must find them in the instructions.

import { type MachineInstruction, type Operand, Register, type RegisterId } from "@hsaco/instructions";

/** A literal that holds `sign * distance + bias`, or one half of that value. */
export interface DistanceLiteral {
  /** The offset of the instruction. The literal follows its first word. */
  readonly instructionOffset: number;
  /** In bytes: 4 or 8. */
  readonly size: number;
  /** `lowOnly` is a low half whose high half is not a literal. */
  readonly part: "low" | "high" | "lowOnly" | "whole";
  readonly sign: 1 | -1;
  readonly bias: number;
}

export interface PcRelativeAddress {
  /** The value of the program counter: the offset after the instruction that reads it. */
  readonly pcOffset: number;
  /** `pcOffset` plus the distance. It may lie outside the section. */
  readonly targetOffset: number;
  /** Empty if the distance consists of inline constants, or if its literals do not have one sign and bias. */
  readonly literals: readonly DistanceLiteral[];
  /** The offset of the instruction that completes the address. */
  readonly definitionOffset: number;
  /** The registers that receive the low and the high half; empty for `s_add_pc_i64`, which jumps to the address. */
  readonly registers: readonly RegisterId[];
}

/** Returns the instruction at a byte offset, or `undefined` if there is none. */
export type InstructionReader = (offset: number) => MachineInstruction | undefined;

/** A 32-bit or 64-bit constant, and the literal from which it was computed. */
interface Constant {
  readonly value: bigint;
  readonly literal?: Omit<DistanceLiteral, "part"> | undefined;
  /** True if the code tested the constant's sign to choose between addition and subtraction. It is then the whole distance. */
  readonly isSignedDistance?: boolean;
}

/** The addition to the low half of the program counter, while that to the high half is still to come. */
interface LowHalf {
  readonly addend: Constant | undefined;
  readonly isSubtraction: boolean;
  readonly register: RegisterId;
}

/** The maximum number of instructions from the read of the program counter to its last use. */
const MAX_SEQUENCE_LENGTH = 32;

function getImmediate(instructionOffset: number, operand: Operand | undefined): Constant | undefined {
  if (operand?.kind !== "immediate") return undefined;
  const { encoding, value, highWord } = operand;
  if (encoding === "inlineFloat") return undefined;
  if (encoding === "inlineInteger" || encoding === "field") return { value: BigInt(value) };
  const literal = { instructionOffset, size: encoding === "literal64" ? 8 : 4, sign: 1, bias: 0 } as const;
  return { value: BigInt(value >>> 0) + (BigInt(highWord) << 32n), literal };
}

function negateConstant({ value, literal }: Constant): Constant {
  return { value: -value, literal: literal && { ...literal, sign: literal.sign === 1 ? -1 : 1 } };
}

/** The 32-bit sum of a literal and an inline constant; `undefined` for any other operands. */
function addConstants(left: Constant | undefined, right: Constant | undefined): Constant | undefined {
  if (!left || !right || (left.literal && right.literal)) return undefined;
  const [{ literal }, inline] = left.literal ? [left, right] : [right, left];
  if (literal?.sign !== 1) return undefined;
  const value = BigInt.asIntN(32, left.value + right.value);
  return { value, literal: { ...literal, bias: literal.bias - Number(inline.value) } };
}

type Distance = Pick<PcRelativeAddress, "targetOffset" | "literals">;

function addWholeDistance(pcOffset: number, { value, literal }: Constant): Distance {
  return { targetOffset: pcOffset + Number(value), literals: literal ? [{ ...literal, part: "whole" }] : [] };
}

function addSplitDistance(pcOffset: number, low: Constant, high: Constant, isSubtraction: boolean): Distance {
  const value = low.isSignedDistance
    ? low.value
    : (BigInt.asIntN(32, high.value) << 32n) + BigInt.asUintN(32, low.value);
  const targetOffset = pcOffset + Number(isSubtraction ? -value : value);
  const [lowLiteral, highLiteral] = [low, high].map((half) => (isSubtraction ? negateConstant(half) : half).literal);
  if (!lowLiteral) return { targetOffset, literals: [] };
  if (!highLiteral) return { targetOffset, literals: [{ ...lowLiteral, part: "lowOnly" }] };
  const areHalves = lowLiteral.bias === 0 && highLiteral.bias === 0 && lowLiteral.sign === highLiteral.sign;
  const literals = [
    { ...lowLiteral, part: "low" },
    { ...highLiteral, part: "high" },
  ] as const;
  return { targetOffset, literals: areHalves ? literals : [] };
}

/** Tracks the result of one `s_getpc_b64`, and the constants in other SGPRs, through straight-line code. */
class PcTracker {
  readonly addresses: PcRelativeAddress[] = [];
  readonly #pcOffset: number;
  readonly #pcRegister: RegisterId;
  readonly #constants = new Map<RegisterId, Constant | undefined>();
  #holdsLowHalf = true;
  #holdsHighHalf = true;
  #lowHalf: LowHalf | undefined;

  constructor({ offset, size, operands }: MachineInstruction) {
    this.#pcOffset = offset + size;
    this.#pcRegister = operands[0]!.firstRegister;
  }

  /** True if no further instruction can complete an address. */
  get isFinished(): boolean {
    return !this.#holdsHighHalf || (!this.#holdsLowHalf && !this.#lowHalf);
  }

  visitInstruction(instruction: MachineInstruction): void {
    const { desc, operands } = instruction;
    const isScalarInteger = desc.unit === "salu" && /^[biu]/.test(desc.type) && !operands[0]?.desc.isTied;
    const constant = isScalarInteger ? this.#evaluate(instruction) : undefined;
    // From gfx12 on, LLVM sign-extends the 48-bit program counter in place.
    if (
      desc.operation === "signExtend" &&
      operands.every(({ firstRegister }) => firstRegister === this.#pcRegister + 1)
    )
      return;
    for (const { desc: operandDesc, firstRegister, registerCount } of operands) {
      if (!operandDesc.isDef || firstRegister >= Register.vgpr0) continue;
      for (let register = firstRegister; register < firstRegister + registerCount; register++) {
        this.#constants.set(register, registerCount === 1 ? constant : undefined);
        if (register === this.#pcRegister) this.#holdsLowHalf = false;
        if (register === this.#pcRegister + 1) this.#holdsHighHalf = false;
      }
    }
  }

  /** Records an address that the instruction begins or completes. Returns its result if that is a constant. */
  #evaluate({ offset, desc: { operation, type }, operands }: MachineInstruction): Constant | undefined {
    const [result, left, right] = operands;
    if (!result || !left) return undefined;
    const getValue = (operand: Operand | undefined): Constant | undefined =>
      operand?.registerCount === 1 ? this.#constants.get(operand.firstRegister) : getImmediate(offset, operand);
    const isSubtraction = operation === "subtract" || operation === "subtractWithBorrow";
    const hasCarry = operation === "addWithCarry" || operation === "subtractWithBorrow";
    const pcRegister = this.#pcRegister + Number(hasCarry);
    const readsPc = left.firstRegister === pcRegister || (right?.firstRegister === pcRegister && !isSubtraction);
    const addend = getValue(left.firstRegister === pcRegister ? right : left);
    const register = result.firstRegister;
    if (hasCarry && readsPc) {
      const low = this.#lowHalf;
      if (low?.addend && addend && low.isSubtraction === isSubtraction)
        this.#addAddress(addSplitDistance(this.#pcOffset, low.addend, addend, isSubtraction), offset, [
          low.register,
          register,
        ]);
      this.#lowHalf = undefined;
    } else if ((operation === "add" || operation === "subtract") && readsPc && this.#holdsLowHalf) {
      // The signed forms set SCC to the overflow bit, not to the carry.
      if (type === "u32") this.#lowHalf = { addend, isSubtraction, register };
      else if (type === "u64" && addend) {
        const distance = addWholeDistance(this.#pcOffset, isSubtraction ? negateConstant(addend) : addend);
        this.#addAddress(distance, offset, [register, register + 1]);
      }
    } else if (operation === "add") return addConstants(getValue(left), getValue(right));
    else if (operation === "move") return getValue(left);
    else if (operation === "absolute") {
      // Such code takes the magnitude only on the path on which the distance is negative.
      const source = getValue(left);
      return (
        source && { ...negateConstant({ ...source, value: BigInt.asIntN(32, source.value) }), isSignedDistance: true }
      );
    }
    return undefined;
  }

  #addAddress(distance: Distance, definitionOffset: number, registers: readonly RegisterId[]): void {
    this.addresses.push({ pcOffset: this.#pcOffset, ...distance, definitionOffset, registers });
  }
}

/**
 * Finds the addresses that are computed from the instruction at `readerOffset`, which has `InstructionFlag.readsPc`.
 * The search passes conditional branches, and stops at any other change of control flow. It needs no control-flow graph.
 */
export function findPcRelativeAddresses(readInstruction: InstructionReader, readerOffset: number): PcRelativeAddress[] {
  const reader = readInstruction(readerOffset);
  if (reader?.desc.operation !== "getPc" && reader?.desc.operation !== "addPc")
    throw new RangeError(`the instruction at readerOffset ${readerOffset} does not read the program counter`);
  let offset = readerOffset + reader.size;
  if (reader.desc.operation === "addPc") {
    const distance = getImmediate(readerOffset, reader.operands[0]);
    if (!distance) return [];
    return [{ pcOffset: offset, ...addWholeDistance(offset, distance), definitionOffset: readerOffset, registers: [] }];
  }
  const tracker = new PcTracker(reader);
  for (let count = 0; count < MAX_SEQUENCE_LENGTH && !tracker.isFinished; count++) {
    const instruction = readInstruction(offset);
    const controlFlow = instruction?.desc.controlFlow;
    if (!instruction || (controlFlow !== "next" && controlFlow !== "conditional")) break;
    tracker.visitInstruction(instruction);
    offset += instruction.size;
  }
  return tracker.addresses;
}
