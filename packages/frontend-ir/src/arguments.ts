import {
  ACCESS_QUALIFIERS,
  runWithLocation,
  type Access,
  type Argument,
  type Location,
  type ValueKind,
  type ValueType,
} from "@hsaco/core";
import { asString } from "./metadata.ts";
import type { Program } from "./program.ts";
import type { IrFunction, Parameter } from "./syntax.ts";
import type { Type } from "./types.ts";

/** The entries of one argument in a kernel's `!kernel_arg_*` metadata. */
interface OpenClArgumentInfo {
  readonly name?: string;
  readonly type?: string;
  readonly base_type?: string;
  readonly access_qual?: string;
  readonly type_qual?: string;
}

const OPENCL_INFO_KEYS = ["name", "type", "base_type", "access_qual", "type_qual"] as const;

const IMAGE_TYPE_NAME = /^image(?:1d(?:_array|_buffer)?|2d(?:_array)?(?:_msaa)?(?:_depth)?|3d)_t$/;
const FLOAT_TYPES: Readonly<Record<string, ValueType>> = { half: "f16", float: "f32", double: "f64" };
const OPENCL_INTEGER_WIDTHS = new Set([8, 16, 32, 64]);

/** LLVM 22 splits a buffer fat pointer into a resource and an offset before it lays out arguments. */
const FAT_POINTER_SPACE = 7;
const SPLIT_FAT_POINTER: Type = {
  kind: "struct",
  fields: [
    { kind: "pointer", space: 8 },
    { kind: "integer", bits: 32 },
  ],
  isPacked: false,
};

function getValueKind(info: OpenClArgumentInfo, type: Type, isLocal: boolean): ValueKind {
  if (info.type_qual?.includes("pipe")) return "pipe";
  if (info.base_type === "sampler_t") return "sampler";
  if (info.base_type === "queue_t") return "queue";
  if (info.base_type && IMAGE_TYPE_NAME.test(info.base_type)) return "image";
  return type.kind !== "pointer" ? "by_value" : isLocal ? "dynamic_shared_pointer" : "global_buffer";
}

function getValueType(argumentType: Type, baseType = ""): ValueType {
  let type = argumentType;
  while (type.kind === "vector" || (type.kind === "pointer" && type.pointee))
    type = type.kind === "pointer" ? type.pointee! : type.element;
  if (type.kind === "float") return FLOAT_TYPES[type.name] ?? "struct";
  if (type.kind !== "integer" || !OPENCL_INTEGER_WIDTHS.has(type.bits)) return "struct";
  return `${baseType.startsWith("u") ? "u" : "i"}${type.bits}` as ValueType;
}

function getActualAccess(flags: readonly string[]): Access | undefined {
  if (!flags.includes("noalias")) return undefined;
  if (flags.includes("readonly") || flags.includes("readnone")) return "read_only";
  return flags.includes("writeonly") ? "write_only" : undefined;
}

function getPassedType({ layout, rules }: Program, { type, attributes }: Parameter): Type {
  const resolvedType = layout.resolveType(attributes.byref ?? type);
  const isSplit =
    !attributes.byref &&
    resolvedType.kind === "pointer" &&
    resolvedType.space === FAT_POINTER_SPACE &&
    rules.splitsFatPointerArguments;
  return isSplit ? SPLIT_FAT_POINTER : resolvedType;
}

function createArgument(
  program: Program,
  parameter: Parameter,
  info: OpenClArgumentInfo,
  location: Location,
): Argument {
  const { layout } = program;
  const { flags, align: declaredAlign, byref } = parameter.attributes;
  const type = getPassedType(program, parameter);
  const { size, align } = layout.getTypeLayout(type);
  const pointer = type.kind === "pointer" ? type : undefined;
  const addressSpace = layout.getSpaceName(pointer?.space);
  const qualifiers = info.type_qual?.split(" ");
  const { access_qual: access } = info;
  return {
    name: (info.name ?? (parameter.isUnnamed ? undefined : parameter.name)) || undefined,
    hasValueName: (info.name === undefined && !parameter.isUnnamed) || undefined,
    size,
    align: (byref && declaredAlign) ?? align,
    valueKind: getValueKind(info, type, addressSpace === "local"),
    addressSpace,
    pointeeAlign: pointer && declaredAlign,
    pointeeTypeAlign: pointer?.pointee && layout.findTypeLayout(pointer.pointee)?.align,
    typeName: info.type || undefined,
    valueType: getValueType(type, info.base_type),
    vectorLength: type.kind === "vector" ? type.length : undefined,
    isAggregate: type.kind === "struct" || type.kind === "array" || undefined,
    access: access ? (ACCESS_QUALIFIERS.find((qualifier) => qualifier === access) ?? "none") : undefined,
    actualAccess: type === SPLIT_FAT_POINTER ? undefined : getActualAccess(flags),
    isConst: qualifiers?.includes("const") || undefined,
    isRestrict: qualifiers?.includes("restrict") || undefined,
    isVolatile: qualifiers?.includes("volatile") || undefined,
    isPipe: qualifiers?.includes("pipe") || undefined,
    inRegister: flags.includes("inreg") || undefined,
    isHidden: flags.includes("amdgpu-hidden-argument") || undefined,
    location,
  };
}

/** Converts the parameters of a kernel or shader, with their OpenCL metadata, to arguments. */
export function createArguments(
  program: Program,
  { parameters, parametersOffset, attachments }: IrFunction,
): Argument[] {
  const metadataLists = OPENCL_INFO_KEYS.map(
    (key) => [key, program.metadata.getNode(attachments.get(`kernel_arg_${key}`))] as const,
  );
  return parameters.map((parameter, index) => {
    const info: OpenClArgumentInfo = Object.fromEntries(
      metadataLists.map(([key, items]) => [key, asString(items[index])]),
    );
    const location = program.getLocation(parametersOffset + parameter.offset);
    return runWithLocation(location, () => createArgument(program, parameter, info, location));
  });
}
