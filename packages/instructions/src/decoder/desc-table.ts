import { describeDualIssue, describeInstruction } from "../desc/describe.ts";
import { FormVariant, type InstructionDesc, type Modifiers, type OperandDesc } from "../desc/index.ts";
import type { Form } from "../forms/form.ts";
import { DWORD_SELECTION_INDEX } from "./value-decoder.ts";

const UNUSED_PRESERVE = 2;
const ALL_ROWS_OR_BANKS = 0xf;

/** Returns the `FormVariant` bits that `modifiers` select. */
function computeVariant(modifiers: Modifiers): number {
  const { glc, sc0, th = 0, gds, lds, tfe, lwe, dst_sel, dst_unused, row_mask, bank_mask, bound_ctrl } = modifiers;
  let variant = 0;
  if (glc || sc0 || th & 1) variant |= FormVariant.returnsValue;
  if (gds) variant |= FormVariant.gds;
  if (lds) variant |= FormVariant.lds;
  if (modifiers["row_en"]) variant |= FormVariant.exportsRow;
  if (modifiers["d16"]) variant |= FormVariant.d16;
  if (tfe || lwe) variant |= FormVariant.textureFail;
  if (dst_unused === UNUSED_PRESERVE && dst_sel !== DWORD_SELECTION_INDEX)
    variant |= FormVariant.preservesUnselectedBits;
  if (row_mask === ALL_ROWS_OR_BANKS && bank_mask === ALL_ROWS_OR_BANKS && bound_ctrl)
    variant |= FormVariant.writesAllLanes;
  return variant;
}

/** The instruction descriptions of one target. Each is created once, so that its identity can serve as a key. */
export class DescTable {
  readonly #operandPool = new Map<string, OperandDesc>();
  readonly #descsByForm = new Map<Form, Map<number, InstructionDesc>>();
  readonly #pairDescs = new Map<InstructionDesc, Map<InstructionDesc, InstructionDesc>>();

  getDesc(form: Form, modifiers: Modifiers): InstructionDesc {
    const descsByVariant = this.#descsByForm.getOrInsertComputed(form, () => new Map());
    return descsByVariant.getOrInsertComputed(computeVariant(modifiers), (variant) => {
      const { catalog, mnemonic, encoding, operandSummaries: operands } = form;
      const { processor, wavefrontSize } = catalog;
      const summary = { processor, wavefrontSize, mnemonic, encoding: encoding.name, operands, variant };
      return describeInstruction(summary, this.#operandPool);
    });
  }

  getPairDesc(firstDesc: InstructionDesc, secondDesc: InstructionDesc): InstructionDesc {
    const descsBySecond = this.#pairDescs.getOrInsertComputed(firstDesc, () => new Map());
    return descsBySecond.getOrInsertComputed(secondDesc, () => describeDualIssue(firstDesc, secondDesc));
  }
}
