import {
  DESCRIPTOR_KINDS,
  fail,
  RELOCATIONS,
  SymbolBinding,
  SymbolVisibility,
  type DescriptorDirective,
  type ExecutionMode,
  type TextLocation,
  getDescriptorKind,
} from "@hsaco/core";
import { EQUALS } from "@hsaco/instructions/lexical";
import type { Configuration, VersionPredicate } from "../driver/configuration.ts";
import { usesKernelCode } from "../driver/settings.ts";
import type { OperandParser } from "../expression/operand-parser.ts";
import { ADD } from "../expression/operators.ts";
import { resolveValue, toAbsolute } from "../expression/resolve.ts";
import { isInteger, Operation, type AsmSymbol, type Identifier, type Value } from "../expression/value.ts";
import type { InputStack } from "../input/input-stack.ts";
import type { SectionWriter } from "../object/section-writer.ts";
import type { Reporter } from "../reporter.ts";
import type { RegisterCounter } from "../symbols/predefined-symbols.ts";
import type { SymbolTable } from "../symbols/symbol-table.ts";
import type { DirectiveTable } from "./directive.ts";
import { declareSymbol } from "./symbols.ts";

interface KernelContext {
  readonly config: Configuration;
  readonly deferredActions: (() => void)[];
  readonly input: Pick<InputStack, "statement" | "getLocation" | "advanceInBlock">;
  readonly operands: OperandParser;
  readonly registerCounter: Pick<RegisterCounter, "beginKernel">;
  readonly reporter: Reporter;
  readonly symbols: SymbolTable;
  readonly writer: SectionWriter;
}

/** One field of a descriptor block, whose value may depend on a later definition. */
interface Field {
  readonly name: string;
  readonly value: Value;
  readonly location: TextLocation;
}

/** Reads `name value`, or with `hasEquals` `name = value`, up to `endDirective`. Returns `undefined` after any error. */
function readFields(
  { operands, input, reporter }: KernelContext,
  endDirective: string,
  hasEquals: boolean,
): Field[] | undefined {
  const blockLocation = input.getLocation();
  const fields: Field[] = [];
  const readLine = (): "end of block" | "end of line" => {
    while (!operands.isAtEnd()) {
      const location = input.getLocation(operands.position);
      const name = operands.readName("a field name");
      if (name === endDirective) return "end of block";
      if (hasEquals) operands.expect(EQUALS);
      fields.push({ name, value: operands.readValue(), location });
    }
    return "end of line";
  };
  let isValid = true;
  for (let status; (status = reporter.runWithRecovery(readLine)) !== "end of block";) {
    isValid &&= status !== undefined;
    if (!input.advanceInBlock()) fail(`this block has no ${endDirective}`, blockLocation);
    operands.beginStatement(input.statement, input.statement.start);
  }
  return isValid ? fields : undefined;
}

function resolveField(field: Field): DescriptorDirective {
  if (isInteger(field.value)) return field as DescriptorDirective;
  const value = toAbsolute(resolveValue(field.value));
  return typeof value === "string" ? fail(value, field.location) : { ...field, value };
}

/** The fields of `amd_kernel_code_t` that can select wave64, with the value that does. */
const WAVE64_FIELD_VALUES: ReadonlyMap<string, number> = new Map([
  ["wavefront_size", 6],
  ["enable_wavefront_size32", 0],
]);

/** If instructions accept both wavefront sizes, each `amd_kernel_code_t` selects its own. */
function selectMode({ mode, options }: Configuration, fields: readonly DescriptorDirective[]): ExecutionMode {
  const selectsWave64 =
    options.acceptsBothWavefrontSizes && fields.some(({ name, value }) => WAVE64_FIELD_VALUES.get(name) === value);
  return selectsWave64 ? { ...mode, wavefrontSize: 64 } : mode;
}

/** In LLVM 16, and therefore in v3, the descriptor's default ignores the wavefront size of the instructions. */
const WAVE64_DEFAULT_MESSAGE =
  "the code is assembled for wave32, but this descriptor defaults to wave64; set .amdhsa_wavefront_size32";

/** Reserves a descriptor, and returns its offset in the subsection. It is encoded once all of its fields have values. */
function emitDescriptor(context: KernelContext, fields: readonly Field[] | undefined, location: TextLocation): number {
  const { config, writer, reporter } = context;
  const { version, target } = config.settings;
  const { subsection } = writer;
  const offset = writer.reserveBytes(getDescriptorKind(version.descriptor).size);
  if (!fields || !target) return offset;
  const format = config.services.descriptors.formatFor(version, target);
  const encodeDescriptor = (): void =>
    reporter.diagnostics.runAndRecord(location, () => {
      const directives = fields.map(resolveField);
      const mode = selectMode(config, directives);
      const descriptor = format.fromDirectives(directives, mode);
      subsection.bytes.set(descriptor, offset);
      const hasOtherSize = mode.wavefrontSize === 32 && format.mode(descriptor).wavefrontSize === 64;
      if (hasOtherSize && !fields.some(({ name }) => name.includes("wavefront_size"))) {
        reporter.warn("wavefront-size-unset", WAVE64_DEFAULT_MESSAGE, location);
      }
    });
  if (fields.every((field) => isInteger(field.value))) encodeDescriptor();
  else context.deferredActions.push(encodeDescriptor);
  return offset;
}

const DESCRIPTOR = DESCRIPTOR_KINDS["kernel-descriptor"];
const ENTRY_OFFSET_RELOCATION = { name: "rel64", ...RELOCATIONS.rel64 } as const;
const usesKernelDescriptor: VersionPredicate = (version) => !usesKernelCode(version);

/**
 * Defines `NAME.kd` with the kernel symbol's current binding and visibility, and returns the kernel symbol. That symbol
 * becomes protected, so that the linker can resolve the descriptor's entry offset.
 */
function defineDescriptorSymbol({ config, symbols, input }: KernelContext, kernelName: Identifier): AsmSymbol {
  const descriptor = symbols.defineLabel(kernelName.name + DESCRIPTOR.symbolSuffix);
  const kernel = symbols.registerSymbol(kernelName.symbol);
  descriptor.binding = kernel.binding ?? (kernel.isDefined ? SymbolBinding.local : SymbolBinding.global);
  descriptor.visibility = kernel.visibility;
  descriptor.type = DESCRIPTOR.symbolType;
  descriptor.size = {
    value: getDescriptorKind(config.settings.version.descriptor).size,
    location: input.getLocation(),
  };
  if (kernel.visibility === SymbolVisibility.default) kernel.visibility = SymbolVisibility.protected;
  kernel.isReferenced = true;
  return kernel;
}

/** `.amdhsa_kernel name` up to `.end_amdhsa_kernel` */
function emitKernelDescriptor(context: KernelContext): void {
  const { config, input, operands, reporter, writer } = context;
  const location = input.getLocation();
  const kernel = reporter.runWithRecovery(() => {
    config.requireVersion(".amdhsa_kernel", usesKernelDescriptor);
    return defineDescriptorSymbol(context, operands.readIdentifier());
  });
  if (!kernel) operands.readRest();
  const fields = readFields(context, ".end_amdhsa_kernel", false);
  if (!kernel) return;
  const fieldOffset = emitDescriptor(context, fields, location) + DESCRIPTOR.entryOffsetPosition;
  const entryOffset = new Operation(ADD, [
    new Operation(ENTRY_OFFSET_RELOCATION, [kernel]),
    DESCRIPTOR.entryOffsetPosition,
  ]);
  writer.addFixup("data", fieldOffset, ENTRY_OFFSET_RELOCATION.size, entryOffset, location);
}

/** `.amd_kernel_code_t` up to `.end_amd_kernel_code_t` */
function emitKernelCode(context: KernelContext): void {
  const { config, input, reporter } = context;
  const location = input.getLocation();
  const isSupported = reporter.runWithRecovery(() => {
    config.requireVersion(".amd_kernel_code_t", usesKernelCode);
    return true;
  });
  const fields = readFields(context, ".end_amd_kernel_code_t", true);
  if (isSupported) emitDescriptor(context, fields, location);
}

/** `.amdgpu_hsa_kernel name` */
function declareHsaKernel(context: KernelContext): void {
  context.config.requireVersion(".amdgpu_hsa_kernel", usesKernelCode);
  declareSymbol(context).type = DESCRIPTOR_KINDS["amd-kernel-code"].symbolType;
  context.registerCounter.beginKernel();
}

export const KERNEL_DIRECTIVES: DirectiveTable<KernelContext> = {
  ".amdhsa_kernel": emitKernelDescriptor,
  ".amd_kernel_code_t": emitKernelCode,
  ".amdgpu_hsa_kernel": declareHsaKernel,
};
