// Parses a kernel argument type in OpenCL C syntax.
import {
  ACCESS_QUALIFIERS,
  ADDRESS_SPACES,
  fail,
  type Mutable,
  quoteName,
  formatUnknownName,
  type Access,
  type AddressSpace,
  type Argument,
  type ValueKind,
  type ValueType,
} from "@hsaco/core";

interface ScalarLayout {
  readonly size: number;
  readonly valueType: ValueType;
}

const defineScalars = (size: number, valueType: ValueType, ...names: string[]): [string, ScalarLayout][] =>
  names.map((name) => [name, { size, valueType }]);

const SCALAR_TYPES = new Map([
  ...defineScalars(1, "i8", "char", "int8_t"),
  ...defineScalars(1, "u8", "uchar", "bool", "uint8_t"),
  ...defineScalars(2, "i16", "short", "int16_t"),
  ...defineScalars(2, "u16", "ushort", "uint16_t"),
  ...defineScalars(4, "i32", "int", "int32_t"),
  ...defineScalars(4, "u32", "uint", "uint32_t"),
  ...defineScalars(8, "i64", "long", "int64_t", "ptrdiff_t", "intptr_t"),
  ...defineScalars(8, "u64", "ulong", "uint64_t", "size_t", "uintptr_t"),
  ...defineScalars(2, "f16", "half"),
  ...defineScalars(4, "f32", "float"),
  ...defineScalars(8, "f64", "double"),
]);

const IMAGE_SHAPES = [
  "1d",
  "1d_array",
  "1d_buffer",
  "2d",
  "2d_array",
  "2d_depth",
  "2d_array_depth",
  "2d_msaa",
  "2d_array_msaa",
  "2d_msaa_depth",
  "2d_array_msaa_depth",
  "3d",
];

/** Opaque types, which the runtime passes as a pointer to its own object. */
const HANDLE_TYPES = new Map<string, { valueKind: ValueKind; addressSpace: AddressSpace; access?: Access }>([
  ...IMAGE_SHAPES.map(
    (shape) => [`image${shape}_t`, { valueKind: "image", addressSpace: "constant", access: "read_only" }] as const,
  ),
  ["sampler_t", { valueKind: "sampler", addressSpace: "constant" }],
  ["queue_t", { valueKind: "queue", addressSpace: "global" }],
  ["clk_event_t", { valueKind: "global_buffer", addressSpace: "global" }],
]);

const QUALIFIER_FLAGS = { const: "isConst", restrict: "isRestrict", volatile: "isVolatile", pipe: "isPipe" } as const;

const VECTOR_TYPE = /^([a-z]+)(2|3|4|8|16)$/;
const TYPE_SYNTAX = /^[\w\s:<>,]+(\*[\w\s]*)*$/;

/** Converts a C integer type to its OpenCL name, such as `unsigned long long int` to `ulong`. */
function normalizeBaseName(identifiers: readonly string[]): string {
  const isInteger =
    identifiers.length > 0 &&
    identifiers.every((identifier) => /^(unsigned|signed|char|short|int|long)$/.test(identifier));
  if (!isInteger) return identifiers.join(" ");
  const width =
    identifiers.find((identifier) => identifier === "char" || identifier === "short" || identifier === "long") ?? "int";
  return identifiers.includes("unsigned") ? `u${width}` : width;
}

/** Returns the size and element type of a scalar or vector type such as `float4`, and `undefined` for other names. */
export function findValueLayout(baseName: string): (ScalarLayout & { readonly vectorLength?: number }) | undefined {
  const [, element = "", length] = VECTOR_TYPE.exec(baseName) ?? [];
  const elementLayout = SCALAR_TYPES.get(element);
  if (!elementLayout) return SCALAR_TYPES.get(baseName);
  const vectorLength = Number(length);
  return {
    size: elementLayout.size * (vectorLength === 3 ? 4 : vectorLength),
    valueType: elementLayout.valueType,
    vectorLength,
  };
}

function createPointerLayout(addressSpace: AddressSpace): Pick<Argument, "size" | "align" | "addressSpace"> {
  const { pointerSize } = ADDRESS_SPACES[addressSpace];
  return { size: pointerSize, align: pointerSize, addressSpace };
}

/** Returns the argument that clang creates for this type. A pointer with no address space is global, as in HIP. */
export function parseOpenClType(typeText: string): Argument {
  if (typeof typeText !== "string") fail('the type must be a string, such as "global float*"');
  if (!TYPE_SYNTAX.test(typeText))
    fail(`cannot read the type ${quoteName(typeText)}; write it as in OpenCL C, or specify "size" and "align"`);
  const flags: Partial<Mutable<Argument>> = {};
  const identifiers: string[] = [];
  const levels = typeText.split("*");
  const addressSpaces: AddressSpace[] = [];
  // Metadata records only the qualifiers of the pointee, and `restrict`.
  const pointeeLevel = Math.max(0, levels.length - 2);
  for (const [level, levelText] of levels.entries()) {
    for (const identifier of levelText.match(/\S+/g) ?? []) {
      const keyword = identifier.includes("__") ? identifier.replace(/^__|__$/g, "") : identifier;
      if (Object.hasOwn(ADDRESS_SPACES, keyword)) addressSpaces[level] = keyword as AddressSpace;
      else if ((ACCESS_QUALIFIERS as readonly string[]).includes(keyword)) flags.access = keyword as Access;
      else if (Object.hasOwn(QUALIFIER_FLAGS, keyword)) {
        if (level === pointeeLevel || keyword === "restrict")
          flags[QUALIFIER_FLAGS[keyword as keyof typeof QUALIFIER_FLAGS]] = true;
      } else if (level === 0) identifiers.push(identifier);
      else
        fail(
          `unexpected ${quoteName(identifier)} after "*" in the type ${quoteName(typeText)}; the argument's name goes under "name"`,
        );
    }
  }
  const baseName = normalizeBaseName(identifiers);
  const valueLayout = findValueLayout(baseName);
  const stars = "*".repeat(levels.length - 1);
  // Clang drops only the outermost address space from a type's name.
  const typeName =
    levels.length > 2 && addressSpaces[0] ? `__${addressSpaces[0]} ${baseName} ${stars}` : baseName + stars;
  const pointeeSpace = addressSpaces[pointeeLevel];
  if (!valueLayout && identifiers.length !== 1 && !/^(struct|union|enum) \S+$/.test(baseName)) {
    const unknownIdentifier = identifiers.find((identifier) => !findValueLayout(identifier));
    const keywords = [...Object.keys({ ...ADDRESS_SPACES, ...QUALIFIER_FLAGS }), ...ACCESS_QUALIFIERS];
    fail(
      unknownIdentifier
        ? formatUnknownName("qualifier", unknownIdentifier, keywords)
        : `the type ${quoteName(typeText)} must name one type`,
    );
  }
  const valueType = valueLayout?.valueType ?? (baseName === "void" ? "i8" : "struct");
  if (flags.isPipe)
    return { ...createPointerLayout("global"), valueKind: "pipe", access: "read_only", typeName, valueType, ...flags };
  if (levels.length > 1) {
    if (pointeeSpace === "constant") flags.isConst = true;
    if (pointeeSpace === "local") flags.pointeeAlign = levels.length > 2 ? 8 : (valueLayout?.size ?? 1);
    const valueKind = pointeeSpace === "local" ? "dynamic_shared_pointer" : "global_buffer";
    const { size, align, addressSpace } = createPointerLayout(pointeeSpace ?? "global");
    return { size, align, addressSpace, typeName, valueType, valueKind, ...flags };
  }
  const handle = HANDLE_TYPES.get(baseName);
  if (handle)
    return {
      ...createPointerLayout(handle.addressSpace),
      ...handle,
      typeName,
      valueType,
      access: flags.access ?? handle.access,
    };
  if (pointeeSpace && pointeeSpace !== "private")
    fail(`the type ${quoteName(typeText)} has an address space, but no "*"`);
  if (!valueLayout)
    fail(
      `${formatUnknownName("type", baseName, [...SCALAR_TYPES.keys(), ...HANDLE_TYPES.keys()])} (for a struct, specify "size" and "align")`,
    );
  return { align: valueLayout.size, valueKind: "by_value", typeName, ...valueLayout };
}
