import { WORD_SIZE } from "@hsaco/core";
import type { OperandDesc } from "../desc/index.ts";
import { signExtend } from "../forms/bits.ts";
import { createFilledArray } from "../forms/collections.ts";
import { formatBranchTarget } from "../printer/format-operand.ts";
import { DecodedOperand, type OperandDecoder } from "./operand.ts";

const BRANCH_FIELD_WIDTH = 16;
/** Only short forward branches are cached. Caching every offset of every branch form would retain megabytes. */
const CACHED_OFFSET_COUNT = 512;

/** Decodes a field that holds the signed distance to a branch target, in words. */
export class BranchDecoder implements OperandDecoder {
  readonly cache = createFilledArray<DecodedOperand | undefined>(CACHED_OFFSET_COUNT, undefined);
  readonly #desc: OperandDesc;

  constructor(desc: OperandDesc) {
    this.#desc = desc;
  }

  decodeOperand(fieldValue: number): DecodedOperand {
    const displacement = WORD_SIZE * signExtend(fieldValue, BRANCH_FIELD_WIDTH);
    const operand = new DecodedOperand({
      kind: "branchTarget",
      desc: this.#desc,
      formatter: formatBranchTarget,
      displacement,
    });
    if (fieldValue < CACHED_OFFSET_COUNT) this.cache[fieldValue] = operand;
    return operand;
  }
}
