import type { Argument, PlacedArgument } from "@hsaco/core";
import { findValueLayout } from "./opencl-type.ts";

/** Adds element types to `args` from metadata, taking them from the matching `declarations` or else from type names. */
export function typedArguments(
  args: readonly PlacedArgument[],
  declarations: readonly Argument[] = [],
): PlacedArgument[] {
  return args.map((argument, index) => {
    const declaration = declarations[index];
    if (declaration?.valueKind === argument.valueKind && declaration.size === argument.size)
      return { ...declaration, offset: argument.offset };
    const isByValue = argument.valueKind === "by_value";
    const layout = findValueLayout(
      isByValue ? (argument.typeName ?? "") : (argument.typeName?.replace(/\*$/, "") ?? ""),
    );
    if (!layout || (isByValue && layout.size !== argument.size)) return argument;
    return { ...argument, valueType: layout.valueType, vectorLength: isByValue ? layout.vectorLength : undefined };
  });
}
