import { type InitialRegister, isHiddenKind } from "@hsaco/core";
import { type ArgumentRow, type DescriptorRow, getMetricInfo, METRIC_NAMES } from "../resources/report.ts";
import { listArgumentNames, summarizeArgumentChanges } from "./argument-summary.ts";
import type { ComparedKernel } from "./compared-object.ts";

export type ChangeValue = number | string | boolean | null;

export interface Change {
  /**
   * A metric such as `vgprs`, or `dynamicLds`, `requiredWorkgroupSize`, `args`, `args[offset N]`, `args[offset N].KEY`, `userSgprs`,
   * `systemRegisters`, `descriptor.FIELD`, `codeHash`, `target` or `codeObjectVersion`.
   */
  readonly field: string;
  readonly old: ChangeValue;
  readonly new: ChangeValue;
  /** Whether code that launches the kernel may have to change. */
  readonly isAbi: boolean;
  /** For the field `args`, what changed, by argument name: `z added; a and n moved`. */
  readonly summary?: string;
}

/** Returns one change if the values differ. `undefined` is a value that a saved report lacks, and is not compared. */
export function compareValues(
  field: string,
  oldValue: ChangeValue | undefined,
  newValue: ChangeValue | undefined,
  isAbi = false,
): Change[] {
  const isDifferent = oldValue !== newValue && oldValue !== undefined && newValue !== undefined;
  return isDifferent ? [{ field, old: oldValue, new: newValue, isAbi }] : [];
}

function formatArgumentLayout(argument: ArgumentRow | undefined): string | null {
  if (!argument) return null;
  const { valueKind, addressSpace, size, offset } = argument;
  const space = addressSpace && !isHiddenKind(valueKind) ? ` (${addressSpace})` : "";
  return `${valueKind}${space}, ${size} bytes at ${offset}`;
}

const ARGUMENT_DETAILS = [
  "name",
  "typeName",
  "valueType",
  "pointeeAlign",
  "access",
  "actualAccess",
  "isConst",
  "isRestrict",
  "isVolatile",
] as const;

const ARGUMENT_KEYS = ["offset", "size", "valueKind", "addressSpace", ...ARGUMENT_DETAILS] as const;

const isSameArgument = (first: ArgumentRow, second: ArgumentRow): boolean =>
  ARGUMENT_KEYS.every((key) => first[key] === second[key]);

/** Compares two arguments that have the same layout. `oldNames` has the names of all old arguments. */
function compareArgumentDetails(
  field: string,
  oldArgument: ArgumentRow,
  newArgument: ArgumentRow,
  oldNames: ReadonlySet<string | undefined>,
): Change[] {
  const isAbiByKey: Partial<Record<keyof ArgumentRow, boolean>> = {
    // A name that another old argument had means that the arguments were reordered, not renamed.
    name: newArgument.name !== undefined && oldNames.has(newArgument.name),
    typeName: true,
    // The access qualifier is part of the type of an image or a pipe.
    access: oldArgument.valueKind === "image" || oldArgument.valueKind === "pipe",
    // Only old code-object versions have this key, so its absence on one side is no change of type.
    valueType: oldArgument.valueType !== undefined && newArgument.valueType !== undefined,
    // The launcher aligns the LDS allocation of a `local` pointer to this.
    pointeeAlign: true,
  };
  return ARGUMENT_DETAILS.flatMap((key) =>
    compareValues(`${field}.${key}`, oldArgument[key] ?? null, newArgument[key] ?? null, isAbiByKey[key]),
  );
}

/** Matches arguments by offset, so that one more hidden argument does not show as a change to all that follow it. */
function compareArguments(oldArgs: readonly ArgumentRow[], newArgs: readonly ArgumentRow[]): Change[] {
  if (
    oldArgs.length === newArgs.length &&
    oldArgs.every((argument, index) => isSameArgument(argument, newArgs[index]!))
  )
    return [];
  const indexByOffset = (args: readonly ArgumentRow[]): Map<string, ArgumentRow> =>
    new Map(args.map((argument) => [`${argument.offset}${argument.size === 0 ? ", empty" : ""}`, argument]));
  const [oldByOffset, newByOffset] = [indexByOffset(oldArgs), indexByOffset(newArgs)];
  const offsets = [...new Set(oldByOffset.keys()).union(newByOffset)].sort((a, b) => parseInt(a) - parseInt(b));
  const oldNames = new Set(oldArgs.map(({ name }) => name));
  const changes = offsets.flatMap((offset) => {
    const [oldArgument, newArgument] = [oldByOffset.get(offset), newByOffset.get(offset)];
    const field = `args[offset ${offset}]`;
    const layoutChanges = compareValues(
      field,
      formatArgumentLayout(oldArgument),
      formatArgumentLayout(newArgument),
      true,
    );
    if (!oldArgument || !newArgument || layoutChanges.length > 0) return layoutChanges;
    return compareArgumentDetails(field, oldArgument, newArgument, oldNames);
  });
  const summary = summarizeArgumentChanges(oldArgs, newArgs);
  if (!summary || changes.length === 0) return changes;
  const isAbi = changes.some((change) => change.isAbi);
  return [
    { field: "args", old: listArgumentNames(oldArgs), new: listArgumentNames(newArgs), isAbi, summary },
    ...changes,
  ];
}

const isUserSgpr = ({ kind }: InitialRegister): boolean => kind === "user" || kind === "preload";

function formatRegisterList(registers: readonly InitialRegister[], selectsUserSgprs: boolean): string {
  const names = registers
    .filter((register) => isUserSgpr(register) === selectsUserSgprs)
    .map(({ name, kind, count }) => (kind === "preload" ? `${name} (${count})` : name));
  return names.join(", ") || "none";
}

function compareRegisters(
  oldRegisters: readonly InitialRegister[],
  newRegisters: readonly InitialRegister[],
): Change[] {
  return [
    ...compareValues("userSgprs", formatRegisterList(oldRegisters, true), formatRegisterList(newRegisters, true), true),
    ...compareValues(
      "systemRegisters",
      formatRegisterList(oldRegisters, false),
      formatRegisterList(newRegisters, false),
    ),
  ];
}

function compareDescriptors(oldFields: DescriptorRow, newFields: DescriptorRow): Change[] {
  return Object.keys(newFields)
    .filter((field) => oldFields[field] !== newFields[field] && Object.hasOwn(oldFields, field))
    .flatMap((field) => compareValues(`descriptor.${field}`, oldFields[field], newFields[field]));
}

/** A report omits the key if no size is required, so its absence means `null` only if `maxWorkgroupSize` is present. */
function formatRequiredSize({ requiredWorkgroupSize, maxWorkgroupSize }: ComparedKernel): string | null | undefined {
  return maxWorkgroupSize === undefined ? undefined : (requiredWorkgroupSize?.join("x") ?? null);
}

/** Applies `compare` unless a side lacks the value, or both sides share one interned object. */
function compareDetail<Value>(
  oldValue: Value | null | undefined,
  newValue: Value | null | undefined,
  compare: (oldValue: Value, newValue: Value) => Change[],
): Change[] {
  return oldValue && newValue && oldValue !== newValue ? compare(oldValue, newValue) : [];
}

/** Lists the differences in every key that both kernels have. */
export function compareKernels(oldKernel: ComparedKernel, newKernel: ComparedKernel): Change[] {
  return METRIC_NAMES.filter((metric) => oldKernel[metric] !== newKernel[metric])
    .flatMap((metric) => compareValues(metric, oldKernel[metric], newKernel[metric], getMetricInfo(metric).isAbi))
    .concat(
      compareValues("dynamicLds", oldKernel.dynamicLds, newKernel.dynamicLds),
      compareValues("requiredWorkgroupSize", formatRequiredSize(oldKernel), formatRequiredSize(newKernel), true),
      compareDetail(oldKernel.args, newKernel.args, compareArguments),
      compareDetail(oldKernel.registers, newKernel.registers, compareRegisters),
      compareDetail(oldKernel.descriptor, newKernel.descriptor, compareDescriptors),
      compareValues("codeHash", oldKernel.codeHash, newKernel.codeHash),
    );
}
