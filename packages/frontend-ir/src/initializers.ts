import { fail, LIMITS, RELOCATIONS, type Location, type SymbolReference } from "@hsaco/core";
import type { DataLayout } from "./data-layout.ts";
import { parseFloatBits } from "./floats.ts";
import { foldInteger } from "./integer-folding.ts";
import { getAddressSpace, type Type } from "./types.ts";
import type { Operand, Operation, Value } from "./values.ts";

/** An integer, or an offset from `symbol`. */
interface ScalarValue {
  readonly symbol?: string;
  readonly value: bigint;
}

const RELOCATION_BY_SIZE: Readonly<Record<number, number>> = { 4: RELOCATIONS.abs32.type, 8: RELOCATIONS.abs64.type };
const VALUE_PRESERVING_CASTS = new Set(["bitcast", "ptrtoint", "inttoptr", "ptrtoaddr", "trunc"]);
/** In these address spaces null has all bits set, and a cast to a generic pointer needs a run-time aperture. */
const SEGMENT_SPACES = new Set(["local", "private", "region"]);

const BITS_PER_SCALAR = 128;

/** The number of scalars that constants may still expand to. All variables of a module share one budget. */
export interface ScalarBudget {
  remainingCount: number;
}

/** Encodes the initializer of one variable as bytes and relocations. */
export class Initializer {
  /** The encoded bytes, or `undefined` if all are zero. */
  bytes: Uint8Array | undefined;
  readonly relocations: SymbolReference[] = [];
  readonly #layout: DataLayout;
  readonly #size: number;
  readonly #location: Location;
  readonly #budget: ScalarBudget;

  constructor(layout: DataLayout, initializer: Operand, location: Location, budget: ScalarBudget) {
    this.#budget = budget;
    this.#layout = layout;
    this.#size = layout.getTypeLayout(initializer.type).size;
    this.#location = location;
    this.#writeValue(initializer.type, initializer.value, 0);
  }

  #getStorage(): Uint8Array {
    if (this.#size > LIMITS.objectBytes) fail(`it is larger than ${LIMITS.objectBytes} bytes`);
    return (this.bytes ??= new Uint8Array(this.#size));
  }

  #consumeBudget(scalarCount: number): void {
    if (scalarCount > this.#budget.remainingCount)
      fail(`constants may expand to ${LIMITS.expandedScalars} scalars in all`);
    this.#budget.remainingCount -= scalarCount;
  }

  #writeValue(declaredType: Type, value: Value, offset: number): void {
    if (value.kind === "zero" || value.kind === "undefined") return;
    const type = this.#layout.resolveType(declaredType);
    const { bits, size } = this.#layout.getTypeLayout(type);
    if (value.kind === "bytes") {
      if (value.bytes.length !== size) fail(`its string has ${value.bytes.length} bytes, and its type ${size}`);
      if (value.bytes.some((byte) => byte !== 0)) this.#getStorage().set(value.bytes, offset);
    } else if (value.kind === "aggregate" || value.kind === "splat") this.#writeMembers(type, value, offset);
    else this.#writeScalar(this.#evaluateScalar({ type, value }), offset * 8, bits);
  }

  #writeMembers(type: Type, { kind, operands }: Value & { kind: "aggregate" | "splat" }, offset: number): void {
    const count = type.kind === "struct" ? type.fields.length : "length" in type ? type.length : undefined;
    const expectedOperandCount = kind === "splat" ? 1 : count;
    if (count === undefined || operands.length !== expectedOperandCount || count > LIMITS.objectBytes)
      fail("its value does not match its type");
    if (kind === "splat") this.#consumeBudget(count);
    for (let index = 0; index < count; index++) {
      const { value } = operands[kind === "splat" ? 0 : index]!;
      const member = this.#layout.findMember(type, index)!;
      if (type.kind === "vector") {
        const { bits } = this.#layout.getTypeLayout(member.type);
        this.#writeScalar(this.#evaluateScalar({ type: member.type, value }), offset * 8 + index * bits, bits);
      } else this.#writeValue(member.type, value, offset + member.offset);
    }
  }

  #writeScalar({ symbol, value }: ScalarValue, bitOffset: number, bits: number): void {
    if (symbol !== undefined) {
      const type = RELOCATION_BY_SIZE[bits / 8] ?? fail(`it holds an address in ${bits} bits`);
      this.relocations.push({
        offset: bitOffset / 8,
        type,
        symbol,
        addend: BigInt.asIntN(64, value),
        location: this.#location,
      });
      return;
    }
    if (value === 0n) return;
    this.#consumeBudget(Math.floor(bits / BITS_PER_SCALAR));
    const bytes = this.#getStorage();
    const digits = (BigInt.asUintN(bits, value) << BigInt(bitOffset % 8)).toString(16);
    for (let end = digits.length, byteIndex = Math.floor(bitOffset / 8); end > 0; end -= 2) {
      bytes[byteIndex++]! |= Number.parseInt(digits.slice(Math.max(0, end - 2), end), 16);
    }
  }

  #evaluateScalar({ type, value }: Operand): ScalarValue {
    if (value.kind === "zero" || value.kind === "undefined") return { value: 0n };
    if (value.kind === "integer") return { value: value.value };
    if (value.kind === "float" && type.kind === "float") return { value: parseFloatBits(value.text, type.name) };
    if (value.kind === "expression") return this.#evaluateExpression(value);
    if (value.kind !== "global") return fail("hsaco cannot evaluate its value");
    return this.#isSegmentPointer(type)
      ? fail("it holds an address in LDS or scratch")
      : { symbol: value.name, value: 0n };
  }

  #isSegmentPointer(type: Type | undefined): boolean {
    return SEGMENT_SPACES.has((type && this.#layout.getSpaceName(getAddressSpace(type))) ?? "");
  }

  #evaluateExpression({ opcode, operands, type }: Operation): ScalarValue {
    const throwUnsupported = (): never => fail(`hsaco cannot evaluate its ${opcode}`);
    const [firstOperand = throwUnsupported(), ...otherOperands] = operands.map((operand) =>
      this.#evaluateScalar(operand),
    );
    const sourceType = operands[0]!.type;
    const { bits } = this.#layout.getTypeLayout(sourceType);
    if (otherOperands.some(({ symbol }) => symbol !== undefined)) throwUnsupported();
    if (VALUE_PRESERVING_CASTS.has(opcode)) return { ...firstOperand, value: BigInt.asUintN(bits, firstOperand.value) };
    if (opcode === "addrspacecast") {
      if (!this.#isSegmentPointer(sourceType) && !this.#isSegmentPointer(type)) return firstOperand;
      return firstOperand.symbol === undefined && firstOperand.value === 0n && !this.#isSegmentPointer(sourceType)
        ? { value: -1n }
        : throwUnsupported();
    }
    if (opcode === "getelementptr" && type) {
      const byteOffset = this.#layout.computeGepOffset(
        type,
        otherOperands.map(({ value }) => Number(value)),
      );
      return Number.isSafeInteger(byteOffset)
        ? { ...firstOperand, value: firstOperand.value + BigInt(byteOffset) }
        : throwUnsupported();
    }
    if (firstOperand.symbol !== undefined && opcode !== "add" && opcode !== "sub") throwUnsupported();
    return {
      ...firstOperand,
      value: foldInteger(opcode, firstOperand.value, otherOperands[0]?.value ?? 0n, bits) ?? throwUnsupported(),
    };
  }
}
