// Random OpenCL expressions whose result is defined, and so is the same on every target, up to the bits of a NaN.

import type { Random } from "@hsaco/testing/random";
import { createType, formatCast, formatConstant, pickType, type ValueType } from "./types.ts";

export interface Variable {
  readonly name: string;
  readonly type: ValueType;
}

/** In a template, `A`, `B` and `C` are operands, and `K(…)` is a constant. `E` is short for `__builtin_elementwise_`. */
const COMMON_TEMPLATES = ["A + B", "A - B", "A * B", "-A", "A < B ? C : A", "A == B ? A : C", "A >= B ? B : A"];

const INTEGER_TEMPLATES = [
  ...COMMON_TEMPLATES,
  "A & B",
  "A | B",
  "A ^ B",
  "~A",
  "A << B",
  "A >> B",
  "A * B + C",
  "A & B | ~A & C",
  "A >> K(3) & K(15)",
  // The divisor is neither 0 nor -1.
  "A / (B & K(-4) | K(2))",
  "A % (B & K(-4) | K(2))",
  "A / K(7)",
  "(A & K(0xffff)) * (B >> K(9))",
  "Emin(A, B)",
  "Emax(A, B)",
  "Eadd_sat(A, B)",
  "Esub_sat(A, B)",
  "Epopcount(A)",
  "Ebitreverse(A)",
  "Eclzg(A, K(5))",
  "Ectzg(A, K(5))",
  "Efshl(A, B, C)",
];

const FLOAT_TEMPLATES = [
  ...COMMON_TEMPLATES,
  "A / B",
  "A * B + C",
  "A != B ? B : C",
  "Eabs(A) * -B",
  "Esqrt(Eabs(A))",
  "Efma(A, B, C)",
  "Efloor(A)",
  "Eceil(A)",
  "Etrunc(A)",
  "Eroundeven(A)",
  "Eround(A)",
  // Adding 0 removes the sign of a zero, which the minimum and the maximum leave open. Scaling quiets a NaN.
  "Emin(A * K(2), B * K(2)) + K(0)",
  "Emax(A * K(2), B * K(2)) + K(0)",
];

const FLOAT_CONSTANTS = ["0.5", "-1.0", "2.0", "4.0", "0.15915494", "3.1415926", "-1234.5", "1e-6", "0.0"];
const INTEGER_CONSTANTS = ["0", "1", "-1", "7", "64", "-16", "255", "0x8000", "0x12345678", "0x80000000fedcba98"];

export class ExpressionGenerator {
  readonly #random: Random;
  readonly #variables: readonly Variable[];

  constructor(random: Random, variables: readonly Variable[]) {
    this.#random = random;
    this.#variables = variables;
  }

  generateCondition(): string {
    const type = pickType(this.#random, 1);
    return `${this.generate(type, 0)} ${this.#random.pick(["<", ">=", "<=", ">"])} ${this.generate(type, 1)}`;
  }

  generate(type: ValueType, depth: number): string {
    const random = this.#random;
    const isFloat = type.element.kind === "float";
    if (depth === 0) return this.#generateLeaf(type);
    // The host computes a fused multiply-add of halves in a wider type, and so rounds twice.
    const templates = (isFloat ? FLOAT_TEMPLATES : INTEGER_TEMPLATES).filter(
      (template) => !(type.element.name === "half" && template.includes("fma")),
    );
    const template = random.pick(templates);
    const declarations = [...new Set(template.match(/\b[ABC]\b/g))].map(
      (operand) => `${type.name} ${operand}${depth} = ${this.#generateOperand(type, depth - 1)};`,
    );
    const body = template
      .replace(/\b[ABC]\b/g, `$&${depth}`)
      .replace(/K\((.*?)\)/g, (_, value: string) => formatConstant(type, value))
      .replace(/\bE/g, "__builtin_elementwise_");
    return `({ ${declarations.join(" ")} (${type.name})(${body}); })`;
  }

  #generateOperand(type: ValueType, maxDepth: number): string {
    const random = this.#random;
    if (!random.nextBoolean(0.15)) return this.generate(type, random.nextInteger(0, maxDepth));
    return formatConstant(type, random.pick(type.element.kind === "float" ? FLOAT_CONSTANTS : INTEGER_CONSTANTS));
  }

  /** Reads a variable, through a conversion and a shuffle if its type differs. */
  #generateLeaf(type: ValueType): string {
    const random = this.#random;
    const matchingVariables = this.#variables.filter((variable) => variable.type.name === type.name);
    const variable = random.pick(
      matchingVariables.length > 0 && random.nextBoolean(0.6) ? matchingVariables : this.#variables,
    );
    const sourceType = createType(variable.type.element.name, type.length);
    const elements = Array.from({ length: type.length }, () =>
      variable.type.length > 1 ? `${variable.name}[${random.nextInteger(0, variable.type.length - 1)}]` : variable.name,
    );
    const source =
      variable.type.length === type.length ? variable.name : `(${sourceType.name})(${elements.join(", ")})`;
    return formatConversion(source, sourceType, type);
  }
}

/** A float that is out of the range of an integer type becomes 0. */
function formatConversion(source: string, sourceType: ValueType, type: ValueType): string {
  if (sourceType.element.kind !== "float" || type.element.kind === "float") return formatCast(type, source);
  const magnitude = `__builtin_elementwise_abs(${source})`;
  const limit = 2 ** Math.min(type.element.bitCount - 1, sourceType.element.name === "half" ? 15 : Infinity);
  const value = type.element.kind === "signed" ? source : magnitude;
  const [zero, bound] = [formatConstant(sourceType, 0), formatConstant(sourceType, limit.toExponential())];
  return formatCast(type, `(${magnitude} < ${bound} ? ${value} : ${zero})`);
}
