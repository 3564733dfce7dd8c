import { defineErrorRule, defineWarningRule } from "./check-rule.ts";

/**
 * The rules of the diagnostics that front ends and passes emit while they translate a source. Such a diagnostic is
 * recorded as a warning, so translation continues; the check stage then gives it the severity of its rule.
 */
// oxfmt-ignore
export const SOURCE_RULES = {
  "offset-out-of-range": defineErrorRule("An instruction's offset does not fit its field, so the encoded offset differs from the written one",
    "add the excess to the address or offset register"),
  "truncated-value": defineErrorRule("A literal or fill pattern does not fit its field, so the encoded value differs from the written one",
    "write a value that fits; load a 64-bit constant with two 32-bit moves"),
  "misencoded-modifier": defineErrorRule("A modifier is dropped from the encoding, or makes the instruction write a register that is not an operand",
    "remove the modifier, or use the form of the instruction that supports it"),
  "wavefront-size-unset": defineErrorRule("The source sets no wavefront size, and its code and its descriptor would use different ones",
    "set .amdhsa_wavefront_size32, or wavefrontSize in a manifest, or pass --wavefront-size"),
  "overwritten-input": defineWarningRule("A kernel input is read by name after the code has overwritten its register",
    "copy the input before overwriting its register, or write another register"),
  "packed-input": defineWarningRule("A register that packs several work-item IDs is read as if it held one",
    "extract the ID's 10 bits with v_bfe_u32"),
  "ignored-input": defineWarningRule("A directive, attribute, option or request has no effect on the code object",
    "correct or remove it"),
  "source-warning": defineWarningRule("Any other warning of a front end or pass, such as that of a .warning directive",
    "correct the source as the message says"),
} as const;

export type SourceRuleName = keyof typeof SOURCE_RULES;
