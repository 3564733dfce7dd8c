import { parseModifiers, parseOperands } from "../../encoder/parse-form.ts";
import type { Statement } from "../../encoder/statement.ts";
import { getBit, getField, NO_FIELD, setField } from "../../forms/bits.ts";
import type { Encoding, ItemHandler } from "../../forms/encoding.ts";
import type { Constraint, ConstraintContext, DualIssueSyntax, Form } from "../../forms/form.ts";
import { FIRST_VGPR_CODE } from "../../forms/register-table.ts";
import { ValueOperand } from "../../syntax/value-operand.ts";
import { createConstantBusConstraint, hasOverlap, selectSources } from "./constraints.ts";

/** The constraint slots of the two destinations. The slots of an instruction's sources follow its destination's. */
const FIRST_DESTINATION_SLOT = 0;
const SECOND_DESTINATION_SLOT = 8;
const CONSTANT_BUS_LIMIT = 2;
const OPERAND_FIELD_NAMES = ["vdst", "src0", "src1", "src2"];

/** Adds an operand of the second instruction of a pair. */
export const addSecondOperand: ItemHandler = (form, args, name) => {
  const slot = SECOND_DESTINATION_SLOT + form.valueOperands.length;
  form.operands.push(new ValueOperand(form, name, args, name === "constant" ? { slot, field: NO_FIELD } : { slot }));
};

/** Adds the second destination of the 64-bit encoding. Its lowest bit is not stored: it is the inverse of the first's. */
export const addOppositeParityDestination: ItemHandler = (form, args, name) => {
  const [firstParityBit] = form.getField("vdstx");
  const operand = new ValueOperand(form, name, args, { slot: SECOND_DESTINATION_SLOT, shift: 1 });
  form.operands.push({
    summaries: operand.summaries,
    parse: (statement) => operand.parse(statement),
    decode(builder) {
      builder.addDependency(firstParityBit);
      const firstCode = FIRST_VGPR_CODE + 1 - getBit(builder.words, firstParityBit);
      return operand.decodeAs(builder, { ...operand.getLayout(builder), firstCode });
    },
  });
};

/** Returns the operand that each of the three read ports reads. An accumulating instruction reads its destination last. */
function getPortOperands({ valueOperands: [destination, ...sources] }: Form): (ValueOperand | undefined)[] {
  return [sources[0], sources[1], sources[2] ?? (destination!.spec.isRead ? destination : undefined)];
}

/** Returns one bit for each VGPR bank that the operand in `slot` reads. */
function getBankMask({ codes, widths }: ConstraintContext, slot: number, bankCount: number): number {
  return codes[slot]! < FIRST_VGPR_CODE ? 0 : ((1 << widths[slot]!) - 1) << (codes[slot]! % bankCount);
}

/** The move is the only dual-issue instruction with one source. */
const isMove = (form: Form): boolean => form.valueOperands.length === 2;

function createPairConstraint(firstForm: Form, secondForm: Form, features: readonly string[]): Constraint {
  const isLongEncoding = features.includes("long");
  const hasSharedPorts = features.includes("sharedPorts");
  // Both features came with gfx12, but LLVM 22, from which the tables are generated, shares ports only on gfx12.5.
  const hasFreeMoves = features.includes("freeMoves");
  const hasBankConflicts = !(hasFreeMoves && isMove(firstForm) && isMove(secondForm));
  const checkConstantBus = createConstantBusConstraint(
    firstForm.catalog.registers,
    selectSources([...firstForm.valueOperands, ...secondForm.valueOperands]),
    CONSTANT_BUS_LIMIT - Number(firstForm.readsVcc || secondForm.readsVcc),
  );
  const secondPortOperands = getPortOperands(secondForm);
  const ports = getPortOperands(firstForm).flatMap((firstOperand, index) => {
    const secondOperand = secondPortOperands[index];
    if (!firstOperand || !secondOperand || !hasBankConflicts) return [];
    return {
      firstSlot: firstOperand.slot,
      secondSlot: secondOperand.slot,
      bankCount: index === 2 && !isLongEncoding ? 2 : 4,
    };
  });
  return (context) => {
    const { codes, widths } = context;
    if (isLongEncoding && hasOverlap(context, FIRST_DESTINATION_SLOT, SECOND_DESTINATION_SLOT))
      return context.reject("the destinations must not overlap", SECOND_DESTINATION_SLOT);
    if (!isLongEncoding && ((codes[FIRST_DESTINATION_SLOT]! ^ codes[SECOND_DESTINATION_SLOT]!) & 1) === 0)
      return context.reject("one destination must be even and the other odd", SECOND_DESTINATION_SLOT);
    const allowsSharedPort = hasSharedPorts || (hasFreeMoves && context.acceptsSharedDualSources);
    for (const { firstSlot, secondSlot, bankCount } of ports) {
      if (allowsSharedPort && codes[firstSlot] === codes[secondSlot] && widths[firstSlot] === widths[secondSlot])
        continue;
      if (getBankMask(context, firstSlot, bankCount) & getBankMask(context, secondSlot, bankCount)) {
        const message = `this VGPR and the first instruction's are in the same bank (index mod ${bankCount})`;
        return context.reject(message, secondSlot);
      }
    }
    return checkConstantBus(context);
  };
}

/** The part of a VOPD statement from `::` on. */
class SecondInstruction implements DualIssueSyntax {
  readonly operandMask: Uint32Array;
  readonly #firstForm: Form;
  readonly #encoding: Encoding;
  readonly #features: readonly string[];
  readonly #formsByMnemonic = new Map<string, Form>();
  readonly #formsByOpcode = new Map<number, Form | undefined>();
  readonly #constraints = new Map<Form, Constraint>();

  constructor(firstForm: Form, encoding: Encoding, features: readonly string[]) {
    this.#firstForm = firstForm;
    this.#encoding = encoding;
    this.#features = features;
    this.operandMask = new Uint32Array(encoding.wordCount);
    for (const name of OPERAND_FIELD_NAMES)
      if (encoding.fields[name]) setField(this.operandMask, encoding.fields[name], -1);
  }

  findSecondForm(words: Uint32Array): Form | undefined {
    const { name, fields } = this.#encoding;
    return this.#formsByOpcode.getOrInsertComputed(
      getField(words, fields.op),
      (opcode) => this.#firstForm.catalog.findFormsByOpcode(name, opcode)[0],
    );
  }

  getConstraint(secondForm: Form): Constraint {
    return this.#constraints.getOrInsertComputed(secondForm, () =>
      createPairConstraint(this.#firstForm, secondForm, this.#features),
    );
  }

  parse(statement: Statement): boolean {
    if (!statement.startsWith("::")) return statement.fail('expected "::" and a second instruction');
    statement.moveTo(statement.position + "::".length);
    const start = statement.position;
    const form = this.#findFormByMnemonic(statement.consumeIdentifier());
    if (!form) return statement.fail("expected an instruction that can be the second of a pair", start);
    for (let index = 0; index < form.baseWords.length; index++) statement.words[index]! |= form.baseWords[index]!;
    return parseOperands(form, statement) && parseModifiers(form, statement) && this.getConstraint(form)(statement);
  }

  #findFormByMnemonic(mnemonic: string): Form | undefined {
    const form =
      this.#formsByMnemonic.get(mnemonic) ??
      this.#firstForm.catalog.findForms(mnemonic).find(({ encoding }) => encoding === this.#encoding);
    if (form) this.#formsByMnemonic.set(mnemonic, form);
    return form;
  }
}

/**
 * Handles `pair(ENCODING,FEATURE...)`: `::` and a second instruction in that partial encoding. The features are `long`
 * (the 96-bit encoding), `sharedPorts` (both may read the same register) and `freeMoves` (two moves never conflict).
 */
export const addSecondInstruction: ItemHandler = (form, [encodingName, ...features]) => {
  const secondInstruction = new SecondInstruction(form, form.catalog.findEncoding(encodingName!)!, features);
  form.dualIssue = secondInstruction;
  // No keyword starts this part, so the parser always reaches it as an omitted modifier.
  form.modifiers.push({
    names: [],
    parse: () => false,
    handleOmission: (statement) => secondInstruction.parse(statement),
  });
};
