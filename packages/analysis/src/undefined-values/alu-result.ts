// Which bits of an ALU result are undefined. Where an instruction may ignore a source, its result counts as defined.

import { InstructionFlag, isFloatType, type Operand, type OperationClass, Register } from "@hsaco/instructions";
import { findInteger } from "../initial-values/abstract-value.ts";
import { computeUndefinedBits, type IntegerInput, isIntegerOperation } from "./integer-bits.ts";
import {
  type EvaluationContext,
  getOperandWidth,
  getSelectedBits,
  HIGH_HALF,
  LOW_HALF,
  type Operation,
  readDwords,
  readOperand,
  type UndefinedBits,
} from "./operation.ts";
import { ALL_BITS, type UndefinedValue } from "./undefined-value.ts";

/** Operations whose result does not depend on a register that is both sources. */
const CANCELLING_OPERATIONS: ReadonlySet<OperationClass> = new Set(["xor", "subtract", "compare"]);
const PRODUCTS: ReadonlySet<OperationClass> = new Set(["multiply", "multiplyHigh", "multiplyAdd", "dotProduct"]);
/** The operations with which compilers merge a lane mask into one that may be undefined. */
const LANE_MASK_OPERATIONS: ReadonlySet<OperationClass> = new Set(["and", "or", "xor", "other"]);

const withBits = (source: UndefinedValue | undefined, bits: number): UndefinedBits | undefined =>
  source && bits !== 0 ? { bits, source } : undefined;

const isFloat = ({ desc }: Operand): boolean => isFloatType(desc.type);

/** The undefined bits of each dword of the result of one operation. */
export class AluResult {
  readonly #context: EvaluationContext;
  readonly #operation: Operation;
  /** Absent if the result is implicit, as for most comparisons. */
  readonly #result: Operand | undefined;
  /** The explicit sources, in assembly order, without carries and conditions. */
  readonly #sources: readonly Operand[];
  /** The sources on which the result depends, and the result itself if the operation accumulates. */
  readonly #inputs: readonly Operand[];

  constructor(context: EvaluationContext, operation: Operation) {
    const { desc, operands } = operation;
    const result = operands.find((operand) => operand.desc.role === "result");
    const sources = operands.filter(({ desc: { role } }) => role === "source" || role === "data");
    const [first, second] = sources;
    const isSameRegister =
      first?.kind === "register" && first.firstRegister === second?.firstRegister && first.sel === second.sel;
    const hasZeroFactor = PRODUCTS.has(desc.operation) && (findInteger(first) === 0 || findInteger(second) === 0);
    const ignoresFirstTwo = hasZeroFactor || (isSameRegister && CANCELLING_OPERATIONS.has(desc.operation));
    const inputs = ignoresFirstTwo ? sources.slice(2) : sources;
    const mergesLaneMasks =
      context.isCompilerGenerated &&
      desc.unit === "salu" &&
      LANE_MASK_OPERATIONS.has(desc.operation) &&
      second?.kind === "register";
    const readComputedValue = (register: number): UndefinedValue | undefined => {
      const value = context.readValue(register);
      return value?.isComputed ? value : undefined;
    };
    this.#context = mergesLaneMasks ? { ...context, readValue: readComputedValue } : context;
    this.#operation = operation;
    this.#result = result;
    this.#sources = sources;
    this.#inputs = result?.desc.isUse && !(hasZeroFactor && sources.length === 1) ? [result, ...inputs] : inputs;
  }

  /** Returns the undefined bits of dword `dwordIndex` of the result, in the lanes that the operation writes. */
  computeDword(dwordIndex: number): UndefinedBits | undefined {
    const { desc } = this.#operation;
    if (desc.flags & InstructionFlag.packed) return this.#computePacked(dwordIndex);
    switch (desc.operation) {
      case "move":
      case "conditionalMove":
      case "readFirstLane":
      case "writeLane":
        return this.#copySource(0, dwordIndex);
      case "readLane":
      case "permuteLanes":
        return this.#read(this.#sources[0])?.isInAllLanes ? this.#copySource(0, dwordIndex) : undefined;
      case "select":
        return this.#computeSelect(dwordIndex);
      case "matrixMultiply":
        return withBits(this.#findMatrixInput(dwordIndex), ALL_BITS);
      case "saveExec":
        return undefined;
      default: {
        const bits = isIntegerOperation(desc) ? this.#computeInteger(dwordIndex) : this.#computeArithmetic();
        return bits ?? withBits(this.#readCondition(), 1);
      }
    }
  }

  #read(operand: Operand | undefined, dwordIndex = 0): UndefinedValue | undefined {
    return readOperand(this.#context, operand, dwordIndex);
  }

  /** Returns the carry or the condition of a select: a lane mask or SCC. */
  #readCondition(): UndefinedValue | undefined {
    const { desc, operands } = this.#operation;
    const operand = operands.find(({ desc: { role } }) => role === "carryIn" || role === "condition");
    const register = operand?.firstRegister ?? [Register.scc, Register.vccLo].find((id) => desc.implicitUses.has(id));
    const value = register !== undefined && register >= 0 ? this.#context.readValue(register) : undefined;
    return value?.isComputed || !this.#context.isCompilerGenerated ? value : undefined;
  }

  /** Returns the bits of `operand`'s register that hold it, or `undefined` if that depends on other fields. */
  #findFieldBits(operand: Operand): number | undefined {
    const width = getOperandWidth(operand);
    if (operand.sel !== "dword") return getSelectedBits(operand);
    if (width >= 24) return width === 24 ? 0xffffff : ALL_BITS;
    if (width !== 16 || operand.desc.elementCount > 1) return undefined;
    const { desc, modifiers } = this.#operation;
    const { op_sel: halves = 0 } = modifiers;
    const index = this.#sources.indexOf(operand);
    const isHigh =
      index >= 0 ? (halves >> index) & 1 : halves >> this.#sources.length || desc.flags & InstructionFlag.usesHighHalf;
    return isHigh ? HIGH_HALF : LOW_HALF;
  }

  /** Returns the bits of the result's register that the operation writes, or 0 if they are not known. */
  #getResultBits(): number {
    return this.#result ? (this.#findFieldBits(this.#result) ?? 0) : ALL_BITS;
  }

  /** Returns the value of `operand` if the bits that the operation reads are undefined. */
  #readField(operand: Operand): UndefinedValue | undefined {
    const { desc, modifiers } = this.#operation;
    const { type, elementCount } = operand.desc;
    const fieldBits = this.#findFieldBits(operand);
    // Instructions on untyped bits or on several elements may read only a part, as may those of mixed precision.
    const mayReadPart = /^b\d|untyped/.test(type) || elementCount > 1 || "op_sel_hi" in modifiers;
    const readsAllBits = fieldBits !== undefined && !mayReadPart && (desc.operation !== "other" || isFloat(operand));
    const bits = fieldBits ?? ALL_BITS;
    // The low dword of a double does not affect its sign, its class or its magnitude.
    const values = readDwords(this.#context, operand).slice(type === "f64" ? -1 : 0);
    if (readsAllBits) return values.find((value) => value && value.bits & bits);
    return values.every((value) => value && (value.bits & bits) === bits) ? values[0] : undefined;
  }

  #copySource(sourceIndex: number, dwordIndex: number): UndefinedBits | undefined {
    const source = this.#sources[sourceIndex];
    if (!source) return undefined;
    const resultBits = this.#getResultBits();
    if (resultBits !== ALL_BITS || this.#findFieldBits(source) !== ALL_BITS)
      return withBits(this.#readField(source), resultBits);
    const value = this.#read(source, dwordIndex);
    return withBits(value, value?.bits ?? 0);
  }

  #computeSelect(dwordIndex: number): UndefinedBits | undefined {
    const [first, second] = [this.#copySource(0, dwordIndex), this.#copySource(1, dwordIndex)];
    if (first && second && first.bits & second.bits) return withBits(first.source, first.bits & second.bits);
    const isSameSource =
      this.#sources[0]!.kind === "register" && this.#sources[0]!.firstRegister === this.#sources[1]!.firstRegister;
    const condition = isSameSource ? undefined : this.#readCondition();
    return withBits(condition, this.#getResultBits());
  }

  /** Returns the accumulator's dword if that is undefined, or else a factor that is. */
  #findMatrixInput(dwordIndex: number): UndefinedValue | undefined {
    const result = this.#result!;
    const accumulator = result.desc.isUse ? result : this.#sources[2];
    const hasSameLayout = accumulator?.registerCount === result.registerCount;
    const value = hasSameLayout ? this.#read(accumulator, dwordIndex) : undefined;
    if (value?.bits === ALL_BITS) return value;
    for (const factor of this.#sources.slice(0, 2)) {
      const values = readDwords(this.#context, factor).filter((dword) => dword?.bits === ALL_BITS);
      // The other factor may be zero in the columns that a part of this one has.
      if (values.length >= (this.#context.includesPossibleValues ? 1 : factor.registerCount)) return values[0];
    }
    return undefined;
  }

  /** The two elements are the halves of one register, or two registers. `op_sel` and `op_sel_hi` select their sources. */
  #computePacked(dwordIndex: number): UndefinedBits | undefined {
    const { desc, modifiers } = this.#operation;
    const { op_sel: lowSelectors = 0, op_sel_hi: highSelectors = ALL_BITS } = modifiers;
    const hasWideElements = this.#result!.registerCount > 1;
    const readElement = (input: Operand, selectors: number, resultElement: number): UndefinedValue | undefined => {
      const sourceIndex = this.#sources.indexOf(input);
      const element = sourceIndex < 0 ? resultElement : (selectors >> sourceIndex) & 1;
      // Processors differ in which part of a scalar source they read.
      if (input.firstRegister < Register.vgpr0) return this.#readField(input);
      const value = this.#read(input, hasWideElements ? element : 0);
      return value && (hasWideElements || value.bits & (element ? HIGH_HALF : LOW_HALF)) ? value : undefined;
    };
    // `v_pk_mov_b32` takes each element from a source of its own.
    if (desc.type === "b32") return withBits(readElement(this.#sources[dwordIndex]!, lowSelectors, 0), ALL_BITS);
    const [low, high] = [lowSelectors, highSelectors].map((selectors, element) =>
      this.#inputs.map((input) => readElement(input, selectors, element)).find(Boolean),
    );
    if (hasWideElements)
      return this.#result!.registerCount === 2 ? withBits(dwordIndex ? high : low, ALL_BITS) : undefined;
    return withBits(low ?? high, (low ? LOW_HALF : 0) | (high ? HIGH_HALF : 0));
  }

  #toIntegerInput(operand: Operand): IntegerInput {
    const values = this.#inputs.includes(operand) ? readDwords(this.#context, operand) : [];
    const [low, high] = values.map((value) => BigInt((value?.bits ?? 0) >>> 0));
    const width = Math.min(getOperandWidth(operand), 64);
    const isNarrow = width <= 16 && (operand.sel !== "dword" || Boolean(this.#operation.modifiers["op_sel"]));
    const undefinedBits = isNarrow ? 0n : BigInt.asUintN(width, (low ?? 0n) | ((high ?? 0n) << 32n));
    // An OR with EXEC defines the bits of the enabled lanes, which are those that a lane mask is used for.
    const setsLaneMask = this.#operation.desc.operation === "or" && this.#result?.firstRegister !== Register.execLo;
    const constant = setsLaneMask && operand.firstRegister === Register.execLo ? ALL_BITS : findInteger(operand);
    const survivesMasking =
      values[0]?.bits === ALL_BITS && (values[0].isComputed || !this.#context.isCompilerGenerated);
    return { undefinedBits, constant: constant === undefined ? undefined : BigInt(constant), survivesMasking };
  }

  #computeInteger(dwordIndex: number): UndefinedBits | undefined {
    const result = this.#result!;
    const operands = result.desc.isUse ? [...this.#sources, result] : this.#sources;
    const inputs = operands.map((operand) => this.#toIntegerInput(operand));
    const bits = computeUndefinedBits(this.#operation.desc, inputs, 32 * result.registerCount);
    const source = operands.find((_, index) => inputs[index]!.undefinedBits !== 0n);
    const value = source && (this.#read(source, dwordIndex) ?? readDwords(this.#context, source).find(Boolean));
    return withBits(value, Number(BigInt.asIntN(32, bits >> BigInt(32 * dwordIndex))));
  }

  #computeArithmetic(): UndefinedBits | undefined {
    const { operation } = this.#operation.desc;
    const result = this.#result;
    const values = this.#inputs.map((input) => this.#readField(input));
    const resultBits = this.#getResultBits();
    // A pair of 16-bit results comes from the first two sources.
    if (result?.desc.elementCount === 2 && getOperandWidth(result) === 32 && this.#inputs.length === 2)
      return withBits(values[0] ?? values[1], (values[0] ? LOW_HALF : 0) | (values[1] ? HIGH_HALF : 0));
    const isBitwise = /^b\d/.test(this.#operation.desc.type) && operation !== "compare";
    const mayIgnoreInput =
      isBitwise ||
      (result !== undefined && result.desc.elementCount > 1) ||
      (operation === "other" && !(result && isFloat(result)));
    if (!mayIgnoreInput) return withBits(values.find(Boolean), resultBits);
    // A constant may select the bytes of one source, or mask it.
    return values.every(Boolean) ? withBits(values[0], resultBits) : undefined;
  }
}
