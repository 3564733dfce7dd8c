import { formatHex, setField, signExtend } from "../../forms/bits.ts";
import { CONSTANT_TYPES, INLINE_FLOAT_TEXTS, MIN_INLINE_INTEGER } from "../../forms/constant-types.ts";
import type { ItemHandler } from "../../forms/encoding.ts";
import { CLOSE_PARENTHESIS, COMMA, OPEN_PARENTHESIS } from "../../lexical/index.ts";
import { formatDecimalOrHex } from "../../printer/format-operand.ts";
import {
  addImmediateOperand,
  createImmediateSummary,
  expectIntegerExpression,
  type ImmediateSyntax,
} from "../../syntax/immediate-operand.ts";

/** The syntax of a 16-bit integer, by the first argument of its item. */
const INTEGER_STYLES: Readonly<Record<string, ImmediateSyntax>> = {
  hex: { format: formatHex },
  mixed: { format: formatDecimalOrHex },
  signedMixed: {
    format: (bits) => formatDecimalOrHex(signExtend(bits, 16)),
    decode(bits, builder) {
      // LLVM prints these values sign-extended to 32 bits, and does not accept that text.
      if (signExtend(bits, 16) < MIN_INLINE_INTEGER) builder.markLossy();
    },
  },
  optional: { format: String, isOptional: true },
};

/** Adds the `simm16` operand of `integer(STYLE)` or `integer(STYLE,signed)`. */
export const addIntegerOperand: ItemHandler = (form, [style, signedness]) =>
  addImmediateOperand(form, "simm16", { ...INTEGER_STYLES[style!]!, acceptsNegative: signedness === "signed" });

const findInlineFloatText = (word: number): string | undefined =>
  INLINE_FLOAT_TEXTS[CONSTANT_TYPES["b32"]!.inlineFloatBits.indexOf(word)];

/** Adds the 32-bit integer that follows `s_setreg_imm32_b32`. LLVM prints some values as floats, but parses none. */
export const addInteger32Operand: ItemHandler = (form) => {
  const summary = createImmediateSummary("constant");
  const formatWord = (word: number): string => findInlineFloatText(word) ?? formatDecimalOrHex(word);
  form.operands.push({
    summaries: [summary],
    parse(statement) {
      const start = statement.position;
      return (
        expectIntegerExpression(form, statement) &&
        statement.parseInteger("the operand", -(2 ** 31), 2 ** 32 - 1) &&
        statement.setLiteral(1, statement.value, 0, start)
      );
    },
    decode: (builder) => [builder.addLiteral(summary, formatWord, (word) => findInlineFloatText(word) === undefined)],
  });
};

/** Adds a branch target: a label, or the distance in words from the next instruction. */
export const addBranchOperand: ItemHandler = (form) => {
  const field = form.claimOperandField("simm16");
  const summary = createImmediateSummary("simm16", "branchTarget");
  form.operands.push({
    summaries: [summary],
    parse(statement) {
      const textOffset = statement.position;
      if (!expectIntegerExpression(form, statement) || !statement.parseExpression()) return false;
      const { value } = statement;
      if (value < -0x8000 || value > 0xffff) return statement.fail("a branch offset must fit in 16 bits", textOffset);
      if (Number.isNaN(value))
        statement.fixup = { kind: "branch", byteOffset: 0, expression: statement.unresolved, textOffset };
      else setField(statement.words, field, value);
      return true;
    },
    decode: (builder) => [builder.addBranchTarget(summary, field)],
  });
};

/** The operands that VGPR indexing can apply to, in the order of their bits. */
const GPR_INDEX_MODES = ["SRC0", "SRC1", "SRC2", "DST"];

const GPR_INDEX_SYNTAX: ImmediateSyntax = {
  parseSymbolic(statement) {
    if (!statement.consumeKeywordWith("gpr_idx", OPEN_PARENTHESIS)) return undefined;
    let bits = 0;
    while (!statement.consume(CLOSE_PARENTHESIS)) {
      if (bits !== 0 && !statement.expect(COMMA)) return false;
      const modeIndex = GPR_INDEX_MODES.findIndex(
        (mode, index) => !(bits & (1 << index)) && statement.consumeKeyword(mode),
      );
      if (modeIndex < 0) return statement.fail(`expected ${GPR_INDEX_MODES.join(", ")}, each at most once`);
      bits |= 1 << modeIndex;
    }
    statement.value = bits;
    return true;
  },
  format: (bits) => `gpr_idx(${GPR_INDEX_MODES.filter((_, index) => bits & (1 << index)).join(",")})`,
};

/** Adds an operand such as `gpr_idx(SRC0,DST)`. The argument names its field. */
export const addGprIndexOperand: ItemHandler = (form, [fieldName]) =>
  addImmediateOperand(form, fieldName!, GPR_INDEX_SYNTAX, GPR_INDEX_MODES.length);
