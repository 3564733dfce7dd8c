// The lattice of the analysis: the abstract values that registers hold on every path to an instruction.

import type { InitialRegister, Processor } from "@hsaco/core";
import { type Operand, type RegisterId } from "@hsaco/instructions";
import { getRegisterMask, hasDistinctMask, type RegisterMask } from "@hsaco/machine-code";
import { type AbstractValue, getFirstRegister, isSameValue } from "./abstract-value.ts";

/** Initial registers that may hold any value, including an address. */
const OPAQUE_INPUTS: ReadonlySet<string> = new Set(["kernarg_preload", "flat_scratch_init"]);

type ValueMap = ReadonlyMap<RegisterId, AbstractValue>;

/**
 * An immutable map from registers to abstract values. A register that has none may hold anything. Most instructions
 * only overwrite a register that still has its initial value, so those registers are kept as bits.
 */
export class RegisterState {
  /** The mask of all registers that have a value. */
  readonly mask: RegisterMask;
  /** The values of the registers that are not in `#unwrittenMask`. */
  readonly otherValues: ValueMap;
  /** The registers that still have their initial value. Each has its own bit in a `RegisterMask`. */
  readonly #unwrittenMask: RegisterMask;
  readonly #initialValues: ValueMap;

  constructor(unwrittenMask: RegisterMask, otherValues: ValueMap, initialValues: ValueMap) {
    this.#unwrittenMask = unwrittenMask;
    this.otherValues = otherValues;
    this.#initialValues = initialValues;
    let mask = unwrittenMask;
    if (otherValues.size > 0) for (const register of otherValues.keys()) mask |= getRegisterMask(register);
    this.mask = mask;
  }

  get isEmpty(): boolean {
    return this.mask === 0;
  }

  findValue(register: RegisterId): AbstractValue | undefined {
    const bit = getRegisterMask(register);
    if (!(this.mask & bit)) return undefined;
    return this.#unwrittenMask & bit ? this.#initialValues.get(register) : this.otherValues.get(register);
  }

  /** True if any of the `count` registers from `firstRegister` on has a value. */
  hasAnyValue(firstRegister: RegisterId, count: number): boolean {
    const operandMask = count > 0 ? getRegisterMask(firstRegister, count) : 0;
    if (this.#unwrittenMask & operandMask) return true;
    if (!(this.mask & operandMask)) return false;
    for (let index = 0; index < count; index++) if (this.otherValues.has(firstRegister + index)) return true;
    return false;
  }

  /** Returns the state in which the `count` registers from `firstRegister` on have no value. */
  removeValues(firstRegister: RegisterId, count: number): RegisterState {
    if (!this.hasAnyValue(firstRegister, count)) return this;
    let remainingValues: Map<RegisterId, AbstractValue> | undefined;
    for (let register = firstRegister; this.otherValues.size > 0 && register < firstRegister + count; register++)
      if (this.otherValues.has(register)) (remainingValues ??= new Map(this.otherValues)).delete(register);
    const unwrittenMask = this.#unwrittenMask & ~getRegisterMask(firstRegister, count);
    return new RegisterState(unwrittenMask, remainingValues ?? this.otherValues, this.#initialValues);
  }

  /** Returns the state in which `register` holds `value`. */
  setValue(register: RegisterId, value: AbstractValue): RegisterState {
    const unwrittenMask = this.#unwrittenMask & ~getRegisterMask(register);
    return new RegisterState(unwrittenMask, new Map(this.otherValues).set(register, value), this.#initialValues);
  }

  /** Returns the values that both states have. The result is this state itself if it loses none. */
  intersect(other: RegisterState): RegisterState {
    let commonValues: Map<RegisterId, AbstractValue> | undefined;
    if (this.otherValues !== other.otherValues && this.otherValues.size > 0) {
      for (const [register, value] of this.otherValues)
        if (!isSameValue(value, other.findValue(register)))
          (commonValues ??= new Map(this.otherValues)).delete(register);
    }
    const unwrittenMask = this.#unwrittenMask & other.#unwrittenMask;
    if (!commonValues && unwrittenMask === this.#unwrittenMask) return this;
    return new RegisterState(unwrittenMask, commonValues ?? this.otherValues, this.#initialValues);
  }

  /** Returns the state in which no register has a value. */
  clear(): RegisterState {
    return new RegisterState(0, new Map(), this.#initialValues);
  }
}

/** Returns the value in dword `dwordIndex` of a register operand. */
export function findOperandValue(
  state: RegisterState,
  operand: Operand | undefined,
  dwordIndex = 0,
): AbstractValue | undefined {
  return operand && dwordIndex < operand.registerCount
    ? state.findValue(operand.firstRegister + dwordIndex)
    : undefined;
}

/** Creates the state in which a wave starts with `inputs`, for the registers of `trackedMask`. */
export function createInitialState(
  inputs: readonly InitialRegister[],
  { features }: Processor,
  trackedMask: RegisterMask,
): RegisterState {
  const initialValues = new Map<RegisterId, AbstractValue>();
  let unwrittenMask = 0;
  for (const input of inputs) {
    const isOpaque =
      input.file === "v" ? !features.has("packedWorkitemIds") : (input.isOpaque ?? OPAQUE_INPUTS.has(input.name));
    if (isOpaque || input.kind === "padding") continue;
    const kind = input.file === "v" ? "packedIds" : "initial";
    for (let origin = getFirstRegister(input); origin < getFirstRegister(input) + input.count; origin++) {
      const bit = hasDistinctMask(origin) ? getRegisterMask(origin) & trackedMask : 0;
      if (bit === 0) continue;
      unwrittenMask |= bit;
      initialValues.set(origin, {
        kind,
        origin,
        input,
        pointerOffset: 0,
        firstUseOffset: undefined,
        isPartlyValid: false,
      });
    }
  }
  return new RegisterState(unwrittenMask, new Map(), initialValues);
}
