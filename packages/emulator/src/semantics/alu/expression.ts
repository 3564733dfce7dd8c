// The expressions from which the computation of one lane is composed. All arithmetic is in the functions they call.

import type { RegisterId } from "@hsaco/instructions";
import type { ScalarReader } from "../operands.ts";

/** A number is a literal, and becomes a part of the compiled code. Use `createParameter` for an operand's value. */
export type Expression = number | ExpressionNode;

/** A node is uniform if its value is the same in all lanes. */
export type ExpressionNode = { readonly isUniform: boolean } & (
  | { readonly kind: "parameter"; readonly value: number }
  | { readonly kind: "scalar" | "vector"; readonly register: RegisterId }
  | { readonly kind: "reader"; readonly read: ScalarReader }
  | { readonly kind: "lane" }
  | { readonly kind: "binding"; readonly value: object }
  | { readonly kind: "call"; readonly callee: object; readonly args: readonly Expression[] }
  | {
      readonly kind: "select";
      readonly args: readonly [condition: Expression, ifTrue: Expression, ifFalse: Expression];
    }
);

export type LaneFunction = (...args: number[]) => number;
export type LanePredicate = (...args: number[]) => boolean;

export const LANE_INDEX: Expression = { kind: "lane", isUniform: false };

export const isUniform = (expression: Expression): boolean => typeof expression === "number" || expression.isUniform;

/** A 32-bit integer that may differ between instructions that share their compiled code. */
export const createParameter = (value: number): Expression => ({ kind: "parameter", value, isUniform: true });

export const loadScalar = (register: RegisterId): Expression => ({ kind: "scalar", register, isUniform: true });
export const loadVector = (register: RegisterId): Expression => ({ kind: "vector", register, isUniform: false });
export const loadWithReader = (read: ScalarReader): Expression => ({ kind: "reader", read, isUniform: true });

/**
 * Calls the pure function `callee`. Compiled code is cached by the identity of its functions, so `callee` must not be
 * a closure that is created for each instruction.
 */
export function call<Args extends number[]>(
  callee: (...args: Args) => number | boolean,
  ...args: { [Index in keyof Args]: Expression }
): Expression {
  return { kind: "call", callee, args, isUniform: args.every(isUniform) };
}

/** Like `call`, with a constant object as the first argument. The identity of `bound` must be stable too. */
export function callWith<Bound extends object, Args extends number[]>(
  callee: (bound: Bound, ...args: Args) => number | boolean,
  bound: Bound,
  ...args: { [Index in keyof Args]: Expression }
): Expression {
  const binding: Expression = { kind: "binding", value: bound, isUniform: true };
  return { kind: "call", callee, args: [binding, ...args], isUniform: args.every(isUniform) };
}

/** Evaluates only the branch that `condition` selects. */
export function select(condition: Expression, ifTrue: Expression, ifFalse: Expression): Expression {
  const args = [condition, ifTrue, ifFalse] as const;
  return { kind: "select", args, isUniform: args.every(isUniform) };
}
