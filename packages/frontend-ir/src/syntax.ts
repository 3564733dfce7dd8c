import type { Attributes, CallingConvention, Source, TextLocation, Visibility } from "@hsaco/core";
import type { ParameterAttributes } from "./attributes.ts";
import type { BodyOutline } from "./body-outline.ts";
import type { Type } from "./types.ts";
import type { Value } from "./values.ts";

/** The source offset of each metadata attachment, by name. A node is parsed only when it is read. */
export type Attachments = ReadonlyMap<string, number>;

export interface Qualifiers {
  /** The linkage keyword, or "" if there is none. */
  linkage: string;
  visibility: Visibility;
  convention: CallingConvention;
  space: number;
  isThreadLocal: boolean;
}

interface IrGlobal {
  readonly name: string;
  readonly isUnnamed: boolean;
  readonly qualifiers: Qualifiers;
  readonly attachments: Attachments;
  readonly align?: number;
  readonly section?: string;
  readonly comdatName?: string;
  readonly location: TextLocation;
}

export interface Parameter {
  readonly type: Type;
  readonly attributes: ParameterAttributes;
  /** The name by which the body refers to the parameter, which is a number if it is unnamed. */
  readonly name: string;
  readonly isUnnamed: boolean;
  /** The source offset relative to the parameter list, so that functions with equal lists can share the parameter. */
  readonly offset: number;
}

export interface IrFunction extends IrGlobal {
  readonly kind: "function";
  readonly result: Type;
  readonly parameters: readonly Parameter[];
  readonly isVariadic: boolean;
  readonly parametersOffset: number;
  /** Assigned after the whole module is parsed, since an attribute group may follow its uses. */
  attributes: Attributes;
  readonly outline?: BodyOutline;
}

export interface IrVariable extends IrGlobal {
  readonly kind: "variable" | "alias";
  readonly type: Type;
  readonly isConstant: boolean;
  readonly initializer?: Value;
}

/** The syntax tree of a module. */
export interface IrModule {
  readonly source: Source;
  triple?: { readonly text: string; readonly location: TextLocation };
  dataLayout?: string;
  assembly?: TextLocation;
  readonly types: Map<string, Type>;
  readonly globals: Map<string, IrFunction | IrVariable>;
  readonly functions: IrFunction[];
  readonly variables: IrVariable[];
  /** The selection kind of each COMDAT, such as `any`, by name. */
  readonly comdatKinds: Map<string, string>;
  readonly attributeGroups: Map<string, Attributes>;
  /** The source offset of each numbered or named metadata node. */
  readonly metadata: Map<string, number>;
}
