import {
  BUILT_IN_CHECKS,
  type CheckableObject,
  loadsOn,
  getObjectIdentity,
  listKernelNames,
  createNameFilter,
  type ObjectCheck,
  createLaunchResolver,
  type LaunchOptions,
} from "@hsaco/analysis";
import type { JobContext, ScanJob } from "../job.ts";
import { getSpirvIdentity } from "../spirv.ts";

export interface CheckSelection extends LaunchOptions {
  /** Rules whose findings are dropped. */
  readonly allow?: readonly string[];
  /** Selects the kernels whose name or demangled name contains one of these; `*` is any text, `^` and `$` the ends. */
  readonly kernels?: readonly string[];
  /** A target ID, such as `gfx90a:xnack-`. Each code object's result then says whether this GPU can load it. */
  readonly gpu?: string;
  /** `false` skips the checks that read instructions, which take most of the time. */
  readonly code?: boolean;
}

export interface CheckJobResult {
  readonly check: ObjectCheck;
  /** The patterns of `kernels` that match a kernel of the code object. */
  readonly matchedPatterns: readonly string[];
}

/** Checks one code object, whose sections must have been loaded. */
export async function checkObject(
  object: CheckableObject,
  context: JobContext<CheckSelection>,
  onLineTableRequest?: () => void,
): Promise<CheckJobResult> {
  const { options, origin, services, loadChecker, loadDemangler } = context;
  const { allow, kernels = [], gpu, code } = options;
  const demangle = kernels.length > 0 || typeof options.dynamicLds === "object" ? await loadDemangler?.() : undefined;
  const isKernelSelected = createNameFilter(kernels, demangle);
  const selectedNames = listKernelNames(object, services).filter((name) => isKernelSelected(name));
  const findLaunch = createLaunchResolver(options, context.launch, demangle);
  const runOptions = { findLaunch, allow, code, entryId: origin.entryId, isKernelSelected, requiresCoverage: true };
  const check = {
    ...getObjectIdentity(object, origin, services),
    kernelCount: selectedNames.length,
    findings: await (await loadChecker()).checkObject(object, { ...runOptions, onLineTableRequest }),
    ...(gpu !== undefined && { gpu: loadsOn(object, services.isa.parseTarget(gpu), services) }),
  };
  const matchedPatterns = kernels.filter((pattern) => selectedNames.some(createNameFilter([pattern], demangle)));
  return { check, matchedPatterns };
}

export const checkJob: ScanJob<CheckSelection, CheckJobResult> = async (object, context) => {
  const checksCode = context.options.code ?? true;
  // DWARF is most of some libraries, and the built-in checks need it only for the source lines of a finding.
  if (checksCode && (await context.loadChecker()).checks.every((check) => BUILT_IN_CHECKS.includes(check))) {
    await object.load("code");
    let needsLineTable = false;
    const result = await checkObject(object, context, () => (needsLineTable = true));
    if (!needsLineTable) return result;
  }
  await object.load(checksCode ? "all" : "tables");
  return await checkObject(object, context);
};

checkJob.runOnSpirv = async (_, { origin, options }) => {
  const gpu = options.gpu === undefined ? {} : { gpu: { loads: true, reason: "once HIP has compiled it" } };
  return { check: { ...getSpirvIdentity(origin), kernelCount: 0, findings: [], ...gpu }, matchedPatterns: [] };
};

// On a large library, each thread takes about 230 MB, so a third would bring the total above 512 MB.
checkJob.maxThreadCount = 2;

checkJob.optionKeys = { dynamicLds: true, allow: true, kernels: true, gpu: true, code: true };
