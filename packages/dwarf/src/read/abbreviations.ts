import { LIMITS } from "@hsaco/core";
import { Form } from "../constants.ts";
import type { Cursor } from "./cursor.ts";
import type { DebugSections } from "./debug-sections.ts";
import type { FormValue } from "./forms.ts";

interface AttributeSpecification {
  readonly attribute: number;
  readonly form: number;
  /** The value of a `DW_FORM_implicit_const`, which entries do not store. */
  readonly implicitValue?: FormValue;
}

export interface Abbreviation {
  readonly tag: number;
  readonly hasChildren: boolean;
  readonly attributes: readonly AttributeSpecification[];
}

export type AbbreviationTable = ReadonlyMap<number, Abbreviation>;

function readSpecifications(cursor: Cursor): AttributeSpecification[] {
  const specifications: AttributeSpecification[] = [];
  while (specifications.length <= LIMITS.debugAttributes) {
    const [attribute, form] = [cursor.readUleb(), cursor.readUleb()];
    if (attribute === 0 && form === 0) return specifications;
    const implicitValue = form === Form.implicitConst ? { form, value: cursor.readSleb() } : undefined;
    specifications.push({ attribute, form, implicitValue });
  }
  return cursor.fail(`an abbreviation is limited to ${LIMITS.debugAttributes} attributes`);
}

/** Reads the table at `offset` of `.debug_abbrev`. */
export function readAbbreviations(sections: DebugSections, offset: number): AbbreviationTable {
  const cursor = sections.createCursor(".debug_abbrev", offset);
  const table = new Map<number, Abbreviation>();
  for (let code = cursor.readUleb(); code !== 0; code = cursor.remainingSize > 0 ? cursor.readUleb() : 0) {
    const abbreviation = {
      tag: cursor.readUleb(),
      hasChildren: cursor.readByte() !== 0,
      attributes: readSpecifications(cursor),
    };
    sections.countRecords(1 + abbreviation.attributes.length);
    table.set(code, abbreviation);
  }
  return table;
}
