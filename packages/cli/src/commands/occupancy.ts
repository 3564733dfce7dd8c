import type { Command } from "commander";
import { formatOccupancyLimit, formatOccupancyStep } from "@hsaco/analysis";
import { occupancy, WORKGROUP_SIZES } from "@hsaco/isa-info";
import { resolveExecutionMode, formatExecutionMode, type ModeFlags } from "../mode-flags.ts";
import {
  createCuModeOption,
  defineCommand,
  createJsonOption,
  createWavefrontSizeOption,
  parseUnsignedInteger,
  createPluginOption,
} from "../options.ts";
import { printDiagnostics, printJson, printText } from "../output.ts";
import { formatFields } from "../table.ts";
import { loadIsaTable } from "../isa-table.ts";

interface OccupancyFlags extends ModeFlags {
  readonly target: string;
  readonly vgprs?: number;
  readonly agprs?: number;
  readonly sgprs?: number;
  readonly lds?: number;
  readonly dynamicLds?: number;
  readonly workgroupSize?: number;
  readonly json?: boolean;
  readonly plugin?: string[];
}

export const command: Command = defineCommand(
  "occupancy",
  "Show how many waves fit an execution unit, and what limits them",
  [
    "--target gfx942 --vgprs 130 --sgprs 40 --lds 16384 --workgroup-size 256",
    "--target gfx1100 --wavefront-size 64 --vgprs 96 --json",
  ],
)
  .requiredOption("--target <id>", "a processor, alias or target ID")
  .option("--vgprs <count>", "the total, as metadata reports it, with any AGPRs", parseUnsignedInteger)
  .option("--agprs <count>", "the AGPRs; from gfx90a on, --vgprs includes them", parseUnsignedInteger)
  .option("--sgprs <count>", "the total, as metadata reports it, with VCC", parseUnsignedInteger)
  .option("--lds <bytes>", "LDS bytes per work-group", parseUnsignedInteger)
  .option("--dynamic-lds <bytes>", "LDS bytes that a launch adds to --lds", parseUnsignedInteger)
  .option(
    "--workgroup-size <items>",
    "work-items in a work-group (default: the best of any size)",
    parseUnsignedInteger,
  )
  .addOption(createWavefrontSizeOption())
  .addOption(createCuModeOption())
  .addOption(createJsonOption())
  .addOption(createPluginOption())
  .action(async (flags: OccupancyFlags) => {
    const { processor } = (await loadIsaTable(flags.plugin)).parseTarget(flags.target);
    const mode = resolveExecutionMode(processor, flags);
    const { vgprs, agprs, sgprs, dynamicLds, workgroupSize } = flags;
    const lds = dynamicLds === undefined ? flags.lds : (flags.lds ?? 0) + dynamicLds;
    const result = occupancy(processor, mode, { vgprs, agprs, sgprs, lds, workgroupSize });
    if (workgroupSize && !result.workgroupFits) {
      const message = `a work-group of ${workgroupSize} cannot be launched with this many registers`;
      printDiagnostics([{ severity: "warning", message }]);
    }
    if (flags.json) return printJson(result);
    const adviceInput = { vgprs, agprs, hasUnifiedRegisterFile: processor.features.has("unifiedRegisterFile") };
    printText(
      formatFields({
        Target: `${processor.name}, ${formatExecutionMode(mode)}`,
        "Work-group size": workgroupSize ?? `the best from ${WORKGROUP_SIZES.min} to ${WORKGROUP_SIZES.max}`,
        "Waves per EU": `${result.wavesPerEU} of ${result.maxWavesPerEU}`,
        "Limited by": formatOccupancyLimit(result, adviceInput),
        "Next step": formatOccupancyStep(result, adviceInput),
      }),
    );
  });
