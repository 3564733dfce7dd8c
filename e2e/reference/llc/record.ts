// Records llc's output again: npm run ts -- e2e/reference/llc/record.ts
import { writeFileSync } from "node:fs";
import { getReferenceRelease } from "@hsaco/tools/reference/releases";
import { runTool } from "@hsaco/tools/reference/run";
import { generateEquivalentIr } from "./equivalent-ir.ts";
import { getLlcFlags } from "./llvm.ts";
import { createRecordedCases, RECORDING, formatRecordingLine } from "./recorded-cases.ts";

const lines = createRecordedCases().map((recordedCase) => {
  const { manifest, target, version } = recordedCase;
  const release = getReferenceRelease(Number(version.name));
  const ir = generateEquivalentIr(manifest, release, target.processor.features.has("flatAddressSpace"));
  const flags = [...getLlcFlags(target), `--amdhsa-code-object-version=${version.name}`, "-filetype=obj"];
  return formatRecordingLine(recordedCase, runTool(`llc-${release}`, flags, ir));
});
writeFileSync(RECORDING, `${lines.join("\n")}\n`);
