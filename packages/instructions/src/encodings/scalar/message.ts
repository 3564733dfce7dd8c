import type { Statement } from "../../encoder/statement.ts";
import { findName } from "../../forms/collections.ts";
import type { ItemHandler } from "../../forms/encoding.ts";
import { CLOSE_PARENTHESIS, COMMA, OPEN_PARENTHESIS } from "../../lexical/index.ts";
import { addImmediateOperand } from "../../syntax/immediate-operand.ts";
import { parseNamedInteger } from "./named-integer.ts";

/** The ID of `MSG_SYSMSG`, whose operations differ from those of all other messages. */
export const SYSTEM_MESSAGE_ID = 15;

const OPERATION_SHIFT = 4;
const MAX_OPERATION = 7;
const STREAM_SHIFT = 8;
const MAX_STREAM = 3;

/**
 * Adds the operand `sendmsg(MESSAGE[, OPERATION[, STREAM]])`. The argument names its field. A numeric message accepts
 * any operation and stream. A named one accepts only the combinations in the table's `sendmsg` list, whose names are the
 * printed argument lists.
 */
export const addMessageOperand: ItemHandler = (form, [fieldName]) => {
  const { catalog } = form;
  const [, fieldWidth] = form.getField(fieldName!);
  const messageIds = catalog.getNamedValues("messages");
  const validCombinations = catalog.getNamedValues("sendmsg");
  const maxId = catalog.getNamedValues("features").get("largestMessage")!;
  const hasOperations = maxId < 1 << OPERATION_SHIFT;
  const usedMask = maxId | (hasOperations ? (MAX_OPERATION << OPERATION_SHIFT) | (MAX_STREAM << STREAM_SHIFT) : 0);

  const parseMacroArguments = (statement: Statement): boolean => {
    const start = statement.position;
    const messageName = statement.peekIdentifier();
    if (!parseNamedInteger(statement, "message", messageIds, /^MSG_/, maxId)) return false;
    let bits = statement.value;
    let argumentCount = 1;
    if (statement.consume(COMMA)) {
      argumentCount++;
      const operations = catalog.getNamedValues(bits === SYSTEM_MESSAGE_ID ? "system-operations" : "operations");
      if (!parseNamedInteger(statement, "operation", operations, /^(GS|SYSMSG)_OP_/, MAX_OPERATION)) return false;
      bits |= statement.value << OPERATION_SHIFT;
      if (statement.consume(COMMA)) {
        argumentCount++;
        if (!statement.parseInteger("the stream", 0, MAX_STREAM)) return false;
        bits |= statement.value << STREAM_SHIFT;
      }
    }
    if (!statement.expect(CLOSE_PARENTHESIS)) return false;
    if (messageIds.has(messageName)) {
      const printedCount = findName(validCombinations, bits)?.split(",").length ?? 0;
      const omitsStream = argumentCount === 2 && printedCount === 3;
      if (argumentCount !== printedCount && !omitsStream)
        return statement.fail(`the operation or stream is not valid for ${messageName}`, start);
    }
    statement.value = bits;
    return bits < 2 ** fieldWidth || statement.fail(`this message does not fit in ${fieldWidth} bits`, start);
  };

  addImmediateOperand(form, fieldName!, {
    parseSymbolic: (statement) =>
      statement.consumeKeywordWith("sendmsg", OPEN_PARENTHESIS) ? parseMacroArguments(statement) : undefined,
    decode(bits, builder) {
      if (bits & ~usedMask && findName(validCombinations, bits & usedMask)) builder.markLossy();
    },
    format(bits) {
      const argumentList = findName(validCombinations, bits & usedMask);
      if (argumentList) return `sendmsg(${argumentList.replaceAll(",", ", ")})`;
      if (bits & ~usedMask) return String(bits);
      const operation = hasOperations ? (bits >> OPERATION_SHIFT) & MAX_OPERATION : 0;
      return `sendmsg(${bits & maxId}, ${operation}, ${bits >> STREAM_SHIFT})`;
    },
  });
};
