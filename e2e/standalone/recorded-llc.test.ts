// On a mismatch, reference/random-manifests.test.ts shows the field; reference/llc/record.ts updates the recording.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { build } from "@hsaco/preset";
import { createRecordedCases, RECORDING, formatRecordingLine } from "../reference/llc/recorded-cases.ts";

test("manifests give the headers, descriptors and notes that llc gave", async () => {
  const lines = [];
  for (const recordedCase of createRecordedCases()) {
    lines.push(
      formatRecordingLine(recordedCase, await build(recordedCase.manifest, { emit: "relocatable", check: false })),
    );
  }
  expect(lines).toEqual(readFileSync(RECORDING, "utf8").trimEnd().split(/\r?\n/));
});
