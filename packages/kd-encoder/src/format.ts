import {
  DESCRIPTOR_KINDS,
  fail,
  type ExecutionMode,
  type OptionSchema,
  formatUnknownName,
  validateOptions,
  type Capability,
  type DescriptorCodec,
  type DescriptorDirective,
  type DescriptorFormat,
  type DescriptorSpec,
  type Processor,
  type DescriptorRules,
  LLVM_22_RULES,
  type Target,
  tryOrUndefined,
  type VersionPlugin,
  getDescriptorKind,
  type DescriptorField,
} from "@hsaco/core";
import { executionMode, parseTarget } from "@hsaco/isa-info";
import { createAmdKernelCodeTable } from "./amd-kernel-code.ts";
import { AmdhsaBlock } from "./amdhsa-block.ts";
import { checkExtraFields, checkSizeAndWords } from "./extra-fields.ts";
import { createGenerator } from "./generate.ts";
import { KernelCodeBlock } from "./kernel-code-block.ts";
import { KERNEL_DESCRIPTOR } from "./kernel-descriptor.ts";
import { DescriptorLayout } from "./layout.ts";
import { computeOverriddenRegisters } from "./overrides.ts";
import { decodeInitialRegisters, decodeExecutionMode, summarizeDescriptor } from "./summary.ts";
import type { DecodedDescriptor, DescriptorFields } from "./field-types.ts";

const IMPLEMENTATIONS = {
  "kernel-descriptor": { createTable: () => KERNEL_DESCRIPTOR, Block: AmdhsaBlock },
  "amd-kernel-code": { createTable: createAmdKernelCodeTable, Block: KernelCodeBlock },
} as const;

/** The defaults select the 64-byte descriptor as LLVM 22 writes it from code object v5 on. */
export interface FormatOptions<
  Kind extends DescriptorSpec["kind"] = DescriptorSpec["kind"],
  ExtraName extends string = string,
> extends Partial<DescriptorSpec> {
  readonly kind?: Kind;
  readonly extraFields?: Readonly<Record<ExtraName, DescriptorField>>;
  readonly capabilities?: ReadonlySet<Capability>;
  readonly rules?: DescriptorRules;
}

const OPTION_SCHEMA: OptionSchema<FormatOptions> = {
  kind: "string",
  size: "count",
  words: "object",
  extraFields: "object",
  values: "function",
  capabilities: "object",
  rules: "object",
};

function checkMode({ name, wavefrontSizes, features }: Processor, mode: ExecutionMode): ExecutionMode {
  if (!wavefrontSizes.includes(mode?.wavefrontSize))
    fail(`mode.wavefrontSize is ${mode?.wavefrontSize}, but ${name} supports ${wavefrontSizes.join(" and ")}`);
  if (mode.wgpMode && !features.has("wgpMode")) fail(`mode.wgpMode is true, but ${name} has no WGP mode`);
  return mode;
}

function createFormat(target: Target, options: FormatOptions): DescriptorFormat {
  validateOptions(options, OPTION_SCHEMA);
  if (!target?.processor?.features) fail("target must be a target ID, or a Target such as parseTarget returns");
  const {
    kind = "kernel-descriptor",
    size: requestedSize,
    words,
    extraFields,
    capabilities = new Set(["dynamicStack"]),
  } = options;
  if (!Object.hasOwn(DESCRIPTOR_KINDS, kind))
    fail(formatUnknownName("descriptor kind", kind, Object.keys(DESCRIPTOR_KINDS)));
  const { size, entryOffsetPosition, precedesCode } = getDescriptorKind({ kind, size: requestedSize });
  checkSizeAndWords({ ...options, kind });
  const baseTable = IMPLEMENTATIONS[kind].createTable();
  const table = { ...baseTable, words: { ...baseTable.words, ...words } };
  const layout = new DescriptorLayout(
    { ...table, fields: { ...table.fields, ...extraFields } },
    size,
    target.processor,
  );
  checkExtraFields(layout, table, Object.keys({ ...(words && table.fields), ...extraFields }));
  const formatContext = { layout, target, capabilities, rules: options.rules ?? LLVM_22_RULES };
  const block = new IMPLEMENTATIONS[kind].Block(formatContext);
  const defaultMode = executionMode(target.processor);
  const isRelocatedByte = (offset: number): boolean =>
    !precedesCode && offset >= entryOffsetPosition && offset < entryOffsetPosition + 8;

  function convertToDirectives(bytes: Uint8Array): DescriptorDirective[] | undefined {
    layout.checkSize(bytes);
    const directives = block.print(bytes);
    return tryOrUndefined(() => {
      const assembled = block.assemble(directives, defaultMode);
      return assembled.every((byte, offset) => byte === bytes[offset] || isRelocatedByte(offset))
        ? directives
        : undefined;
    });
  }

  const generateDescriptor = createGenerator(formatContext, options.values?.(target) ?? {});
  return Object.freeze({
    encode: (values) => layout.encode(values),
    decode: (bytes) => layout.decode(bytes),
    generate(kernel, resources, context) {
      checkMode(target.processor, kernel.mode);
      return generateDescriptor(kernel, resources, context);
    },
    overrideRegisters: (signature, allocated) => computeOverriddenRegisters(layout, signature, allocated),
    toDirectives: convertToDirectives,
    fromDirectives: (directives, mode) => block.assemble(directives, checkMode(target.processor, mode)),
    mode: (bytes) => decodeExecutionMode(layout, bytes),
    summarize: (bytes) => summarizeDescriptor(layout, bytes),
    reservedBits: (bytes) => layout.reservedBits(bytes),
    initialRegisters: (bytes) => decodeInitialRegisters(layout, bytes),
  } satisfies DescriptorFormat);
}

/** Creates the operations that encode, assemble and read descriptors for `target`, which may be a target ID. */
export function descriptorFormat<
  Kind extends DescriptorSpec["kind"] = "kernel-descriptor",
  ExtraName extends string = never,
>(
  target: Target | string,
  options?: FormatOptions<Kind, ExtraName>,
): DescriptorFormat<DescriptorFields<Kind, ExtraName>, DecodedDescriptor<Kind, ExtraName>>;
export function descriptorFormat(
  target: Target | string,
  options: FormatOptions = {},
): DescriptorFormat<never, unknown> {
  return createFormat(typeof target === "string" ? parseTarget(target) : target, options);
}

/** Building a format costs about as much as building a small code object, so each is built once. */
const formatCache = new WeakMap<VersionPlugin, WeakMap<Processor, Map<string, DescriptorFormat>>>();

/** The pipeline's default descriptor service. */
export const descriptorCodec: DescriptorCodec = Object.freeze({
  formatFor(version, target) {
    const { descriptor, capabilities, rules } = version;
    return formatCache
      .getOrInsertComputed(version, () => new WeakMap())
      .getOrInsertComputed(target.processor, () => new Map())
      .getOrInsertComputed(`${target.xnack} ${target.sramecc}`, () =>
        createFormat(target, { ...descriptor, capabilities, rules }),
      );
  },
} satisfies DescriptorCodec);
