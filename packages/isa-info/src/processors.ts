import { freezeDeeply, type Processor, type ProcessorFamily, type ProcessorFeature } from "@hsaco/core";
import { FAMILIES, KIB, LARGE_VGPR_FILE } from "./families.ts";

/** The columns in which a processor differs from its family, and the features that it adds and drops. */
type ProcessorOverrides = Partial<
  Pick<Processor, "aliases" | "lds" | "sgprs" | "vgprs" | "generic" | "isaVersion" | "instructionSet">
> & {
  readonly adds?: readonly ProcessorFeature[];
  readonly drops?: readonly ProcessorFeature[];
};

/** The last two characters of a name are the minor version and the stepping, in hexadecimal. */
export function parseIsaVersion(name: string): Processor["isaVersion"] {
  return {
    major: Number(name.slice(3, -2)),
    minor: parseInt(name.at(-2)!, 16),
    stepping: parseInt(name.at(-1)!, 16),
  };
}

function defineProcessor(
  name: string,
  machine: number,
  family: ProcessorFamily,
  overrides: ProcessorOverrides = {},
): Processor {
  const { adds = [], drops = [], ...columns } = overrides;
  const familyRow = FAMILIES[family];
  const features = new Set([...familyRow.features.filter((feature) => !drops.includes(feature)), ...adds]);
  const identity = { name, aliases: [], family, isaVersion: parseIsaVersion(name), machine, instructionSet: name };
  return { ...identity, ...familyRow, ...columns, features };
}

/** `versionName` is the processor whose ISA version the generic target reports; `members` is separated by spaces. */
function defineGeneric(versionName: string, members: string): ProcessorOverrides {
  return { isaVersion: parseIsaVersion(versionName), generic: { version: 1, members: members.split(" ") } };
}

const SGPR_INIT_BUG: ProcessorOverrides = {
  adds: ["sgprInitBug"],
  sgprs: { ...FAMILIES.gfx8.sgprs, addressable: 96, allocatable: 96 },
};

/** Describes a processor that is newer than LLVM 22. Without `instructionSet`, its instructions are unknown. */
function defineUnreleased(instructionSet?: string, ...features: ProcessorFeature[]): ProcessorOverrides {
  return { instructionSet, adds: ["unreleased", ...features] };
}

const GFX1250_SUBSET = defineUnreleased("gfx1250", "instructionSubset");
const GFX117: ProcessorOverrides = { ...defineUnreleased(), drops: ["ieeeMode"] };

/** Every known processor. The table is deeply frozen. */
export const PROCESSORS: readonly Processor[] = freezeDeeply([
  defineProcessor("gfx600", 0x20, "gfx6", { aliases: ["tahiti"] }),
  defineProcessor("gfx601", 0x21, "gfx6", { aliases: ["pitcairn", "verde"] }),
  defineProcessor("gfx602", 0x3a, "gfx6", { aliases: ["hainan", "oland"] }),
  defineProcessor("gfx700", 0x22, "gfx7", { aliases: ["kaveri"] }),
  defineProcessor("gfx701", 0x23, "gfx7", { aliases: ["hawaii"] }),
  defineProcessor("gfx702", 0x24, "gfx7"),
  defineProcessor("gfx703", 0x25, "gfx7", { aliases: ["kabini", "mullins"] }),
  defineProcessor("gfx704", 0x26, "gfx7", { aliases: ["bonaire"] }),
  defineProcessor("gfx705", 0x3b, "gfx7"),
  defineProcessor("gfx801", 0x28, "gfx8", { aliases: ["carrizo"], adds: ["xnack"] }),
  defineProcessor("gfx802", 0x29, "gfx8", { aliases: ["iceland", "tonga"], ...SGPR_INIT_BUG }),
  defineProcessor("gfx803", 0x2a, "gfx8", { aliases: ["fiji", "polaris10", "polaris11"] }),
  defineProcessor("gfx805", 0x3c, "gfx8", { aliases: ["tongapro"], ...SGPR_INIT_BUG }),
  defineProcessor("gfx810", 0x2b, "gfx8", { aliases: ["stoney"], adds: ["xnack"] }),
  defineProcessor("gfx900", 0x2c, "gfx9"),
  defineProcessor("gfx902", 0x2d, "gfx9"),
  defineProcessor("gfx904", 0x2e, "gfx9"),
  defineProcessor("gfx906", 0x2f, "gfx9", { adds: ["sramecc"] }),
  defineProcessor("gfx908", 0x30, "gfx9", { adds: ["sramecc", "agprs"] }),
  defineProcessor("gfx909", 0x31, "gfx9"),
  defineProcessor("gfx90a", 0x3f, "gfx90a"),
  defineProcessor("gfx90c", 0x32, "gfx9"),
  defineProcessor("gfx940", 0x40, "gfx94", { adds: ["retired", "fnuzFloat8"] }),
  defineProcessor("gfx941", 0x4b, "gfx94", { adds: ["retired", "fnuzFloat8"] }),
  defineProcessor("gfx942", 0x4c, "gfx94", { adds: ["fnuzFloat8"] }),
  defineProcessor("gfx950", 0x4f, "gfx94", { lds: { size: 160 * KIB, granule: 1280 } }),
  defineProcessor("gfx1010", 0x33, "gfx10.1"),
  defineProcessor("gfx1011", 0x34, "gfx10.1"),
  defineProcessor("gfx1012", 0x35, "gfx10.1"),
  defineProcessor("gfx1013", 0x42, "gfx10.1"),
  defineProcessor("gfx1030", 0x36, "gfx10.3"),
  defineProcessor("gfx1031", 0x37, "gfx10.3"),
  defineProcessor("gfx1032", 0x38, "gfx10.3"),
  defineProcessor("gfx1033", 0x39, "gfx10.3"),
  defineProcessor("gfx1034", 0x3e, "gfx10.3"),
  defineProcessor("gfx1035", 0x3d, "gfx10.3"),
  defineProcessor("gfx1036", 0x45, "gfx10.3"),
  defineProcessor("gfx1100", 0x41, "gfx11", { adds: ["userSgprInit16Bug"], vgprs: LARGE_VGPR_FILE }),
  defineProcessor("gfx1101", 0x46, "gfx11", { vgprs: LARGE_VGPR_FILE }),
  defineProcessor("gfx1102", 0x47, "gfx11", { adds: ["userSgprInit16Bug"] }),
  defineProcessor("gfx1103", 0x44, "gfx11"),
  defineProcessor("gfx1150", 0x43, "gfx11"),
  defineProcessor("gfx1151", 0x4a, "gfx11", { vgprs: LARGE_VGPR_FILE }),
  defineProcessor("gfx1152", 0x55, "gfx11"),
  defineProcessor("gfx1153", 0x58, "gfx11"),
  defineProcessor("gfx1154", 0x57, "gfx11", defineUnreleased("gfx1153")),
  defineProcessor("gfx1170", 0x5d, "gfx11", GFX117),
  defineProcessor("gfx1171", 0x5e, "gfx11", GFX117),
  defineProcessor("gfx1172", 0x5c, "gfx11", GFX117),
  defineProcessor("gfx1200", 0x48, "gfx12"),
  defineProcessor("gfx1201", 0x4e, "gfx12"),
  defineProcessor("gfx1250", 0x49, "gfx12.5"),
  defineProcessor("gfx1250-strict", 0xeb, "gfx12.5", { ...GFX1250_SUBSET, isaVersion: parseIsaVersion("gfx1250") }),
  defineProcessor("gfx1251", 0x5a, "gfx12.5"),
  defineProcessor("gfx1310", 0x50, "gfx13", defineUnreleased()),
  defineProcessor("gfx9-generic", 0x51, "gfx9", defineGeneric("gfx900", "gfx900 gfx902 gfx904 gfx906 gfx909 gfx90c")),
  defineProcessor("gfx9-4-generic", 0x5f, "gfx94", defineGeneric("gfx940", "gfx942 gfx950")),
  defineProcessor("gfx10-1-generic", 0x52, "gfx10.1", defineGeneric("gfx1010", "gfx1010 gfx1011 gfx1012 gfx1013")),
  defineProcessor(
    "gfx10-3-generic",
    0x53,
    "gfx10.3",
    defineGeneric("gfx1030", "gfx1030 gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036"),
  ),
  defineProcessor("gfx11-generic", 0x54, "gfx11", {
    adds: ["userSgprInit16Bug"],
    ...defineGeneric("gfx1103", "gfx1100 gfx1101 gfx1102 gfx1103 gfx1150 gfx1151 gfx1152 gfx1153 gfx1154"),
  }),
  defineProcessor("gfx11-7-generic", 0x62, "gfx11", {
    ...GFX117,
    ...defineGeneric("gfx1170", "gfx1170 gfx1171 gfx1172"),
  }),
  defineProcessor("gfx12-generic", 0x59, "gfx12", defineGeneric("gfx1200", "gfx1200 gfx1201")),
  defineProcessor("gfx12-5-generic", 0x5b, "gfx12.5", {
    ...GFX1250_SUBSET,
    ...defineGeneric("gfx1250", "gfx1250 gfx1251"),
  }),
  defineProcessor("gfx13-generic", 0x63, "gfx13", { ...defineUnreleased(), ...defineGeneric("gfx1310", "gfx1310") }),
]);
