import type { Command } from "commander";
import type { Processor } from "@hsaco/core";
import { describeProcessor, type ProcessorDescription, type RegisterLimits } from "@hsaco/isa-info";
import { resolveExecutionMode, formatExecutionMode, type ModeFlags } from "../mode-flags.ts";
import {
  createCuModeOption,
  defineCommand,
  createJsonOption,
  createWavefrontSizeOption,
  createPluginOption,
} from "../options.ts";
import { printJson, printText } from "../output.ts";
import { formatFields, formatTable, formatRange } from "../table.ts";
import { loadIsaTable } from "../isa-table.ts";

function formatRegisterLimits({ addressable, total, allocationGranule, encodingGranule }: RegisterLimits): string {
  return `${addressable} addressable, ${total} per EU, allocated by ${allocationGranule}, encoded by ${encodingGranule}`;
}

const formatIsaVersion = ({ isaVersion }: Pick<Processor, "isaVersion">): string => Object.values(isaVersion).join(".");

function formatProcessor(limits: ProcessorDescription): string[] {
  const unit = limits.wgpMode ? "WGP" : "CU";
  const waitCounts =
    limits.maxWaitCounts && Object.entries(limits.maxWaitCounts).map(([name, max]) => `${name} ${max}`);
  const fields = formatFields({
    Processor: limits.name,
    Aliases: limits.aliases.join(", ") || undefined,
    "Runs on": limits.generic?.members.join(", "),
    "ISA version": formatIsaVersion(limits),
    "ELF machine": `0x${limits.machine.toString(16)}`,
    "Wavefront sizes": limits.wavefrontSizes.join(", "),
    "Execution mode": formatExecutionMode(limits),
    [`EUs per ${unit}`]: limits.eusPerCU,
    "Waves per EU": limits.maxWavesPerEU,
    [`Waves per ${unit}`]: limits.maxWavesPerCU,
    [`Work-groups per ${unit}`]: limits.maxWorkgroupsPerCU,
    "Work-group size": formatRange(limits.workgroupSize),
    LDS: `${limits.lds.size} bytes per work-group, ${limits.lds.perCU} per ${unit}, allocated by ${limits.lds.granule}`,
    Scratch: `${limits.maxScratch} bytes per work-item`,
    VGPRs: formatRegisterLimits(limits.vgprs),
    AGPRs: limits.agprs.addressable ? `${limits.agprs.addressable} addressable` : undefined,
    SGPRs: formatRegisterLimits(limits.sgprs),
    "User SGPRs": limits.maxUserSgprs,
    "Max wait counts": waitCounts?.join(", "),
  });
  const registerTable = formatTable(limits.registersByWaves, {
    "Waves per EU": (row) => row.wavesPerEU,
    "Max VGPRs": (row) => row.vgprs.max,
    "Max SGPRs": (row) => row.sgprs.max,
  });
  return [fields, registerTable];
}

function formatProcessorList(processors: readonly Processor[]): string {
  return formatTable(
    processors,
    {
      Processor: (processor) => processor.name,
      ISA: formatIsaVersion,
      Waves: (processor) => processor.wavefrontSizes.join("/"),
      LDS: (processor) => processor.lds.size,
      xnack: (processor) => processor.features.has("xnack"),
      sramecc: (processor) => processor.features.has("sramecc"),
      "Aliases or members": (processor) => (processor.generic?.members ?? processor.aliases).join(" "),
    },
    { endsInProse: true },
  );
}

export const command: Command = defineCommand("isa", "Show the limits of a processor, or list the processors", [
  "",
  "gfx942",
  "gfx1100 --wavefront-size 64 --json",
])
  .argument("[target]", "a processor, alias or target ID")
  .addOption(createWavefrontSizeOption())
  .addOption(createCuModeOption())
  .addOption(createJsonOption())
  .addOption(createPluginOption())
  .action(async (target: string | undefined, flags: ModeFlags & { json?: boolean; plugin?: string[] }) => {
    const isa = await loadIsaTable(flags.plugin);
    if (target === undefined) {
      return flags.json
        ? printJson(isa.processors.map((processor) => describeProcessor(processor)))
        : printText(formatProcessorList(isa.processors));
    }
    const { processor } = isa.parseTarget(target);
    const limits = describeProcessor(processor, resolveExecutionMode(processor, flags));
    return flags.json ? printJson(limits) : printText(...formatProcessor(limits));
  });
