/** How well the text of a decoded instruction or operand represents its bits. Combining two takes the maximum. */
export const Fidelity = {
  /** The text assembles to the same bits. */
  exact: 0,
  /** The text assembles to other bits, for example because it omits bits that the instruction does not use. */
  lossy: 1,
  /** The assembler rejects the text, for example because it exceeds the constant bus limit. */
  invalid: 2,
} as const;
