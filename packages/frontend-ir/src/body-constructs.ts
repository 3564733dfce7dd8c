import { appendToList, type AddressSpace, type BodyConstruct } from "@hsaco/core";
import type { Program } from "./program.ts";
import type { IrVariable } from "./syntax.ts";
import { parseType, getAddressSpace, type Type } from "./types.ts";
import { listSubconstants } from "./values.ts";

const CAST_CONSTRUCTS: Partial<Record<AddressSpace, BodyConstruct>> = {
  local: "castFromLocal",
  private: "castFromPrivate",
};

function getCastConstruct({ layout }: Program, sourceType: Type): BodyConstruct | undefined {
  const space = layout.getSpaceName(getAddressSpace(sourceType));
  return space && CAST_CONSTRUCTS[space];
}

/** Classifies the `addrspacecast` at `offset`. Only a cast of an LDS or stack pointer affects the ABI. */
export function classifyCast(program: Program, offset: number): BodyConstruct | undefined {
  const lexer = program.createLexer(offset);
  lexer.advance();
  const isConstant = lexer.accept("(");
  const construct = getCastConstruct(program, parseType(lexer));
  return isConstant && (lexer.isAt("undef") || lexer.isAt("poison")) ? undefined : construct;
}

/** Finds the constructs that a reference to each variable implies, including those reachable from its initializer. */
export function findVariableConstructs(program: Program): ReadonlyMap<string, ReadonlySet<BodyConstruct>> {
  const usersByGlobal = new Map<string, IrVariable[]>();
  const worklist: [name: string, construct: BodyConstruct][] = [];
  for (const variable of program.module.variables) {
    const space = program.layout.getSpaceName(variable.qualifiers.space);
    if (space === "local" || space === "region") worklist.push([variable.name, "ldsVariable"]);
    for (const constant of variable.initializer ? listSubconstants(variable.initializer) : []) {
      if (constant.kind === "global") appendToList(usersByGlobal, constant.name, variable);
      const cast =
        constant.kind === "expression" && constant.opcode === "addrspacecast" ? constant.operands[0] : undefined;
      const construct = cast && cast.value.kind !== "undefined" && getCastConstruct(program, cast.type);
      if (construct) worklist.push([variable.name, construct]);
    }
  }
  const constructsByVariable = new Map<string, Set<BodyConstruct>>();
  for (const [name, construct] of worklist) {
    if (constructsByVariable.get(name)?.has(construct)) continue;
    constructsByVariable.set(name, (constructsByVariable.get(name) ?? new Set<BodyConstruct>()).add(construct));
    for (const user of usersByGlobal.get(name) ?? []) worklist.push([user.name, construct]);
  }
  return constructsByVariable;
}
