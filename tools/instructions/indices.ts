/** Returns the integers from 0 to `count - 1`. */
export const listIndices = (count: number): number[] => Array.from({ length: count }, (_, index) => index);
