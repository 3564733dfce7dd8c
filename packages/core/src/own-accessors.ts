/**
 * Returns the getters of a class as enumerable descriptors for `Object.defineProperties`, so that `{ ...instance }`
 * copies their values. Getters in an object literal are copied too, but V8 retains everything that they capture until
 * a full garbage collection.
 */
export function getOwnAccessors(prototype: object): PropertyDescriptorMap {
  const accessors = Object.entries(Object.getOwnPropertyDescriptors(prototype)).filter(
    ([, property]) => "get" in property,
  );
  return Object.fromEntries(accessors.map(([name, accessor]) => [name, { ...accessor, enumerable: true }]));
}
