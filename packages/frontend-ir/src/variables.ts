import { HsacoError, LIMITS, runWithLocation, type GlobalValue, type Linkage, type Variable } from "@hsaco/core";
import { Initializer, type ScalarBudget } from "./initializers.ts";
import type { Program } from "./program.ts";
import type { IrFunction, IrVariable } from "./syntax.ts";
import { listSubconstants } from "./values.ts";

const LINKAGES: Readonly<Record<string, Linkage>> = {
  "": "external",
  external: "external",
  available_externally: "external",
  internal: "internal",
  private: "private",
};

/** The lists that keep their entries from being deleted, and are not themselves data. */
export const USED_LISTS = new Set(["llvm.used", "llvm.compiler.used"]);
/** Without an `align` clause, LLVM aligns a variable that is larger than this many bytes to this many bytes. */
const LARGE_ALIGNMENT = 16;
const STRUCT_ALIGNMENT = 8;

export function createGlobalValue(
  { module }: Program,
  { name, isUnnamed, qualifiers, location, section, comdatName }: IrFunction | IrVariable,
  isDefined: boolean,
): GlobalValue {
  const { linkage, visibility } = qualifiers;
  const isDeclaration = !isDefined || linkage === "available_externally";
  const comdat =
    comdatName === undefined
      ? undefined
      : { name: comdatName, isDeduplicated: module.comdatKinds.get(comdatName) !== "nodeduplicate" };
  return {
    name,
    isUnnamed,
    linkage: LINKAGES[linkage] ?? "weak",
    visibility,
    isDeclaration,
    location,
    section,
    comdat,
  };
}

/** Encodes a variable's initializer. A failure matters only to a build, so it is recorded instead of thrown. */
function encodeInitializer(
  program: Program,
  variable: IrVariable,
  budget: ScalarBudget,
): Pick<Variable, "bytes" | "relocations" | "unsupportedReason"> {
  const { kind, name, type, initializer, location } = variable;
  const createUnsupported = (unsupportedReason: string): ReturnType<typeof encodeInitializer> => ({
    relocations: [],
    unsupportedReason,
  });
  if (!initializer) return { relocations: [] };
  if (kind === "alias") return createUnsupported("it is an alias");
  if (variable.qualifiers.isThreadLocal)
    return createUnsupported("it is thread-local, which the AMDGPU loader does not support");
  if (name.startsWith("llvm."))
    return listSubconstants(initializer).length > 1
      ? createUnsupported("it needs generated code")
      : { relocations: [] };
  try {
    const { bytes, relocations } = new Initializer(program.layout, { type, value: initializer }, location, budget);
    return { bytes, relocations };
  } catch (error) {
    if (error instanceof HsacoError) return createUnsupported(error.diagnostics[0]!.message);
    throw error;
  }
}

function computeAlignment(
  { layout }: Program,
  { type, align, section }: IrVariable,
  size: number,
  typeAlign: number,
): number {
  if (align) return section === undefined ? Math.max(align, typeAlign) : align;
  let element = layout.resolveType(type);
  while (element.kind === "array") element = layout.resolveType(element.element);
  return Math.max(
    typeAlign,
    size > LARGE_ALIGNMENT ? LARGE_ALIGNMENT : element.kind === "struct" ? STRUCT_ALIGNMENT : 1,
  );
}

function createVariable(program: Program, variable: IrVariable, budget: ScalarBudget): Variable {
  const { layout } = program;
  const { kind, type, initializer, isConstant } = variable;
  const { size = 0, align = 1 } =
    (kind === "variable" && initializer ? layout.getTypeLayout(type) : layout.findTypeLayout(type)) ?? {};
  const spaceName = layout.getSpaceName(variable.qualifiers.space);
  const space = spaceName === "local" ? "local" : isConstant ? "constant" : "global";
  return {
    ...createGlobalValue(program, variable, initializer !== undefined),
    ...encodeInitializer(program, variable, budget),
    space,
    size,
    align:
      space === "local" || kind === "alias" || !initializer
        ? (variable.align ?? align)
        : computeAlignment(program, variable, size, align),
    isCommon: variable.qualifiers.linkage === "common",
  };
}

/** Converts the global variables and aliases that are data, as opposed to compiler directives or GDS. */
export function createVariables(program: Program): Variable[] {
  const isData = ({ name, section, qualifiers }: IrVariable): boolean =>
    !USED_LISTS.has(name) && section !== "llvm.metadata" && program.layout.getSpaceName(qualifiers.space) !== "region";
  const budget = { remainingCount: LIMITS.expandedScalars + program.module.source.text.length };
  return program.module.variables
    .filter(isData)
    .map((variable) => runWithLocation(variable.location, () => createVariable(program, variable, budget)));
}
