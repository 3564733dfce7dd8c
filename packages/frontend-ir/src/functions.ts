import { keepsFramePointer, type Dimensions, type ModuleFunction, NO_RESOURCES, type Resources } from "@hsaco/core";
import { createArguments } from "./arguments.ts";
import type { BodySummarizer } from "./body-summary.ts";
import { asInteger, type MetadataItem } from "./metadata.ts";
import type { ModuleSettings } from "./settings.ts";
import type { IrFunction } from "./syntax.ts";
import type { Type } from "./types.ts";
import { stripBitcasts } from "./values.ts";
import { createGlobalValue } from "./variables.ts";

/** An empty function needs s[30:31], which holds its return address. */
const EMPTY_FUNCTION_RESOURCES: Resources = { ...NO_RESOURCES, sgprs: 32 };
/** An empty kernel that keeps its frame pointer needs s33, which holds it. */
const FRAME_POINTER_KERNEL_RESOURCES: Resources = { ...NO_RESOURCES, sgprs: 34 };

function getEmptyBodyResources({ qualifiers: { convention }, attributes }: IrFunction): Resources | undefined {
  if (convention === "kernel") return keepsFramePointer(attributes) ? FRAME_POINTER_KERNEL_RESOURCES : NO_RESOURCES;
  return convention === "function" ? EMPTY_FUNCTION_RESOURCES : undefined;
}

/** A callable function has no argument list here, since only code generation assigns its arguments. */
const NO_ARGUMENTS: ModuleFunction["args"] = [];

const INTEGER_NAMES: Readonly<Record<number, string>> = { 8: "char", 16: "short", 32: "int", 64: "long" };

function formatOpenClType(type: Type, isSigned: boolean): string {
  if (type.kind === "vector") return `${formatOpenClType(type.element, isSigned)}${type.length}`;
  if (type.kind === "integer") return `${isSigned ? "" : "u"}${INTEGER_NAMES[type.bits] ?? `i${type.bits}`}`;
  return type.kind === "float" && ["half", "float", "double"].includes(type.name) ? type.name : "unknown";
}

function parseDimensions(items: readonly MetadataItem[]): Dimensions | undefined {
  const [x, y, z] = items.map(asInteger);
  return items.length === 3 && x !== undefined && y !== undefined && z !== undefined ? [x, y, z] : undefined;
}

type KernelHints = Pick<
  ModuleFunction,
  "requiredWorkgroupSize" | "workgroupSizeHint" | "vecTypeHint" | "runtimeHandle"
>;

function readKernelHints({ program: { metadata } }: BodySummarizer, { attachments }: IrFunction): KernelHints {
  const getAttachment = (name: string): readonly MetadataItem[] => metadata.getNode(attachments.get(name));
  const [hintedType, isSigned] = getAttachment("vec_type_hint");
  const [associated] = getAttachment("associated");
  const handle = typeof associated === "object" ? stripBitcasts(associated.value) : undefined;
  return {
    requiredWorkgroupSize: parseDimensions(getAttachment("reqd_work_group_size")),
    workgroupSizeHint: parseDimensions(getAttachment("work_group_size_hint")),
    vecTypeHint:
      typeof hintedType === "object" ? formatOpenClType(hintedType.type, asInteger(isSigned) !== 0) : undefined,
    runtimeHandle: handle?.kind === "global" ? handle.name : undefined,
  };
}

/** Converts a parsed function, with the summary of its body, to a function of the `Module`. */
export function createModuleFunction(
  summarizer: BodySummarizer,
  fn: IrFunction,
  settings: ModuleSettings,
): ModuleFunction {
  const { program } = summarizer;
  const { convention } = fn.qualifiers;
  const body = fn.outline && summarizer.summarizeBody(fn);
  const { name, isUnnamed, linkage, visibility, isDeclaration, location, section, comdat } = createGlobalValue(
    program,
    fn,
    body !== undefined,
  );
  const moduleFunction: ModuleFunction = {
    name,
    isUnnamed,
    linkage,
    visibility,
    isDeclaration,
    location,
    section,
    comdat,
    align: fn.align,
    callingConvention: convention,
    target: settings.findFunctionTarget(fn),
    isAddressTaken: program.isAddressTaken(fn),
    args: body && convention !== "function" ? createArguments(program, fn) : NO_ARGUMENTS,
    lacksArgumentTypes: !fn.attachments.has("kernel_arg_type"),
    attributes: settings.addModeFeatures(fn.attributes),
    calls: body?.calls ?? [],
    body,
    resources: body?.onlyReturns ? getEmptyBodyResources(fn) : undefined,
  };
  return fn.attachments.size > 0 ? Object.assign(moduleFunction, readKernelHints(summarizer, fn)) : moduleFunction;
}
