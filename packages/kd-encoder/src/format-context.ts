import type { DescriptorRules, Capability, Target } from "@hsaco/core";
import type { Field } from "./field.ts";
import type { DescriptorLayout } from "./layout.ts";

/** The descriptor layout of one target, with the rules and capabilities of one code object version. */
export interface FormatContext {
  readonly layout: DescriptorLayout;
  readonly target: Target;
  readonly rules: DescriptorRules;
  readonly capabilities: ReadonlySet<Capability>;
}

/** Whether the version's assembler accepts the field's directive. */
export function isAssembledField({ isExtended }: Field, { rules }: FormatContext): boolean {
  return !isExtended || rules.hasExtendedDescriptorFields;
}

/** Whether the version generates and prints the field. */
export function isGeneratedField(row: Field, formatContext: FormatContext): boolean {
  return isAssembledField(row, formatContext) && (row.needs === undefined || formatContext.capabilities.has(row.needs));
}
