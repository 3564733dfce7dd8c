import { isaTable } from "@hsaco/isa-info";
import { expect, test } from "vitest";
import { ScanReporter } from "./scan-reporter.ts";

test.each([
  { hasResult: false, isGate: false, isRequired: false, severity: "error" },
  { hasResult: true, isGate: false, isRequired: true, severity: "warning" },
  { hasResult: true, isGate: true, isRequired: false, severity: "warning" },
  { hasResult: true, isGate: true, isRequired: true, severity: "error" },
])("an input with no code object is reported as %j", ({ hasResult, isGate, isRequired, severity }) => {
  const diagnostics = [];
  const recordDiagnostic = (diagnostic) => diagnostics.push(diagnostic);
  const reporter = new ScanReporter({ onError: recordDiagnostic, onWarning: recordDiagnostic }, isaTable);
  if (hasResult) reporter.recordOutcome({ kind: "result" });
  reporter.recordSkippedInput("host.o", "empty", isRequired);
  reporter.finish(isGate);
  expect(diagnostics).toMatchObject([{ severity, file: "host.o" }]);
});

test("without onError, errors are thrown at the end", () => {
  const reporter = new ScanReporter({}, isaTable);
  reporter.report([{ severity: "error", message: "the file is truncated" }]);
  expect(() => reporter.finish(false)).toThrow("the file is truncated");
});

test("an unknown target is an error only if nothing matched it", () => {
  const createReporter = (outcome) => {
    const reporter = new ScanReporter({ targets: ["fiji", "gfx9999"] }, isaTable);
    reporter.recordOutcome(outcome);
    return reporter;
  };
  expect(createReporter({ kind: "result" }).targets).toEqual(["gfx803", "gfx9999"]);
  expect(() => createReporter({ kind: "result" }).finish(false)).not.toThrow();
  expect(() => createReporter({ kind: "other-target", target: "gfx942" }).finish(false)).toThrow("gfx9999");
});
