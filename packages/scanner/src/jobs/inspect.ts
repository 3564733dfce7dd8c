import {
  formatReportJson,
  type KernelSelection,
  loadCodeHasher,
  type ObjectReport,
  createRegisterCounter,
  reportObject,
  type Origin,
  REPORT_VERSION,
} from "@hsaco/analysis";
import { SectionFlag } from "@hsaco/core";
import { loadSections } from "@hsaco/elf";
import type { ScanJob } from "../job.ts";
import { getSpirvIdentity } from "../spirv.ts";

const HASHED_SECTION_FLAGS = SectionFlag.alloc | SectionFlag.execute;

export const inspectJob: ScanJob<KernelSelection, ObjectReport> = async (object, context) => {
  const { options, origin, services, loadDemangler } = context;
  const { usedRegisters, codeHash } = options;
  // In a relocatable object, code can refer to any section.
  await object.load(usedRegisters || (codeHash && !object.isLinked) ? "all" : codeHash ? "tables" : "kernels");
  // Debug sections are most of a large library, and the code hash does not need them.
  if (codeHash) await loadSections(object.elf.sections.filter(({ header }) => header.flags & HASHED_SECTION_FLAGS));
  const needsDemangler = options.demangle || options.kernels?.length || typeof options.dynamicLds === "object";
  const demangle = needsDemangler ? await loadDemangler?.() : undefined;
  const countRegisters = usedRegisters ? await createRegisterCounter(object, services) : undefined;
  const hashCode = codeHash ? await loadCodeHasher(object) : undefined;
  return reportObject(
    object,
    origin,
    { ...services, demangle, countRegisters, hashCode, launch: context.launch },
    options,
  );
};

/** Returns JSON text, because a string is copied between threads much faster than an object graph. */
export const inspectJsonJob: ScanJob<KernelSelection, string> = async (object, context) =>
  formatReportJson(await inspectJob(object, context));

/** SPIR-V has no resources until it is compiled, so it is listed without kernels. */
export const reportSpirv = (origin: Origin): ObjectReport => ({
  ...getSpirvIdentity(origin),
  reportVersion: REPORT_VERSION,
  kernels: [],
});

inspectJob.runOnSpirv = async (_, { origin }) => reportSpirv(origin);
inspectJsonJob.runOnSpirv = async (_, { origin }) => formatReportJson(reportSpirv(origin));

inspectJob.optionKeys = inspectJsonJob.optionKeys = {
  kernels: true,
  spills: true,
  sort: true,
  reverse: true,
  demangle: true,
  args: true,
  descriptor: true,
  codeHash: true,
  usedRegisters: true,
  occupancyBasis: true,
  dynamicLds: true,
};

inspectJob.isLight = inspectJsonJob.isLight = ({ args, descriptor, codeHash, demangle, kernels, usedRegisters }) =>
  !(args || descriptor || codeHash || demangle || kernels || usedRegisters);
