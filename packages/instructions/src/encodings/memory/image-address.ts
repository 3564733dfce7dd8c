import type { PlanBuilder, SyntaxToken } from "../../decoder/plan-builder.ts";
import { DWORD_SELECTION_INDEX, ValueFlag } from "../../decoder/value-decoder.ts";
import type { OperandSummary } from "../../desc/index.ts";
import { parseRegister, RegisterHalf } from "../../encoder/parse-register.ts";
import type { Statement } from "../../encoder/statement.ts";
import { getField, setField, type Field } from "../../forms/bits.ts";
import type { ItemHandler } from "../../forms/encoding.ts";
import type { Form, OperandSyntax } from "../../forms/form.ts";
import { FIRST_VGPR_CODE, VGPR_CLASS } from "../../forms/register-table.ts";
import { CLOSE_BRACKET, COMMA, OPEN_BRACKET } from "../../lexical/index.ts";
import { DIMENSIONS, parseNumberListArgument } from "./image.ts";

/** The first bit of the third word, which holds the further elements of an address list. */
const THIRD_WORD_BIT = 64;

/** gfx12 stores four elements in the third word, and a fifth at the end of the second. */
const FIFTH_ELEMENT_FIELD: Field = [56, 8];

const MAX_LIST_LENGTH = 13;

/** Returns the width of the range that holds `size` address registers. No range has 13 to 15 registers. */
const getRangeWidth = (size: number): number => (size > 12 ? 16 : size);

/** A range of 8 registers is also accepted for an address of 5 to 7. */
const isPaddedRange = (size: number, width: number): boolean => width === 8 && size >= 5 && size <= 7;

/** The first element of a list is stored in the instruction itself, and each extra word holds four more. */
const countExtraWords = (listLength: number): number => (listLength + 2) >> 2;

/**
 * The address of an image instruction: one range of VGPRs, or a non-sequential address (NSA) list. The arguments are:
 *
 * - `ranges=1:2:3`: the valid widths of a range; `even`: a range starts at an even index;
 * - `sizes=` and `sizes16=`: the register count for each `dim`, without and with `a16`, or 0 if that `dim` is invalid;
 * - `lists=2:3`: the valid register counts of a list;
 * - `entries=5`: the maximum length of a list, whose last element then holds all remaining registers;
 * - `parts=1:1:3`: the widths of a list's elements, if they are fixed.
 */
class ImageAddress implements OperandSyntax {
  readonly summaries: readonly [OperandSummary] = [
    { name: "vaddr", kind: "value", registerCount: 0, isWritten: false, isRead: true, isHalf: false },
  ];
  readonly #form: Form;
  readonly #rangeWidths: readonly number[];
  /** The arguments `sizes` and `sizes16`, indexed by the `a16` flag. */
  readonly #sizesByDimension: readonly (readonly number[])[];
  readonly #listSizes: readonly number[];
  readonly #fixedElementWidths: readonly number[];
  readonly #maxListLength: number;
  readonly #requiresEvenIndex: boolean;
  /** The number of words that a list appends. Encodings without this field have a fixed length. */
  readonly #nsaField: Field | undefined;
  readonly #elementFields: readonly Field[];

  constructor(form: Form, args: readonly string[]) {
    this.#form = form;
    this.#rangeWidths = parseNumberListArgument(args, "ranges");
    this.#sizesByDimension = [parseNumberListArgument(args, "sizes"), parseNumberListArgument(args, "sizes16")];
    this.#listSizes = parseNumberListArgument(args, "lists");
    this.#fixedElementWidths = parseNumberListArgument(args, "parts");
    this.#maxListLength =
      parseNumberListArgument(args, "entries")[0] ??
      (this.#fixedElementWidths.length || Math.max(1, ...this.#listSizes));
    this.#requiresEvenIndex = args.includes("even");
    this.#nsaField = form.encoding.fields["nsa"] && form.claimField("nsa");
    this.#elementFields = Array.from({ length: this.#maxListLength }, (_, index): Field => {
      if (index === 0) return form.claimOperandField("vaddr");
      if (this.#nsaField) return [THIRD_WORD_BIT + 8 * (index - 1), 8];
      return form.claimOperandField(index < 4 ? [THIRD_WORD_BIT + 8 * index, 8] : FIFTH_ELEMENT_FIELD);
    });
  }

  parse(statement: Statement): boolean {
    const widths = statement.imageAddressWidths;
    widths.length = 0;
    statement.imageAddressOffset = statement.position;
    const acceptsLists = this.#sizesByDimension[0]!.length > 0 || this.#fixedElementWidths.length > 0;
    if (!acceptsLists || !statement.consume(OPEN_BRACKET)) return this.#parseElement(statement);
    do {
      if (widths.length === MAX_LIST_LENGTH)
        return statement.fail(`an address list has at most ${MAX_LIST_LENGTH} elements`);
      if (!this.#parseElement(statement)) return false;
    } while (statement.consume(COMMA));
    if (this.#nsaField && widths.length <= this.#maxListLength) {
      setField(statement.words, this.#nsaField, countExtraWords(widths.length));
      statement.wordCount += countExtraWords(widths.length);
    }
    return statement.expect(CLOSE_BRACKET);
  }

  /** Checks the parsed address against the register count that `dim` and `a16` require. */
  validate(statement: Statement): boolean {
    const widths = statement.imageAddressWidths;
    const { mnemonic, encoding } = this.#form;
    const size = this.#getSize(statement.words);
    if (size === 0) return statement.reject(`${mnemonic} does not take this dim`);
    const listWidths = this.#findListWidths(size);
    if (widths.length === 1 ? this.#acceptsRange(widths[0]!, size) : this.#acceptsList(widths, listWidths)) return true;
    const rangeWidths = this.#rangeWidths.filter((width) => this.#acceptsRange(width, size));
    const alternatives = [
      rangeWidths.length > 0 && `a range of ${rangeWidths.join(" or ")}`,
      listWidths && `a list of [${listWidths.join(", ")}]`,
    ].filter(Boolean);
    const dimField = encoding.fields["dim"];
    const condition = size && dimField ? ` for dim:${DIMENSIONS[getField(statement.words, dimField)]}` : "";
    const message =
      alternatives.length > 0 ? `the address must be ${alternatives.join(" or ")} VGPRs` : `${mnemonic} has no address`;
    return statement.rejectAtOffset(message + condition, statement.imageAddressOffset);
  }

  decode(builder: PlanBuilder): readonly SyntaxToken[] | undefined {
    const size = this.#getSize(builder.words);
    const extraWordCount = this.#nsaField ? getField(builder.words, this.#nsaField) : 0;
    const isList = this.#nsaField ? extraWordCount > 0 : size !== 1 && this.#maxListLength > 1;
    if (!isList) {
      const width = size === undefined ? this.#rangeWidths[0] : getRangeWidth(size);
      if (!width) return undefined;
      if (!this.#acceptsRange(width, size)) builder.markInvalid();
      return [this.#decodeElement(builder, 0, width)];
    }
    const widths = this.#findListWidths(size);
    if (!widths || (this.#nsaField && extraWordCount < countExtraWords(widths.length))) return undefined;
    if (extraWordCount > countExtraWords(widths.length)) builder.markLossy();
    builder.wordCount += extraWordCount;
    return [
      ...widths.flatMap((width, index) => [index === 0 ? "[" : ", ", this.#decodeElement(builder, index, width)]),
      "]",
    ];
  }

  #decodeElement(builder: PlanBuilder, index: number, width: number): SyntaxToken {
    return builder.addValue(this.summaries[0], {
      spec: this.#form.catalog.getOperandSpec("vaddr", ["1", "vgpr"]),
      field: this.#elementFields[index]!,
      firstCode: FIRST_VGPR_CODE,
      shift: 0,
      width,
      flags: this.#requiresEvenIndex && width > 1 ? ValueFlag.requiresEvenIndex : 0,
      selectionIndex: DWORD_SELECTION_INDEX,
    });
  }

  #parseElement(statement: Statement): boolean {
    const start = statement.position;
    const result = parseRegister(statement, this.#form.catalog.registers);
    if (result === "invalid") return false;
    const { registerCode, registerClass, registerWidth, registerHalf, imageAddressWidths } = statement;
    if (result === "absent" || registerClass !== VGPR_CLASS || registerHalf !== RegisterHalf.none)
      return statement.fail("expected VGPRs", start);
    if (this.#requiresEvenIndex && registerCode & 1 && registerWidth > 1)
      return statement.fail("these registers must begin at an even index", start);
    const field = this.#elementFields[imageAddressWidths.length];
    if (field) setField(statement.words, field, registerCode - FIRST_VGPR_CODE);
    imageAddressWidths.push(registerWidth);
    return true;
  }

  /** Returns the number of address registers, or `undefined` if the instruction's bits do not determine it. */
  #getSize(words: Uint32Array): number | undefined {
    const dimField = this.#form.encoding.fields["dim"];
    return dimField && this.#sizesByDimension[this.#form.getFlag(words, "a16")]![getField(words, dimField)];
  }

  #acceptsRange(width: number, size: number | undefined): boolean {
    return (
      this.#rangeWidths.includes(width) &&
      (size === undefined || width === getRangeWidth(size) || isPaddedRange(size, width))
    );
  }

  #acceptsList(widths: readonly number[], expectedWidths: readonly number[] | undefined): boolean {
    if (widths.length !== expectedWidths?.length) return false;
    // If the last possible element needs one register, it may name more.
    const lastIndex = this.#maxListLength - 1;
    const isLastPadded = expectedWidths[lastIndex] === 1 && this.#listSizes.includes(lastIndex + widths[lastIndex]!);
    return expectedWidths.every((width, index) => widths[index] === width || (index === lastIndex && isLastPadded));
  }

  /** Returns the width of each element of the list that holds `size` registers, if the form has such a list. */
  #findListWidths(size: number | undefined): readonly number[] | undefined {
    if (this.#fixedElementWidths.length > 0) return this.#fixedElementWidths;
    if (size === undefined || !this.#listSizes.includes(size)) return undefined;
    const length = Math.min(size, this.#maxListLength);
    return Array.from({ length }, (_, index) => (index < length - 1 ? 1 : size - index));
  }
}

export const addImageAddress: ItemHandler = (form, args) => {
  const address = new ImageAddress(form, args);
  form.operands.push(address);
  form.finalizers.push((statement) => address.validate(statement));
};
