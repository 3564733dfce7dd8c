import { Form } from "../constants.ts";
import type { Cursor } from "./cursor.ts";

/** The fields of a unit header on which the size of a form depends. */
export interface UnitEncoding {
  readonly version: number;
  readonly addressSize: number;
}

/** An attribute value as it is stored. Its form says whether a number is a constant, an offset or an index. */
export interface FormValue {
  readonly form: number;
  readonly value: number | string | Uint8Array;
}

type FormReader = (cursor: Cursor, encoding: UnitEncoding) => FormValue["value"];

const FORMS_BY_READER: readonly (readonly [FormReader, ...forms: number[]])[] = [
  [() => 1, Form.flagPresent],
  [(cursor) => cursor.readByte(), Form.data1, Form.flag, Form.ref1, Form.strx1, Form.addrx1],
  [(cursor) => cursor.readUnsigned(2), Form.data2, Form.ref2, Form.strx2, Form.addrx2],
  [(cursor) => cursor.readUnsigned(3), Form.strx3, Form.addrx3],
  [(cursor) => cursor.readUnsigned(4), Form.data4, Form.ref4, Form.refSup4, Form.strx4, Form.addrx4],
  [(cursor) => cursor.readUnsigned(8), Form.data8, Form.ref8, Form.refSup8, Form.refSig8],
  [(cursor) => cursor.readUleb(), Form.udata, Form.refUdata, Form.strx, Form.addrx, Form.loclistx, Form.rnglistx],
  [(cursor) => cursor.readSleb(), Form.sdata],
  [(cursor) => cursor.readOffset(), Form.strp, Form.lineStrp, Form.strpSup, Form.secOffset],
  [(cursor, { addressSize }) => cursor.readUnsigned(addressSize), Form.addr],
  [(cursor, unit) => cursor.readUnsigned(unit.version === 2 ? unit.addressSize : cursor.offsetSize), Form.refAddr],
  [(cursor) => cursor.readString(), Form.string],
  [(cursor) => cursor.readBytes(16), Form.data16],
  [(cursor) => cursor.readBytes(cursor.readByte()), Form.block1],
  [(cursor) => cursor.readBytes(cursor.readUnsigned(2)), Form.block2],
  [(cursor) => cursor.readBytes(cursor.readUnsigned(4)), Form.block4],
  [(cursor) => cursor.readBytes(cursor.readUleb()), Form.block, Form.exprloc],
];

const FORM_READERS = new Map(FORMS_BY_READER.flatMap(([reader, ...forms]) => forms.map((form) => [form, reader])));

/** The section into which each form of string points. */
export const STRING_SECTIONS: Readonly<Record<number, string>> = {
  [Form.strp]: ".debug_str",
  [Form.lineStrp]: ".debug_line_str",
};

export function readFormValue(cursor: Cursor, declaredForm: number, encoding: UnitEncoding): FormValue {
  const form = declaredForm === Form.indirect ? cursor.readUleb() : declaredForm;
  const reader = FORM_READERS.get(form) ?? cursor.fail(`unknown attribute form 0x${form.toString(16)}`);
  return { form, value: reader(cursor, encoding) };
}

export function readAddressSize(cursor: Cursor): number {
  const size = cursor.readByte();
  return size === 4 || size === 8 ? size : cursor.fail(`the address size is ${size}; expected 4 or 8`);
}
