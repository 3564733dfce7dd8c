import { createDiagnostic, type Diagnostic, fail } from "@hsaco/core";
import type { BoundBuffer } from "./bindings.ts";
import { type ArrayValue, type Element, formatElement, viewElements } from "./elements.ts";
import { parseArray } from "./values.ts";

/** An element passes if `|actual - expected| <= atol + rtol * |expected|`, as in `numpy.isclose`. */
export interface Tolerance {
  readonly atol?: number;
  readonly rtol?: number;
}

export interface Expectation {
  readonly buffer: BoundBuffer;
  readonly expected: ArrayValue;
}

const MAX_LISTED_MISMATCHES = 5;

/** A buffer of no known type is read with the type of the expected values. */
const viewActual = ({ buffer, expected }: Expectation): ArrayValue => ({
  ...buffer,
  type: buffer.type ?? expected.type,
});

/** Reads the expected values of `buffer`. Throws unless they correspond to its elements. */
export function parseExpectation(buffer: BoundBuffer, text: string): Expectation {
  const expected = parseArray(text, buffer.type, `the expected value of ${buffer.label}`);
  const [actualCount, expectedCount] = [
    viewElements(viewActual({ buffer, expected })).count,
    viewElements(expected).count,
  ];
  if (actualCount !== expectedCount)
    fail(`${buffer.label} has ${actualCount} elements, but ${expectedCount} are expected`);
  return { buffer, expected };
}

function isClose(actual: Element, expected: Element, { atol = 0, rtol = 0 }: Tolerance): boolean {
  if (Number.isNaN(actual) || Number.isNaN(expected)) return Object.is(actual, expected);
  if (actual === expected) return true;
  const areIntegers = [actual, expected].every((value) => typeof value === "bigint" || Number.isInteger(value));
  const difference = areIntegers ? Number(BigInt(actual) - BigInt(expected)) : Number(actual) - Number(expected);
  return Number.isFinite(difference) && Math.abs(difference) <= atol + rtol * Math.abs(Number(expected));
}

/** Returns an error that lists the first mismatches, if there are any. */
export function findMismatches(expectation: Expectation, tolerance: Tolerance): Diagnostic | undefined {
  const { buffer, expected } = expectation;
  const actual = viewActual(expectation);
  const [actualElements, expectedElements] = [viewElements(actual), viewElements(expected)];
  const notes: Diagnostic[] = [];
  let mismatchCount = 0;
  for (let index = 0; index < actualElements.count; index++) {
    const [actualValue, expectedValue] = [actualElements.get(index), expectedElements.get(index)];
    if (isClose(actualValue, expectedValue, tolerance) || ++mismatchCount > MAX_LISTED_MISMATCHES) continue;
    const values = `${formatElement(actualValue, actual.type)}, but ${formatElement(expectedValue, expected.type)} is expected`;
    notes.push(createDiagnostic("note", `${buffer.name}[${index}] is ${values}`));
  }
  if (mismatchCount === 0) return undefined;
  const message = `${buffer.label}: ${mismatchCount} of ${actualElements.count} elements differ from the expected values`;
  return { ...createDiagnostic("error", message), notes };
}
