import { appendToList, fail, isIntrinsic, quoteName, type Source } from "@hsaco/core";
import { ATOMIC_OPCODES, isLabel, parseInstruction, TERMINATORS, type Instruction } from "./instructions.ts";
import { Lexer } from "./lexer.ts";
import type { IrFunction } from "./syntax.ts";
import { isVoid } from "./types.ts";
import type { Value } from "./values.ts";

export interface BasicBlock {
  readonly instructions: Instruction[];
}

const VOID_OPCODES = new Set(["store", "fence", "uselistorder"]);

function yieldsValue({ opcode, call, type }: Instruction): boolean {
  return call ? !isVoid(type!) : !TERMINATORS.has(opcode) && !VOID_OPCODES.has(opcode);
}

/** A fully parsed function body: its basic blocks, and the definition and users of each local value. */
export class FunctionGraph {
  readonly fn: IrFunction;
  /** The basic blocks by label, starting with the entry block. */
  readonly blocks = new Map<string, BasicBlock>();
  readonly definitions = new Map<string, Instruction>();
  readonly users = new Map<string, Instruction[]>();
  readonly instructionsByOffset = new Map<number, Instruction>();
  /** The operand of each `ret`. */
  readonly returnValues: Value[] = [];
  readonly #source: Source;
  #loopHeaderInstructions: Set<Instruction> | undefined;
  #nextNumber: number;

  constructor(fn: IrFunction, source: Source) {
    this.fn = fn;
    this.#source = source;
    this.#nextNumber = Number(fn.parameters.findLast((parameter) => parameter.isUnnamed)?.name ?? -1) + 1;
    const lexer = new Lexer(source, fn.outline!.start);
    do this.#parseBlock(lexer);
    while (!lexer.isAt("}") && !lexer.isAt("uselistorder"));
  }

  /** Returns `explicitName`, or the next number for a value or block that has no name. */
  #assignName(explicitName: string | undefined): string {
    if (explicitName === undefined) return String(this.#nextNumber++);
    if (/^\d+$/.test(explicitName)) this.#nextNumber = Number(explicitName) + 1;
    return explicitName;
  }

  #parseBlock(lexer: Lexer): void {
    const block: BasicBlock = { instructions: [] };
    this.blocks.set(this.#assignName(consumeLabel(lexer)), block);
    for (;;) {
      const instruction = parseNextInstruction(lexer);
      block.instructions.push(instruction);
      this.instructionsByOffset.set(instruction.offset, instruction);
      if (instruction.result !== undefined || yieldsValue(instruction)) {
        instruction.result = this.#assignName(instruction.result);
        this.definitions.set(instruction.result, instruction);
      }
      for (const value of [instruction.call?.callee, ...instruction.operands.map((operand) => operand.value)]) {
        if (value?.kind === "local" && this.users.get(value.name)?.at(-1) !== instruction)
          appendToList(this.users, value.name, instruction);
      }
      if (instruction.opcode === "ret" && instruction.operands[0])
        this.returnValues.push(instruction.operands[0].value);
      if (TERMINATORS.has(instruction.opcode)) return;
    }
  }

  #getBlock(label: string, terminator: Instruction): BasicBlock {
    return (
      this.blocks.get(label) ??
      fail(`block ${quoteName(`%${label}`)} is not defined`, { source: this.#source, offset: terminator.offset })
    );
  }

  /** Returns the successors of a block. A branch on a constant has only the one that it takes. */
  getSuccessors({ instructions }: BasicBlock): BasicBlock[] {
    const terminator = instructions.at(-1)!;
    const [condition, ...cases] = terminator.operands.map(({ value }) =>
      value.kind === "integer" ? value.value : undefined,
    );
    let { labels } = terminator;
    if (condition !== undefined && terminator.opcode === "br")
      labels = labels.slice(condition === 0n ? 1 : 0).slice(0, 1);
    if (condition !== undefined && terminator.opcode === "switch")
      labels = labels.slice(cases.indexOf(condition) + 1).slice(0, 1);
    return labels.map((label) => this.#getBlock(label, terminator));
  }

  /** Finds the blocks that are reachable from the entry block, which comes first. */
  findLiveBlocks(): Set<BasicBlock> {
    const live = new Set([this.entryBlock]);
    for (const block of live) for (const successor of this.getSuccessors(block)) live.add(successor);
    return live;
  }

  /** Finds the reachable instructions that have a side effect, and those that their operands depend on. */
  findUsedInstructions(): Set<Instruction> {
    const hasSideEffect = ({ opcode, result, flags, call }: Instruction): boolean =>
      result === undefined ||
      ATOMIC_OPCODES.has(opcode) ||
      flags.includes("volatile") ||
      (call !== undefined && !(call.callee?.kind === "global" && isIntrinsic(call.callee.name)));
    const liveInstructions = new Set(
      this.findLiveBlocks()
        .values()
        .flatMap(({ instructions }) => instructions.filter(hasSideEffect)),
    );
    for (const { operands } of liveInstructions) {
      for (const { value } of operands) {
        const definition = value.kind === "local" ? this.definitions.get(value.name) : undefined;
        if (definition) liveInstructions.add(definition);
      }
    }
    return liveInstructions;
  }

  get entryBlock(): BasicBlock {
    return this.blocks.values().next().value!;
  }

  /** Returns true if `phi` is in a block that is the target of a back edge. */
  isInLoopHeader(phi: Instruction): boolean {
    this.#loopHeaderInstructions ??= new Set([...this.#findLoopHeaders()].flatMap((block) => block.instructions));
    return this.#loopHeaderInstructions.has(phi);
  }

  #findLoopHeaders(): Set<BasicBlock> {
    const headers = new Set<BasicBlock>();
    const isOnStack = new Map([[this.entryBlock, true]]);
    const stack = [{ block: this.entryBlock, successorIndex: 0 }];
    for (let frame = stack.at(-1); frame; frame = stack.at(-1)) {
      const terminator = frame.block.instructions.at(-1)!;
      const label = terminator.labels[frame.successorIndex++];
      const block = label === undefined ? undefined : this.#getBlock(label, terminator);
      if (!block) isOnStack.set(stack.pop()!.block, false);
      else if (isOnStack.get(block)) headers.add(block);
      else if (!isOnStack.has(block)) {
        isOnStack.set(block, true);
        stack.push({ block, successorIndex: 0 });
      }
    }
    return headers;
  }
}

export function consumeLabel(lexer: Lexer): string | undefined {
  if (!isLabel(lexer)) return undefined;
  const label = lexer.isKind("identifier")
    ? lexer.consumeText()
    : (lexer.isKind("$") ? "$" : "") + lexer.consume(lexer.kind, "a label");
  lexer.expect(":");
  return label;
}

/** Skips any debug records, and parses the next instruction. */
export function parseNextInstruction(lexer: Lexer): Instruction {
  while (lexer.isKind("#")) {
    lexer.advance();
    lexer.skipBalanced();
  }
  if (isLabel(lexer) || lexer.isAt("}")) lexer.throwExpected("a terminator instruction");
  return parseInstruction(lexer);
}
