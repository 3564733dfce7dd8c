import { formatUnknownName } from "@hsaco/core";
import type { Statement } from "../../encoder/statement.ts";
import { getField, setField } from "../../forms/bits.ts";
import type { Catalog } from "../../forms/catalog.ts";
import { findName, type NamedValues } from "../../forms/collections.ts";
import type { ItemHandler } from "../../forms/encoding.ts";
import { CLOSE_BRACKET, COLON, COMMA, OPEN_BRACKET } from "../../lexical/index.ts";

/** 8-bit normalized data. It has this value both as a unified format and as a pair of formats. */
const DEFAULT_FORMAT = 1;
const NUMBER_FORMAT_SHIFT = 4;
const MAX_VALUES = { format: 127, dfmt: 15, nfmt: 7 } as const;

/** The format names of a target. From gfx10 on, one unified format replaces the pair of a data and a number format. */
export class FormatNames {
  readonly #dataFormats: NamedValues;
  readonly #numberFormats: NamedValues;
  readonly #unifiedFormats: NamedValues;

  constructor(catalog: Catalog) {
    this.#dataFormats = catalog.getNamedValues("data-formats");
    this.#numberFormats = catalog.getNamedValues("number-formats");
    this.#unifiedFormats = catalog.getNamedValues("unified-formats");
  }

  get isUnified(): boolean {
    return this.#unifiedFormats.size > 0;
  }

  /** Parses the names between the brackets of `format:[...]` into `statement.value`. */
  parse(statement: Statement): boolean {
    const start = statement.position;
    const unifiedFormat = statement.consumeNamedValue(this.#unifiedFormats);
    if (unifiedFormat !== undefined) {
      statement.value = unifiedFormat;
      return true;
    }
    let dataName: string | undefined;
    let numberName: string | undefined;
    do {
      const nameOffset = statement.position;
      const name = statement.consumeIdentifier();
      if (dataName === undefined && this.#dataFormats.has(name)) dataName = name;
      else if (numberName === undefined && this.#numberFormats.has(name)) numberName = name;
      else return statement.fail(this.#describeUnexpectedName(name), nameOffset);
    } while (statement.consume(COMMA));
    const format = this.#combine(dataName ?? "BUF_DATA_FORMAT_8", numberName ?? "BUF_NUM_FORMAT_UNORM");
    statement.value = format ?? 0;
    return format !== undefined || statement.fail("this processor has no such combination of formats", start);
  }

  format(format: number): string {
    if (this.isUnified) {
      const name = findName(this.#unifiedFormats, format);
      return name ? `[${name}]` : String(format);
    }
    const [dataFormat, numberFormat] = [format & MAX_VALUES.dfmt, format >> NUMBER_FORMAT_SHIFT];
    const names = [
      dataFormat !== DEFAULT_FORMAT && findName(this.#dataFormats, dataFormat),
      numberFormat !== 0 && findName(this.#numberFormats, numberFormat),
    ];
    return `[${names.filter(Boolean).join()}]`;
  }

  /** Returns the name of `format` in the unified style and without its prefix, such as `8_8_UNORM`. */
  findShortName(format: number): string | undefined {
    const names = this.isUnified
      ? [findName(this.#unifiedFormats, format)]
      : [
          findName(this.#dataFormats, format & MAX_VALUES.dfmt),
          findName(this.#numberFormats, format >> NUMBER_FORMAT_SHIFT),
        ];
    return names.includes(undefined) ? undefined : names.join("_").replace(/BUF_(FMT|DATA_FORMAT|NUM_FORMAT)_/g, "");
  }

  #describeUnexpectedName(name: string): string {
    if (this.#dataFormats.has(name)) return "the data format is specified twice";
    if (this.#numberFormats.has(name)) return "the number format is specified twice";
    return formatUnknownName("format", name, [
      ...this.#unifiedFormats.keys(),
      ...this.#dataFormats.keys(),
      ...this.#numberFormats.keys(),
    ]);
  }

  #combine(dataName: string, numberName: string): number | undefined {
    if (!this.isUnified)
      return this.#dataFormats.get(dataName)! | (this.#numberFormats.get(numberName)! << NUMBER_FORMAT_SHIFT);
    const unifiedName = dataName.replace("DATA_FORMAT", "FMT") + numberName.replace("BUF_NUM_FORMAT", "");
    return this.#unifiedFormats.get(unifiedName.replace("INVALID_UNORM", "INVALID"));
  }
}

const parseNumericFormat = (statement: Statement): boolean =>
  statement.parseInteger("the format", 0, MAX_VALUES.format);

/** Parses `dfmt:4, nfmt:7`, in either order, into `statement.value`. Returns `undefined` if neither is present. */
function parseFormatPair(statement: Statement): boolean | undefined {
  const values = new Map<string, number>();
  let end = statement.position;
  for (;;) {
    const name = (["dfmt", "nfmt"] as const).find(
      (key) => !values.has(key) && statement.consumeKeywordWith(key, COLON),
    );
    if (!name) break;
    if (!statement.parseInteger(name, 0, MAX_VALUES[name])) return false;
    values.set(name, statement.value);
    end = statement.position;
    statement.consume(COMMA);
  }
  // The comma after the last value is the operand separator, which the caller consumes.
  statement.moveTo(end);
  statement.value = (values.get("dfmt") ?? DEFAULT_FORMAT) | ((values.get("nfmt") ?? 0) << NUMBER_FORMAT_SHIFT);
  return values.size > 0 || undefined;
}

/** Adds the format of a typed buffer instruction: a modifier, or in the legacy syntax numbers before the last operand. */
export const addBufferFormat: ItemHandler = (form) => {
  const field = form.claimField("format", DEFAULT_FORMAT);
  const formatNames = new FormatNames(form.catalog);
  const parseLegacyFormat = (statement: Statement): boolean | undefined => {
    if (!formatNames.isUnified) return parseFormatPair(statement);
    return statement.consumeKeywordWith("format", COLON) ? parseNumericFormat(statement) : undefined;
  };
  form.operands.splice(-1, 0, {
    summaries: [],
    parse(statement) {
      const isParsed = parseLegacyFormat(statement);
      statement.hasLegacyFormat = isParsed === true;
      if (isParsed) setField(statement.words, field, statement.value);
      return isParsed ?? true;
    },
    decode: () => [],
  });
  form.modifiers.push({
    names: ["format"],
    parse(statement) {
      if (statement.hasLegacyFormat) return statement.fail("the format is specified twice");
      if (!statement.expect(COLON)) return false;
      const isParsed = statement.consume(OPEN_BRACKET)
        ? formatNames.parse(statement) && statement.expect(CLOSE_BRACKET)
        : parseNumericFormat(statement);
      if (isParsed) setField(statement.words, field, statement.value);
      return isParsed;
    },
    decode: ({ words, modifiers }) => void (modifiers["format"] = getField(words, field)),
    format: ({ format }) => (format === DEFAULT_FORMAT ? "" : ` format:${formatNames.format(format!)}`),
  });
};
