// Compiles expressions to a step.
//
// V8 keeps type feedback for each function literal, so one lane loop for all operations would make an indirect call in
// each lane. Each shape of program therefore gets its own copy of the loop, into which V8 inlines the functions. The
// generated text holds only loads, stores, calls and numbers.

import { Register, type RegisterId } from "@hsaco/instructions";
import type { ScalarReader } from "../operands.ts";
import type { Step } from "../step.ts";
import { type Expression, type ExpressionNode, select } from "./expression.ts";
import { decodeF32, encodeF32 } from "./float-formats.ts";

export interface Store {
  readonly register: RegisterId;
  readonly value: Expression;
}

/** The effects of one instruction. Every value is computed before any is stored. */
export interface Program {
  /** Either all to scalar registers, or all to vector registers. */
  readonly stores: readonly Store[];
  /** A bit for each lane, and the scalar registers that receive these bits. The bit of an inactive lane is 0. */
  readonly laneMask?: { readonly registers: readonly RegisterId[]; readonly value: Expression };
}

type StepParameter = number | ScalarReader;
type StepFactory = (...parameters: StepParameter[]) => Step;

/** Both caches are bounded by the number of forms and modifiers, and hold nothing of any kernel. */
const bindingNames = new Map<object, string>();
const stepFactories = new Map<string, StepFactory>();

/** A block of statements, with the variables that hold the nodes evaluated in it. */
interface Scope {
  readonly parent: Scope | undefined;
  readonly statements: string[];
  readonly variables: Map<ExpressionNode, string>;
}

const createScope = (parent?: Scope): Scope => ({ parent, statements: [], variables: new Map() });

function findVariable(scope: Scope | undefined, node: ExpressionNode): string | undefined {
  return scope && (scope.variables.get(node) ?? findVariable(scope.parent, node));
}

/** Returns the argument of `expression` if that is a call of `callee`. */
function findArgument(expression: Expression, callee: object): Expression | undefined {
  return typeof expression === "object" && expression.kind === "call" && expression.callee === callee
    ? expression.args[0]
    : undefined;
}

class StepBuilder {
  /** Runs once, before the lane loop. */
  readonly prologue = createScope();
  readonly loopBody = createScope(this.prologue);
  readonly #laneCount: number;
  readonly #parameters: StepParameter[] = [];
  readonly #bindings = new Map<string, object>();
  #variableCount = 0;

  constructor(laneCount: number) {
    this.#laneCount = laneCount;
  }

  addParameter(value: StepParameter): string {
    return `p${this.#parameters.push(value) - 1}`;
  }

  formatRegister(register: RegisterId, view: "words" | "floats" = "words"): string {
    if (register < Register.vgpr0) return `${view}[${this.addParameter(register)}]`;
    return `${view}[(${this.addParameter(register * this.#laneCount)} + lane) | 0]`;
  }

  /** Adds the statements that evaluate `expression`, and returns the name or the literal of its value. */
  emit(expression: Expression, scope: Scope): string {
    if (typeof expression === "number") return Object.is(expression, -0) ? "-0" : String(expression);
    const existingName = findVariable(scope, expression);
    if (existingName) return existingName;
    if (expression.isUniform && scope === this.loopBody) return this.emit(expression, this.prologue);
    const name = `t${this.#variableCount++}`;
    scope.statements.push(this.#formatDefinition(name, expression, scope));
    scope.variables.set(expression, name);
    return name;
  }

  createStep(body: string): Step {
    const parameterList = this.#parameters.map((_, index) => `p${index}`).join();
    const factory = stepFactories.getOrInsertComputed(body, () => {
      const source = `"use strict";
        const [${[...this.#bindings.keys()].join()}] = bindings;
        const execute = (wave, ${parameterList}) => { const { words, floats } = wave; ${body} };
        return (${parameterList}) => (wave) => execute(wave, ${parameterList});`;
      // oxlint-disable-next-line typescript/no-implied-eval -- See the comment at the top of the file.
      return new Function("bindings", source)([...this.#bindings.values()]) as StepFactory;
    });
    return factory(...this.#parameters);
  }

  #bind(value: object): string {
    const name = bindingNames.getOrInsertComputed(value, () => `f${bindingNames.size}`);
    this.#bindings.set(name, value);
    return name;
  }

  #formatDefinition(name: string, node: ExpressionNode, scope: Scope): string {
    if (node.kind !== "select") return `const ${name} = ${this.#formatValue(node, scope)};`;
    const [condition, ifTrue, ifFalse] = node.args;
    const formatBranch = (branch: Expression): string => {
      const branchScope = createScope(scope);
      const value = this.emit(branch, branchScope);
      return `{ ${branchScope.statements.join("")} ${name} = ${value}; }`;
    };
    return `let ${name}; if (${this.emit(condition, scope)}) ${formatBranch(ifTrue)} else ${formatBranch(ifFalse)}`;
  }

  #formatValue(node: Exclude<ExpressionNode, { kind: "select" }>, scope: Scope): string {
    switch (node.kind) {
      case "parameter":
        return `${this.addParameter(node.value)} | 0`;
      case "scalar":
      case "vector":
        return this.formatRegister(node.register);
      case "reader":
        return `${this.addParameter(node.read)}(wave)`;
      case "lane":
        return "lane";
      case "binding":
        return this.#bind(node.value);
      case "call": {
        const word = findArgument(node, decodeF32);
        if (typeof word === "object" && word.kind === "vector") return this.formatRegister(word.register, "floats");
        return `${this.#bind(node.callee)}(${node.args.map((argument) => this.emit(argument, scope)).join()})`;
      }
    }
  }
}

/** Evaluates the value of `store`, and returns the statement that stores it. A float32 is stored through `floats`. */
function emitStore(builder: StepBuilder, { register, value }: Store, scope: Scope): string {
  const formatStore = (expression: Expression, view?: "floats"): string =>
    `${builder.formatRegister(register, view)} = ${builder.emit(expression, scope)};`;
  if (typeof value === "number" || value.kind !== "select") return formatStore(value);
  const [condition, ifTrue, ifFalse] = value.args;
  const single = findArgument(ifFalse, encodeF32);
  if (single === undefined) return formatStore(value);
  const wordStore = formatStore(select(condition, ifTrue, 0));
  return `if (${builder.emit(condition, scope)}) ${wordStore} else ${formatStore(single, "floats")}`;
}

function emitStores(builder: StepBuilder, stores: readonly Store[], scope: Scope): string {
  return stores.map((store) => emitStore(builder, store, scope)).join("");
}

/** Compiles stores of uniform values to scalar registers. The step ignores EXEC. */
export function compileScalarProgram(stores: readonly Store[]): Step {
  const builder = new StepBuilder(1);
  const storeText = emitStores(builder, stores, builder.prologue);
  return builder.createStep(builder.prologue.statements.join("") + storeText);
}

/** Compiles a step that runs `program` in each lane of the mask in `activeMaskRegister`. */
export function compileVectorProgram(
  { stores, laneMask }: Program,
  laneCount: number,
  activeMaskRegister: RegisterId = Register.execLo,
): Step {
  const builder = new StepBuilder(laneCount);
  const { prologue, loopBody } = builder;
  const maskUpdate = laneMask ? `mask |= ${builder.emit(laneMask.value, loopBody)} << lane;` : "";
  const storeText = emitStores(builder, stores, loopBody);
  const maskStores = laneMask?.registers.map((register) => `words[${builder.addParameter(register)} + half] = mask;`);
  // The inner loop covers one run of consecutive active lanes. Adding the run's lowest bit sets the bit after its end.
  return builder.createStep(`${prologue.statements.join("")}
    for (let half = 0; half < ${laneCount / 32}; half++) {
      let mask = 0;
      for (let remaining = words[${builder.addParameter(activeMaskRegister)} + half]; remaining !== 0; ) {
        const firstBit = remaining & (~remaining + 1);
        const sum = (remaining + firstBit) | 0;
        const end = 32 * half + (sum === 0 ? 32 : 31 - Math.clz32(sum & ~remaining));
        for (let lane = 32 * half + 31 - Math.clz32(firstBit); lane < end; lane++) {
          ${loopBody.statements.join("")} ${maskUpdate} ${storeText}
        }
        remaining &= sum;
      }
      ${maskStores?.join("") ?? ""}
    }`);
}
