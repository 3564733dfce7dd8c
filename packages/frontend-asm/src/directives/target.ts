import {
  encodeUtf8,
  findVersion,
  HsacoError,
  type IsaTable,
  MAX_UINT32,
  type Note,
  quoteName,
  type Target,
  type VersionPlugin,
} from "@hsaco/core";
import {
  createCodeObjectVersionRecord,
  getLegacyIsaVersion,
  createIsaVersionRecord,
  findTargetByIsaVersion,
  type IsaVersion,
} from "@hsaco/hsa-metadata";
import { COMMA } from "@hsaco/instructions/lexical";
import {
  createTarget,
  formatTargetId,
  mayBeOn,
  parseTriple,
  validateTriple,
  findTripleProcessor,
  TARGET_FEATURES,
  type TargetFeature,
} from "@hsaco/isa-info";
import { usesKernelCode } from "../driver/settings.ts";
import type { OperandParser } from "../expression/operand-parser.ts";
import type { Reporter } from "../reporter.ts";
import type { DirectiveTable } from "./directive.ts";
import { emitNote, type NoteContext } from "./metadata.ts";
import { abortAssembly } from "../fatal-error.ts";
import { type InputStack } from "../input/input-stack.ts";

interface TargetContext extends NoteContext {
  readonly input: Pick<InputStack, "getLocation">;
  readonly operands: OperandParser;
  readonly reporter: Pick<Reporter, "fail" | "warn">;
}

const TARGET_SYNTAX_MESSAGE =
  'a target is written like "amdgcn-amd-amdhsa--gfx942" or "amdgpu9.42-amd-amdhsa-unknown-gfx942"';
/** Captures the triple and the target ID of `ARCHITECTURE-VENDOR-OS-ENVIRONMENT-ID`. */
const FULL_TARGET_NAME = /^((?:[^-]*-){3}[^-]*)-(.*)$/;

/** An ISA version determines the processor and the XNACK setting, but not SRAM ECC. */
function findDeclaredTarget(isaVersion: IsaVersion, isa: IsaTable): Target | undefined {
  const target = findTargetByIsaVersion(isaVersion, isa);
  return target && createTarget(target.processor, { xnack: target.xnack });
}

/**
 * Returns the targets that `targetId` denotes in some code object version, and whether its syntax predates v4. Before
 * v4, an omitted feature is off; v2 encodes XNACK in the stepping, as in gfx901.
 */
function parseTargetCandidates(targetId: string, isa: IsaTable): { targets: Target[]; isLegacySyntax: boolean } {
  const digits = /^gfx(\d)(\d)([\da-f])$/
    .exec(targetId)
    ?.slice(1)
    .map((digit) => parseInt(digit, 16));
  const v2Target = digits && findDeclaredTarget({ major: digits[0]!, minor: digits[1]!, stepping: digits[2]! }, isa);
  if (v2Target && v2Target.processor.name !== targetId) return { targets: [v2Target], isLegacySyntax: true };
  const target = isa.parseTarget(targetId);
  const targetWithFeaturesOff = createTarget(target.processor, { xnack: "off", sramecc: "off" });
  return {
    targets: [target, ...(v2Target ? [v2Target] : []), targetWithFeaturesOff],
    isLegacySyntax: /^[^:]*\+/.test(targetId),
  };
}

function isRefinement(target: Target, base: Target | undefined): boolean {
  const keepsSetting = (feature: TargetFeature): boolean =>
    base![feature] === "any" || base![feature] === target[feature];
  return target.processor === base?.processor && TARGET_FEATURES.every(keepsSetting);
}

/** Reads and returns a full target name. It must match the settings, or supply those that the options leave unspecified. */
function readTargetName({ operands, config }: TargetContext): string {
  const { settings, options } = config;
  const start = operands.skipSpaces();
  const name = operands.readRawString();
  const [, tripleText = "", declaredId] = FULL_TARGET_NAME.exec(name) ?? [];
  const triple = parseTriple(tripleText);
  const targetId = declaredId || (triple && findTripleProcessor(triple, config.services.isa.processors)?.name);
  if (!triple || !targetId) return operands.fail(TARGET_SYNTAX_MESSAGE, start);
  const { os } = triple;
  if (os !== settings.os) {
    if (!options.os) config.restartUnlessAttempted({ os });
    operands.fail(`the source is for ${os}, but it is being assembled for ${settings.os}`, start);
  }
  const formatId = (version: VersionPlugin, target: Target): string =>
    os === "amdhsa" ? version.formatTarget(target) : formatTargetId(target);
  if (settings.target && formatId(settings.version, settings.target) === targetId) {
    validateTriple(triple, settings.target.processor, config.services.isa.processors);
    return name;
  }
  const { targets, isLegacySyntax } = parseTargetCandidates(targetId, config.services.isa);
  for (const version of [settings.version, ...(isLegacySyntax ? config.listInferableVersions() : [])]) {
    // After LLVM 22, the directive supplies the features that the options leave as "any".
    const refinedTargets = triple.sourceText
      ? targets.filter((candidate) => isRefinement(candidate, options.target))
      : [];
    const candidates = options.target ? [options.target, ...refinedTargets] : targets;
    const target = candidates.find((candidate) => formatId(version, candidate) === targetId);
    if (target) config.restartUnlessAttempted({ version, target });
  }
  if (!settings.target) config.restartUnlessAttempted({ target: targets[0] });
  const expectedId = quoteName(formatId(settings.version, config.target));
  return operands.fail(
    `the source names the target ${quoteName(targetId)}, but it is being assembled for ${expectedId}`,
    start,
  );
}

/** `.amdgcn_target "full target name"`. If it was to supply the target, an error in it ends the assembly. */
function declareTarget(context: TargetContext): void {
  const location = context.input.getLocation(context.operands.skipSpaces());
  try {
    readTargetName(context);
  } catch (error) {
    if (context.config.settings.target || !(error instanceof HsacoError)) throw error;
    abortAssembly(error.diagnostics[0]!.message, location);
  }
}

/** `.amdhsa_code_object_version number`, which overrides the option. */
function selectVersion({ operands, config, reporter }: TargetContext): void {
  const { version, versionOrigin, os } = config.settings;
  if (os !== "amdhsa")
    reporter.fail(`.amdhsa_code_object_version needs the system amdhsa, but the system here is ${os}`);
  const name = String(operands.readAbsolute());
  if (name !== version.name) {
    if (versionOrigin !== "directive") {
      config.restartUnlessAttempted({
        version: findVersion(config.services.versions, name),
        versionOrigin: "directive",
      });
    }
    reporter.fail(`this declares version ${name}, but another line declares ${version.name}`);
  }
  config.addVersionConstraint((candidate) => candidate === version);
  const requestedName = config.options.codeObjectVersion;
  if (requestedName !== undefined && requestedName !== name) {
    reporter.warn("ignored-input", `version ${name} is used, as the source declares, and not ${requestedName}`);
  }
}

/** Reads comma-separated 32-bit integers, one for each of `descriptions`. */
function readUint32Operands(operands: OperandParser, ...descriptions: string[]): number[] {
  return descriptions.map((description, index) => {
    if (index > 0) operands.expect(COMMA);
    return operands.readInRange(`the ${description}`, 0, MAX_UINT32);
  });
}

/** `.hsa_code_object_version major, minor` */
function emitCodeObjectVersionNote(context: TargetContext): void {
  context.config.requireVersion(".hsa_code_object_version", usesKernelCode);
  const [major = 0, minor = 0] = readUint32Operands(context.operands, "major version", "minor version");
  emitNote(context, createCodeObjectVersionRecord(major, minor).note);
}

/** `.hsa_code_object_isa [major, minor, stepping, "vendor", "architecture"]` */
function emitIsaVersionNote(context: TargetContext): void {
  const { operands, config } = context;
  config.requireVersion(".hsa_code_object_isa", usesKernelCode);
  if (operands.isAtEnd()) return emitNote(context, createIsaVersionRecord(getLegacyIsaVersion(config.target)).note);
  const [major = 0, minor = 0, stepping = 0] = readUint32Operands(
    operands,
    "major version",
    "minor version",
    "stepping",
  );
  const [vendor, architecture] = [0, 1].map(() => (operands.expect(COMMA), operands.readRawString()));
  const declaredVersion = { major, minor, stepping };
  const declaredTarget = findDeclaredTarget(declaredVersion, config.services.isa);
  if (declaredTarget && !config.settings.target) config.restartUnlessAttempted({ target: declaredTarget });
  // As in LLVM 16, the note gets the stepping with XNACK if the selected target allows XNACK.
  const addsXnack = declaredTarget?.xnack === "off" && mayBeOn(config.target.xnack);
  const isaVersion = addsXnack ? getLegacyIsaVersion({ ...declaredTarget, xnack: "on" }) : declaredVersion;
  emitNote(context, createIsaVersionRecord(isaVersion, vendor, architecture).note);
}

/** `.amd_amdgpu_isa "full target name"` */
function emitIsaNameNote(context: TargetContext): void {
  const { config } = context;
  const findNote = (version: VersionPlugin): Note | undefined =>
    version.identity(config.target).find(({ directive }) => directive.startsWith(".amd_amdgpu_isa "))?.note;
  config.requireVersion(".amd_amdgpu_isa", (version) => findNote(version) !== undefined);
  const payload = encodeUtf8(readTargetName(context));
  emitNote(context, { ...findNote(config.settings.version)!, payload });
}

export const TARGET_DIRECTIVES: DirectiveTable<TargetContext> = {
  ".amdgcn_target": declareTarget,
  ".amdhsa_code_object_version": selectVersion,
  ".hsa_code_object_version": emitCodeObjectVersionNote,
  ".hsa_code_object_isa": emitIsaVersionNote,
  ".amd_amdgpu_isa": emitIsaNameNote,
};
