const COLLECTION_MUTATORS = ["add", "set", "delete", "clear", "getOrInsert", "getOrInsertComputed"];

function rejectMutation(): never {
  throw new TypeError("cannot modify a frozen collection");
}

/** Freezes `value` and every object, array, set and map that it holds. An object that is already frozen is skipped. */
export function freezeDeeply<Value>(value: Value): Value {
  if (typeof value !== "object" || value === null || Object.isFrozen(value) || ArrayBuffer.isView(value)) return value;
  const isCollection = value instanceof Set || value instanceof Map;
  // Object.freeze does not protect the entries of a collection.
  if (isCollection)
    for (const name of COLLECTION_MUTATORS) Object.defineProperty(value, name, { value: rejectMutation });
  Object.freeze(value);
  for (const child of isCollection ? value.values() : Object.values(value)) freezeDeeply(child);
  return value;
}
