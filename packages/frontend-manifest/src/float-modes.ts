/** The `denormal-fp-math` attribute for each mode: the handling of outputs, then of inputs. */
export const DENORMAL_MODES = {
  preserve: "ieee,ieee",
  flush: "preserve-sign,preserve-sign",
  "flush-inputs": "ieee,preserve-sign",
  "flush-outputs": "preserve-sign,ieee",
} as const;

/** The rounding modes, indexed by their value in the descriptor. */
export const ROUNDING_MODES = ["nearest-even", "up", "down", "zero"] as const;
