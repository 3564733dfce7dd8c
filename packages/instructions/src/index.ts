export type { Decoder } from "./decoder/decoder.ts";
export type { PrintableInstruction, RegisterAccess } from "./decoder/instruction.ts";
export * from "./desc/index.ts";
export type * from "./encoder/types.ts";
export { MICROCODE_VERSIONS } from "./encodings/scalar/version.ts";
export { InstructionError } from "./instruction-error.ts";
export { loadInstructionSet, type InstructionSet, type InstructionSetOptions } from "./instruction-set.ts";
export { RegisterUse } from "./register-use.ts";
export { isPlainLiteral, type TemplateSlot, type TextTemplate } from "./printer/text-template.ts";
