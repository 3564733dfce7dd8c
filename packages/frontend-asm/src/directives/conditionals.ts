import { LIMITS } from "@hsaco/core";
import { COMMA, QUOTE } from "@hsaco/instructions/lexical";
import type { OperandParser } from "../expression/operand-parser.ts";
import { SUBTRACT } from "../expression/operators.ts";
import { tryResolveValue } from "../expression/resolve.ts";
import { AsmSymbol, Operation } from "../expression/value.ts";
import type { ConditionalBlock, ConditionalStack } from "../input/conditional-stack.ts";
import { ExpansionCost } from "../input/expansion-budget.ts";
import type { InputStack } from "../input/input-stack.ts";
import type { Reporter } from "../reporter.ts";
import type { Directive, DirectiveTable } from "./directive.ts";

interface ConditionalContext {
  readonly conditionals: ConditionalStack;
  readonly input: Pick<InputStack, "statement" | "getLocation" | "chargeBudget">;
  readonly operands: OperandParser;
  readonly reporter: Pick<Reporter, "fail">;
}

/** Reads the operands of a conditional directive, and returns whether its branch is taken. */
type Condition = (operands: OperandParser) => boolean;

function evaluateBranch(
  { conditionals, operands }: ConditionalContext,
  block: ConditionalBlock,
  condition: Condition,
): void {
  // If the condition throws, this and all later branches of the block are skipped.
  block.hasTakenBranch = conditionals.isSkipping = true;
  block.hasTakenBranch = condition(operands);
  conditionals.isSkipping = !block.hasTakenBranch;
}

function defineIf(condition: Condition): Directive<ConditionalContext> {
  return {
    conditionalRole: "open",
    execute(context) {
      const { conditionals, input } = context;
      const block = { location: input.getLocation(), hasTakenBranch: false, hasElse: false };
      if (conditionals.blocks.push(block) > LIMITS.nesting) input.chargeBudget(ExpansionCost.retainedObject);
      evaluateBranch(context, block, condition);
    },
  };
}

function getInnermostBlock({ conditionals, input, reporter }: ConditionalContext): ConditionalBlock {
  return conditionals.blocks.at(-1) ?? reporter.fail(`${input.statement.name} has no .if`);
}

/** Defines `.elseif` with a `condition`, and `.else` without one. */
function defineElse(condition?: Condition): Directive<ConditionalContext> {
  return {
    conditionalRole: "else",
    execute(context) {
      const block = getInnermostBlock(context);
      if (block.hasElse) context.reporter.fail("this conditional already has an .else");
      block.hasElse = !condition;
      if (!block.hasTakenBranch) return evaluateBranch(context, block, condition ?? (() => true));
      context.conditionals.isSkipping = true;
      if (condition) context.operands.readRest();
    },
  };
}

/** A variable that depends on an undefined symbol is undefined, unless its value is a subtraction, as in LLVM. */
const isSymbolDefined: Condition = (operands) => {
  const { isDefined, value } = operands.readIdentifier().symbol;
  if (!isDefined) return false;
  if (value === undefined || (value instanceof Operation && value.operator === SUBTRACT)) return true;
  return !(tryResolveValue(value) instanceof AsmSymbol);
};

/** Compares the source text before the first comma outside a string with the text after it. */
const areOperandsEqual: Condition = (operands) => {
  const start = operands.skipSpaces();
  while (!operands.isAtEnd() && operands.peek() !== COMMA) {
    if (operands.peek() === QUOTE) operands.readQuotedText();
    else operands.position++;
  }
  const firstText = operands.text.slice(start, operands.position).trimEnd();
  operands.expect(COMMA);
  return firstText === operands.readRest();
};

const areStringsEqual: Condition = (operands) => {
  const firstString = operands.readRawString();
  operands.expect(COMMA);
  return firstString === operands.readRawString();
};

const isNonZero: Condition = (operands) => operands.readAbsolute() !== 0;

export const CONDITIONAL_DIRECTIVES: DirectiveTable<ConditionalContext> = {
  ".if .ifne": defineIf(isNonZero),
  ".ifeq": defineIf((operands) => operands.readAbsolute() === 0),
  ".ifge": defineIf((operands) => operands.readAbsolute() >= 0),
  ".ifgt": defineIf((operands) => operands.readAbsolute() > 0),
  ".ifle": defineIf((operands) => operands.readAbsolute() <= 0),
  ".iflt": defineIf((operands) => operands.readAbsolute() < 0),
  ".ifb": defineIf((operands) => operands.readRest() === ""),
  ".ifnb": defineIf((operands) => operands.readRest() !== ""),
  ".ifc": defineIf(areOperandsEqual),
  ".ifnc": defineIf((operands) => !areOperandsEqual(operands)),
  ".ifeqs": defineIf(areStringsEqual),
  ".ifnes": defineIf((operands) => !areStringsEqual(operands)),
  ".ifdef": defineIf(isSymbolDefined),
  ".ifndef .ifnotdef": defineIf((operands) => !isSymbolDefined(operands)),
  ".elseif": defineElse(isNonZero),
  ".else": defineElse(),
  ".endif": {
    conditionalRole: "close",
    execute(context) {
      getInnermostBlock(context);
      context.conditionals.blocks.pop();
      context.conditionals.isSkipping = false;
    },
  },
};
