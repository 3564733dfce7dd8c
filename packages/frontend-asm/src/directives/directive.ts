import type { ConditionalRole } from "../input/conditional-stack.ts";

/** Reads the operands of a directive, and applies it. An operand that it leaves unread is an error. */
export type DirectiveHandler<Context> = (context: Context) => void;

/** `Context` lists the components of the assembler that the directive may use. */
export interface Directive<Context> {
  readonly execute: DirectiveHandler<Context>;
  /** Set for `.if` and its relatives, which are also examined inside a skipped branch. */
  readonly conditionalRole?: ConditionalRole;
}

/** Each key is a space-separated list of the names of one directive, in lower case. */
export type DirectiveTable<Context> = Readonly<Record<string, Directive<Context> | DirectiveHandler<Context>>>;

/** The directives by each of their names. */
export type DirectiveMap<Context> = ReadonlyMap<string, Directive<Context>>;
