// Converts the user SGPRs that a version adds to the descriptor fields of their enable bits.
import type { AddedUserSgpr, DescriptorField } from "@hsaco/core";
import type { UserSgprRow } from "./version-definition.ts";

const DIRECTIVE_PREFIX = "user_sgpr_";
const POINTER_SGPR_COUNT = 2;

type FieldRows = Readonly<Record<string, DescriptorField>>;

const toCamelCase = (name: string): string => name.replace(/_+(.)/g, (_, letter: string) => letter.toUpperCase());

/** The field of `trace_ptr` is `userSgprTracePtr`, and its directive is `user_sgpr_trace_ptr`. */
export function createUserSgprFields(rows: Readonly<Record<string, UserSgprRow>> = {}): FieldRows {
  return Object.fromEntries(
    Object.entries(rows).map(([name, { word = "codeProperties", bit, ...userSgpr }]) => {
      const directive = DIRECTIVE_PREFIX + name;
      return [toCamelCase(directive), { word, bit, directive, userSgpr: { ...userSgpr, name } }];
    }),
  );
}

/**
 * A one-bit field with the directive `user_sgpr_NAME` enables a user SGPR: two registers if NAME ends in `_ptr`, and
 * otherwise one. Its `generate` decides the allocation, so it receives only `fn`.
 */
function inferUserSgpr(field: DescriptorField): DescriptorField {
  const { generate, ...row } = field;
  if (row.userSgpr || !row.directive?.startsWith(DIRECTIVE_PREFIX) || (row.width ?? 1) !== 1) return field;
  const name = row.directive.slice(DIRECTIVE_PREFIX.length);
  const when: AddedUserSgpr["when"] = (fn, context) =>
    Boolean(generate?.({ fn } as Parameters<typeof generate>[0], context));
  return { ...row, userSgpr: { name, size: name.endsWith("_ptr") ? POINTER_SGPR_COUNT : 1, when } };
}

export function inferUserSgprs(fields: FieldRows = {}): FieldRows {
  return Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, inferUserSgpr(field)]));
}
