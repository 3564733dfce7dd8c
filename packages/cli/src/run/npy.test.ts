import { concatBytes, encodeUtf8, HsacoError } from "@hsaco/core";
import { expect, test } from "vitest";
import { encodeNpy, parseNpy } from "./npy.ts";

/** A version 1.0 file, as NumPy's description of the format lays it out. */
function createFile(fields: string, data: string): Uint8Array {
  return concatBytes([
    Uint8Array.fromHex("934e554d505901007600"),
    encodeUtf8(`${fields.padEnd(117)}\n`),
    Uint8Array.fromHex(data),
  ]);
}

test.each([
  ["'<f4', 'fortran_order': False, 'shape': (2,)", "0000803f00000040", { type: "f32", shape: [2] }],
  ["'|u1', 'fortran_order': False, 'shape': (2, 3)", "010203040506", { type: "u8", shape: [2, 3] }],
  ["'<i8', 'fortran_order': False, 'shape': ()", "0100000000000000", { type: "i64", shape: [] }],
])("reads and writes %s", (fields, data, expected) => {
  const file = createFile(`{'descr': ${fields}, }`, data);
  expect(parseNpy(file, "a.npy")).toEqual({ ...expected, bytes: Uint8Array.fromHex(data) });
  expect(encodeNpy(parseNpy(file, "a.npy"))).toEqual(file);
});

test("converts Fortran order to the order of ndarray.tobytes", () => {
  // numpy.asfortranarray(numpy.arange(12, dtype="u1").reshape(2, 3, 2))
  const file = createFile("{'descr': '|u1', 'fortran_order': True, 'shape': (2, 3, 2), }", "00060208040a01070309050b");
  expect(parseNpy(file, "a.npy").bytes.toHex()).toBe("000102030405060708090a0b");
});

test("converts big-endian elements", () => {
  const file = createFile("{'descr': '>u2', 'fortran_order': False, 'shape': (2,), }", "01020304");
  expect(parseNpy(file, "a.npy").bytes.toHex()).toBe("02010403");
});

test.each([
  ["{'descr': '<c8', 'fortran_order': False, 'shape': (0,), }", 'the dtype "<c8"'],
  ["{'descr': [('a', '<f4')], 'fortran_order': False, 'shape': (0,), }", 'no supported "descr"'],
  ["{'descr': '<f4', 'fortran_order': False, 'shape': (99999999999999,), }", "but the file has 0"],
])("rejects %s", (fields, message) => {
  expect(() => parseNpy(createFile(fields, ""), "a.npy")).toThrow(message);
});

test("rejects every truncation", () => {
  const file = createFile("{'descr': '<u2', 'fortran_order': False, 'shape': (1,), }", "0102");
  for (let length = 0; length < file.length; length++)
    expect(() => parseNpy(file.subarray(0, length), "a.npy")).toThrow(HsacoError);
});
