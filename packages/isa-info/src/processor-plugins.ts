// Defines the processors that plugins add, and adds them to an ISA table.
import {
  fail,
  formatUnknownName,
  freezeDeeply,
  type IsaTable,
  type OptionSchema,
  type Processor,
  type ProcessorFeature,
  type ProcessorPlugin,
  quoteName,
  tryOrUndefined,
  validateOptions,
} from "@hsaco/core";
import { parseIsaVersion, PROCESSORS } from "./processors.ts";
import { findProcessor, parseTarget } from "./target-id.ts";
import { validateProcessor } from "./validate.ts";

/** The columns that are records, of which a change may name only some members. */
const NESTED_COLUMNS = ["lds", "sgprs", "vgprs"] as const;
type NestedColumn = (typeof NESTED_COLUMNS)[number];

/** The difference from a base processor. An omitted column has the base's value. */
export interface ProcessorChanges
  extends
    Partial<Omit<ProcessorPlugin, "kind" | "features" | NestedColumn>>,
    Readonly<{ [Column in NestedColumn]?: Partial<Processor[Column]> }> {
  readonly name: string;
  readonly addedFeatures?: readonly ProcessorFeature[];
  readonly removedFeatures?: readonly ProcessorFeature[];
}

const NUMBERED_NAME = /^gfx\d{1,2}[\da-f]{2}$/;

function getOptionType(value: unknown): "list" | "object" | "string" | "count" {
  if (typeof value === "object") return Array.isArray(value) ? "list" : "object";
  return typeof value === "string" ? "string" : "count";
}

/** Throws unless each key of `changes` is a column that some processor has, with a value of that column's type. */
function validateColumns(changes: object | undefined, rows: readonly object[], otherKeys: object = {}): void {
  const columns = rows.flatMap((row) => Object.entries(row).map(([key, value]) => [key, getOptionType(value)]));
  validateOptions(changes, { ...Object.fromEntries(columns), ...otherKeys } as OptionSchema<object>);
}

function validateChanges(changes: ProcessorChanges): void {
  if (typeof changes?.name !== "string") fail('changes must be an object with a "name" that is a string');
  const rows = PROCESSORS.map(({ features: _features, ...columns }) => columns);
  validateColumns(changes, rows, {
    instructionSet: "string",
    replaces: "boolean",
    addedFeatures: "strings",
    removedFeatures: "strings",
  });
  for (const column of NESTED_COLUMNS)
    validateColumns(
      changes[column],
      rows.map((row) => row[column]),
    );
  const knownFeatures = new Set(PROCESSORS.flatMap(({ features }) => [...features]));
  for (const feature of [...(changes.addedFeatures ?? []), ...(changes.removedFeatures ?? [])])
    if (!knownFeatures.has(feature)) fail(formatUnknownName("processor feature", feature, knownFeatures));
}

/** Creates a processor plugin as its difference from `base`, whose instructions it has. */
export function extendProcessor(base: Processor | string, changes: ProcessorChanges): ProcessorPlugin {
  const baseProcessor = typeof base === "string" ? findProcessor(base) : base;
  validateProcessor(baseProcessor);
  validateChanges(changes);
  const { addedFeatures = [], removedFeatures = [], name, ...columns } = changes;
  const isRenamed = name !== baseProcessor.name;
  if (isRenamed && changes.machine === undefined)
    fail(`processor ${quoteName(name)} needs a "machine": its EF_AMDGPU_MACH value in e_flags`);
  return freezeDeeply({
    ...baseProcessor,
    replaces: false,
    ...(isRenamed && { aliases: [], ...(NUMBERED_NAME.test(name) && { isaVersion: parseIsaVersion(name) }) }),
    ...columns,
    kind: "processor",
    name,
    features: baseProcessor.features.union(new Set(addedFeatures)).difference(new Set(removedFeatures)),
    lds: { ...baseProcessor.lds, ...changes.lds },
    sgprs: { ...baseProcessor.sgprs, ...changes.sgprs },
    vgprs: { ...baseProcessor.vgprs, ...changes.vgprs },
  });
}

function rejectConflicts(plugin: ProcessorPlugin, otherProcessors: readonly Processor[]): void {
  const names = [plugin.name, ...plugin.aliases];
  for (const { name, aliases, machine } of otherProcessors) {
    const sharedName = [name, ...aliases].find((candidate) => names.includes(candidate));
    if (sharedName === undefined && machine !== plugin.machine) continue;
    const selector = sharedName ? `the name ${quoteName(sharedName)}` : `the machine number 0x${machine.toString(16)}`;
    const hint = name === plugin.name ? '; set "replaces: true" to replace the earlier one' : "";
    fail(`processors ${quoteName(name)} and ${quoteName(plugin.name)} both claim ${selector}${hint}`);
  }
}

/** Returns `isa` with the processors of `plugins`. Throws if two processors share a name or a machine number. */
export function extendIsaTable(isa: IsaTable, plugins: readonly ProcessorPlugin[]): IsaTable {
  if (plugins.length === 0) return isa;
  const processors = [...isa.processors];
  for (const plugin of plugins) {
    const index = plugin.replaces ? processors.findIndex(({ name }) => name === plugin.name) : processors.length;
    if (index < 0) fail(`processor plugin ${quoteName(plugin.name)} has "replaces", but no processor has that name`);
    rejectConflicts(plugin, processors.toSpliced(index, 1));
    processors[index] = plugin;
  }
  return Object.freeze({
    processors: Object.freeze(processors),
    parseTarget(targetId: string) {
      // A replaced ISA table may accept a syntax of its own.
      const target = tryOrUndefined(() => isa.parseTarget(targetId));
      const isReplaced = plugins.some(({ name }) => name === target?.processor.name);
      return target && !isReplaced ? target : parseTarget(targetId, processors);
    },
  });
}
