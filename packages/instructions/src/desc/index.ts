export type * from "./decoded-instruction.ts";
export { describeDualIssue, describeInstruction } from "./describe.ts";
export * from "./form-summary.ts";
export * from "./instruction-desc.ts";
export { getMnemonicStem } from "./operations.ts";
export { RegisterSet } from "./register-set.ts";
export * from "./registers.ts";
export { getBitWidth, isFloatType } from "./value-types.ts";
