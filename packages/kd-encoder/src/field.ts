// The types of the descriptor field tables.
import type {
  DescriptorRules,
  AbiContext,
  DescriptorField,
  ExecutionMode,
  KernelAbi,
  KernelUsage,
  Processor,
} from "@hsaco/core";
import type { Input } from "@hsaco/user-sgpr";
import type { Availability } from "./availability.ts";

/** The inputs from which the assembler computes the default value of a field. */
export interface DefaultContext {
  readonly processor: Processor;
  readonly mode: ExecutionMode;
  readonly rules: DescriptorRules;
}

export interface FloatMode {
  readonly denormals32: number;
  readonly denormals16And64: number;
  readonly ieee: boolean;
  readonly dx10Clamp: boolean;
}

/** The registers allocated to a kernel, as encoded block counts. */
export interface RegisterBlocks {
  readonly vgprs: number;
  readonly sgprs: number;
  readonly accumOffset: number;
}

/** The inputs from which the fields of a generated descriptor are computed. */
export interface GenerationInput extends KernelAbi, DefaultContext {
  readonly usage: KernelUsage;
  readonly blocks: RegisterBlocks;
  readonly floatMode: FloatMode;
}

/** One row of a field table. It drives encoding, decoding, directives, range checks and reserved bits. */
export interface Field extends Omit<DescriptorField, "generate">, Availability {
  readonly generate?: (kernel: GenerationInput, context: AbiContext) => number | boolean;
  /** Computes the value that the assembler uses if the directive is absent. Default: 0. */
  readonly default?: (defaultContext: DefaultContext) => number | boolean;
  /** Other names for the directive. */
  readonly aliases?: readonly string[];
  /** The field's names in `.amd_kernel_code_t`. The first is the one that is printed. */
  readonly legacyNames?: readonly string[];
  /** The initial register that the field enables. */
  readonly input?: Input;
  readonly signed?: true;
  /** The largest value that the specification defines. Assemblers accept any value that fits. */
  readonly maxDefinedValue?: number;
  /** True if a relocation supplies the value. */
  readonly isRelocated?: true;
  /** The hardware has the field, but a descriptor must leave it 0. */
  readonly reserved?: true | "harmless";
  /** True if the field is generated and has a directive only under the rule `hasExtendedDescriptorFields`. */
  readonly isExtended?: true;
  /** True if the row is only an assembly name for several adjacent fields. */
  readonly isCombined?: true;
}

/** Rows by field name. If a name has several rows, a processor uses the first that is available on it. */
export type FieldRows = Readonly<Record<string, Field | readonly Field[]>>;

export interface FieldTable {
  /** The byte offset of each word. */
  readonly words: Readonly<Record<string, number>>;
  readonly fields: FieldRows;
  readonly directivePrefix: string;
}

/** Uses `computeValue` both for generated descriptors and as the assembler's default. */
export function createDefaultedValue(
  computeValue: (defaultContext: DefaultContext) => number | boolean,
): Pick<Field, "generate" | "default"> {
  return { generate: computeValue, default: computeValue };
}
