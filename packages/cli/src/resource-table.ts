import { type Metric, METRIC_NAMES, METRICS, getMetricInfo, type KernelRow, type ObjectReport } from "@hsaco/analysis";
import { formatCount, escapeControlCharacters } from "@hsaco/core";
import { formatArguments, formatRegisters } from "./kernel-tables.ts";
import { applyStyle } from "./output.ts";
import { formatOrigin } from "./scan-options.ts";
import { type Columns, formatFields, formatTable } from "./table.ts";

/** One row of the resource table: a kernel and the code object that contains it. */
export interface ListedKernel {
  readonly kernel: KernelRow;
  readonly object: ObjectReport;
}

const getMetricFields = (kernel: KernelRow, metrics: readonly Metric[]): Record<string, KernelRow[Metric]> =>
  Object.fromEntries(metrics.map((metric) => [METRICS[metric].heading, kernel[metric]]));

const RESOURCE_METRICS = METRIC_NAMES.filter((metric) => !getMetricInfo(metric).isAbi);

/** A count that is only a lower bound is followed by a plus sign. */
const createUsedRegisterColumn =
  (file: "vgprs" | "agprs" | "sgprs") =>
  ({ kernel: { usedRegisters } }: ListedKernel): number | string | null =>
    usedRegisters ? (usedRegisters.complete ? usedRegisters[file] : `${usedRegisters[file]}+`) : null;

const USED_REGISTER_COLUMNS = {
  "V-used": createUsedRegisterColumn("vgprs"),
  "A-used": createUsedRegisterColumn("agprs"),
  "S-used": createUsedRegisterColumn("sgprs"),
};

export function formatObjectHeading(object: ObjectReport): string {
  const { target, codeObjectVersion, kernels } = object;
  const version = codeObjectVersion === null ? "" : `, code object version ${codeObjectVersion}`;
  const count = formatCount(kernels.length, "kernel");
  return applyStyle("bold", `${formatOrigin(object)}: ${escapeControlCharacters(`${target}${version}`)}, ${count}`);
}

/** `extraColumns` come between the metrics and the name, which is last because it is long. */
export function formatResources(rows: readonly ListedKernel[], extraColumns: Columns<ListedKernel> = {}): string {
  return formatTable(rows, {
    ...Object.fromEntries(
      RESOURCE_METRICS.map((metric) => [METRICS[metric].heading, (row: ListedKernel) => row.kernel[metric]]),
    ),
    ...(rows.some(({ kernel }) => kernel.dynamicLds !== undefined) && {
      "Dyn-LDS": ({ kernel }: ListedKernel) => kernel.dynamicLds ?? null,
    }),
    ...(rows[0]?.kernel.usedRegisters !== undefined && USED_REGISTER_COLUMNS),
    ...(rows[0]?.kernel.codeHash !== undefined && { "Code-hash": ({ kernel }: ListedKernel) => kernel.codeHash }),
    ...extraColumns,
    Kernel: ({ kernel }) => kernel.demangledName ?? kernel.name,
  });
}

/** Formats the arguments and the descriptor of a kernel as blocks of text. Returns none if neither was requested. */
export function formatDetails({ kernel, object }: ListedKernel): string[] {
  const { name, demangledName = name, args, descriptor, registers, requiredWorkgroupSize } = kernel;
  if (args === undefined && descriptor === undefined) return [];
  const blocks = [
    applyStyle("bold", escapeControlCharacters(`${demangledName} on ${object.target}`)),
    formatFields({
      Symbol: demangledName === name ? undefined : name,
      ...getMetricFields(
        kernel,
        METRIC_NAMES.filter((metric) => getMetricInfo(metric).isAbi),
      ),
      "Entry offset": kernel.entryOffset,
      "Required work-group": requiredWorkgroupSize?.join(" x "),
    }),
  ];
  if (args !== undefined)
    blocks.push(args ? formatArguments(args) : "The arguments are unknown: there is no metadata.");
  if (descriptor === null) blocks.push("The descriptor is missing, or is for an unknown processor.");
  if (descriptor)
    blocks.push(
      formatTable(Object.entries(descriptor), { "Descriptor field": ([field]) => field, Value: ([, value]) => value }),
    );
  if (descriptor && registers) blocks.push(formatRegisters(registers));
  return blocks;
}
