import { quoteName, type InitialRegister } from "@hsaco/core";
import {
  formatRegisters,
  Register,
  type InstructionDesc,
  type Operand,
  type OperationClass,
  type RegisterId,
} from "@hsaco/instructions";

const FIRST_REGISTER_IDS = { s: Register.sgpr0, v: Register.vgpr0, ttmp: Register.ttmp0 } as const;

const getFirstRegisterId = ({ file, first }: InitialRegister): RegisterId => FIRST_REGISTER_IDS[file] + first;

/** Returns the assembly syntax of the registers that hold `input`, such as `s[4:5]`. */
export const formatInputRegisters = (input: InitialRegister): string =>
  formatRegisters(getFirstRegisterId(input), input.count);

/** Tests whether `operand` names one of the registers that hold `input`. */
export function overlapsInput({ firstRegister, registerCount }: Operand, input: InitialRegister): boolean {
  const inputStart = getFirstRegisterId(input);
  return registerCount > 0 && firstRegister < inputStart + input.count && inputStart < firstRegister + registerCount;
}

export const readsInput = (operands: readonly Operand[], input: InitialRegister): boolean =>
  operands.some((operand) => operand.desc.isUse && overlapsInput(operand, input));

/** The operations that can extract the lowest bit field of a register, and those that can extract a higher one. */
const LOW_FIELD_OPERATIONS: ReadonlySet<OperationClass> = new Set(["bitFieldExtract", "and", "andOr", "signExtend"]);
const HIGH_FIELD_OPERATIONS: ReadonlySet<OperationClass> = new Set(["bitFieldExtract", "shiftRight"]);

/** Tests whether an instruction can extract `packedInput` from the register that it shares with other inputs. */
export function canExtractInput(desc: InstructionDesc, packedInput: InitialRegister): boolean {
  const operations = packedInput.bits!.bit === 0 ? LOW_FIELD_OPERATIONS : HIGH_FIELD_OPERATIONS;
  return [desc, ...desc.components].some(({ operation }) => operations.has(operation));
}

/** Returns the message for code that uses `packedInput`, under the name `name`, without extracting it. */
export function formatPackedInputMessage(name: string, packedInput: InitialRegister): string {
  const { bit, width } = packedInput.bits!;
  const bitField = `bits ${bit} to ${bit + width - 1} of ${formatInputRegisters(packedInput)}`;
  return `${name} is only ${bitField}; extract it with ${quoteName(`.unpack REGISTER, ${name}`)}`;
}
