import {
  type ComparedKernel,
  type ComparedObject,
  findComparedDetails,
  listDifferencesByKernel,
} from "@hsaco/analysis";
import { HsacoError } from "@hsaco/core";
import { type DiffInput, type DiffOptions, pipelineFor } from "@hsaco/preset";
import { readDiffSide } from "@hsaco/preset/internal";
import { getInputName } from "./collect.ts";
import { getRow } from "./columns.ts";
import { createDescriptorJoiner } from "./descriptors.ts";
import { type Comparison, isReadDiagnostic, type KernelRecord, type ReportData } from "./report-data.ts";

function toComparedObjects({ objects, kernels, codeHashes }: ReportData): ComparedObject[] {
  const comparedObjects = objects.map((object) => ({ ...object, kernels: [] as ComparedKernel[] }));
  const joinDescriptor = createDescriptorJoiner();
  for (let row = 0; row < kernels.name.codes.length; row++) {
    const record = getRow<KernelRecord>(kernels, row);
    const { requiredWorkgroupSize, entryOffset } = record;
    comparedObjects[record.object]!.kernels.push({
      ...record,
      descriptor: joinDescriptor(record),
      requiredWorkgroupSize: requiredWorkgroupSize ?? undefined,
      dynamicLds: record.dynamicLds ?? undefined,
      entryOffset: entryOffset ?? undefined,
      codeHash: codeHashes?.[row],
    });
  }
  return comparedObjects;
}

/** Throws on a read error on either side, because the kernels that it hides would appear to be added or removed. */
export async function compareReport(data: ReportData, against: DiffInput, options: DiffOptions): Promise<Comparison> {
  const readErrors = data.findings.filter((finding) => isReadDiagnostic(finding) && finding.severity === "error");
  if (readErrors.length > 0) throw new HsacoError(readErrors);
  const codeHash = data.codeHashes !== undefined;
  const { objects: oldObjects } = await readDiffSide(against, { ...options, onError: undefined, codeHash });
  const newObjects = toComparedObjects(data);
  const differences = listDifferencesByKernel(oldObjects, newObjects, pipelineFor(options).services.isa.processors);
  const removed = differences.splice(data.kernels.name.codes.length).filter((difference) => difference !== undefined);
  return {
    against: getInputName(against),
    ...findComparedDetails([...oldObjects, ...newObjects]),
    changes: differences.flatMap((difference, row) => {
      if (!difference) return [];
      const { status, changes, conditions } = difference;
      return { row, status, changes, conditions };
    }),
    removed,
  };
}
