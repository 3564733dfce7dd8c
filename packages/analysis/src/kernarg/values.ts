import { fail, type PlacedArgument, formatUnknownName, createDataView } from "@hsaco/core";
import {
  describeValue,
  type ElementType,
  type ElementName,
  ELEMENT_TYPES,
  createIntegerType,
  type Scalar,
} from "./elements.ts";

/** A scalar, or the elements of a vector. */
type ScalarOrVector = Scalar | readonly Scalar[];

/** A value with a type tag, such as `{ f32: 1.5 }` or `{ i16: [1, 2] }`. */
export type TypedValue = { [Name in ElementName]: Readonly<Record<Name, ScalarOrVector>> }[ElementName];

/** For a `local` pointer: the number of LDS bytes to allocate for it. */
export interface LdsRequest {
  readonly lds: number;
}

/** `null` is the address 0. */
export type KernargValue = ScalarOrVector | TypedValue | LdsRequest | ArrayBufferView | ArrayBuffer | null;

/** The type tag that each typed array implies. The contents of any other view are copied as bytes. */
const TYPED_ARRAYS: Readonly<Record<string, ElementName>> = {
  Int8Array: "i8",
  Int16Array: "i16",
  Uint16Array: "u16",
  Int32Array: "i32",
  Uint32Array: "u32",
  BigInt64Array: "i64",
  BigUint64Array: "u64",
  Float16Array: "f16",
  Float32Array: "f32",
  Float64Array: "f64",
};

const INTEGER_SIZES = [1, 2, 4, 8, 16];

interface VectorType {
  readonly element: ElementType;
  readonly elementCount: number;
}

/** Returns the argument's type, or `undefined` if the metadata does not give one. */
function findDeclaredType({
  valueKind,
  valueType,
  vectorLength,
  typeName,
  size,
}: PlacedArgument): VectorType | undefined {
  if (valueKind !== "by_value")
    return INTEGER_SIZES.includes(size) ? { element: createIntegerType(size, "unsigned"), elementCount: 1 } : undefined;
  if (!valueType || valueType === "struct") return undefined;
  const elementType = ELEMENT_TYPES[valueType];
  const elementCount = vectorLength ?? size / elementType.size;
  if (!Number.isInteger(elementCount) || elementCount < 1 || elementCount * elementType.size > size) return undefined;
  // IR integers are signless; only a source type name determines the signedness.
  return {
    element: elementType.isFloat || typeName ? elementType : createIntegerType(elementType.size, "either"),
    elementCount,
  };
}

function storeElements(slot: Uint8Array, { element, elementCount }: VectorType, value: unknown, label: string): void {
  const elements: readonly unknown[] = Array.isArray(value) ? value : [value];
  if (elements.length !== elementCount)
    fail(`${label} takes ${elementCount === 1 ? "one value" : `${elementCount} values`}, but got ${elements.length}`);
  const view = createDataView(slot);
  for (let index = 0; index < elementCount; index++) {
    element.storeValue(
      view,
      index * element.size,
      elements[index],
      elementCount > 1 ? `element ${index} of ${label}` : label,
    );
  }
}

function storeTyped(
  slot: Uint8Array,
  declaredType: VectorType | undefined,
  name: string,
  value: unknown,
  label: string,
): void {
  if (!Object.hasOwn(ELEMENT_TYPES, name))
    fail(`${label} has an ${formatUnknownName("type", name, Object.keys(ELEMENT_TYPES))}`);
  const element = ELEMENT_TYPES[name as ElementName];
  const declaredElement = declaredType?.element;
  if (
    declaredElement &&
    (declaredElement.isFloat || element.isFloat ? declaredElement !== element : declaredElement.size !== element.size)
  ) {
    fail(`${label} is ${declaredElement.name}, but got ${name}; a Uint8Array is copied whatever the type`);
  }
  const elementCount = Array.isArray(value) ? value.length : 1;
  if (!declaredType && elementCount * element.size !== slot.length)
    fail(`${label} has ${slot.length} bytes, but got ${elementCount * element.size}`);
  storeElements(slot, { element, elementCount: declaredType?.elementCount ?? elementCount }, value, label);
  // The value must be in the range of the declared type as well as that of its tag.
  if (declaredType) storeElements(slot, declaredType, value, label);
}

function storeBytes(slot: Uint8Array, bytes: Uint8Array, label: string): void {
  if (bytes.length !== slot.length) fail(`${label} has ${slot.length} bytes, but got ${bytes.length}`);
  slot.set(bytes);
}

/** Accepts a bigint or a boolean. A `number` is rejected, because it could mean a float or an integer. */
function storeUntyped(slot: Uint8Array, value: unknown, label: string): void {
  const size = slot.length;
  if ((typeof value === "bigint" && INTEGER_SIZES.includes(size)) || (typeof value === "boolean" && size === 1)) {
    return createIntegerType(size, "either").storeValue(createDataView(slot), 0, value, label);
  }
  const candidateTypes = Object.values(ELEMENT_TYPES).filter(
    (element) => element.size === size && typeof value === "number",
  );
  const examples = candidateTypes[0]
    ? candidateTypes.map(({ name }) => `{ ${name}: ${describeValue(value)} }`).join(", ")
    : "{ f32: [1, 2] } or the like";
  fail(`${label} has ${size} bytes of no declared type, but got ${describeValue(value)}; pass ${examples}, or bytes`);
}

/** Writes `value` into `slot`, the bytes of `argument` in the segment. `label` identifies it in error messages. */
export function storeValue(slot: Uint8Array, argument: PlacedArgument, value: unknown, label: string): void {
  const declaredType = findDeclaredType(argument);
  if (value instanceof ArrayBuffer) return storeBytes(slot, new Uint8Array(value), label);
  if (ArrayBuffer.isView(value)) {
    const name = TYPED_ARRAYS[String(Reflect.get(value, Symbol.toStringTag))];
    return name
      ? storeTyped(slot, declaredType, name, Array.from(value as Int8Array), label)
      : storeBytes(slot, new Uint8Array(value.buffer, value.byteOffset, value.byteLength), label);
  }
  if (typeof value === "object" && value && !Array.isArray(value)) {
    const [entry, extraEntry] = Object.entries(value);
    if (!entry || extraEntry) fail(`${label} got an object, which must name one type, as { f32: 1.5 } does`);
    return storeTyped(slot, declaredType, entry[0], entry[1], label);
  }
  const isAddress = argument.valueKind !== "by_value";
  if (isAddress && value === null) return;
  if (isAddress && typeof value === "boolean") fail(`${label} takes an address, but got ${value}`);
  if (argument.typeName === "bool" && Number(value) > 1) fail(`${label} is a bool, but got ${describeValue(value)}`);
  return declaredType ? storeElements(slot, declaredType, value, label) : storeUntyped(slot, value, label);
}
