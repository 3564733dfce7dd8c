import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { diff } from "node:util";
import { getScratchPath } from "@hsaco/testing/scratch";
import { EXPECTED_FILE, type Pipeline, PipelineError, RECORDED_DIRECTORY } from "./pipeline.ts";
import { findMissingTools, runLines } from "./shell.ts";

const DIFF_MARKERS = { [-1]: "-", 0: " ", 1: "+" };
const DIFF_CONTEXT_LINE_COUNT = 3;

/** Returns a copy of the pipeline's source files. */
function createWorkingDirectory({ directory }: Pipeline): string {
  const copy = mkdtempSync(getScratchPath("pipeline-"));
  const excluded = [EXPECTED_FILE, RECORDED_DIRECTORY].map((name) => join(directory, name));
  cpSync(directory, copy, { recursive: true, filter: (path) => !excluded.includes(path) });
  return copy;
}

function runProduct(pipeline: Pipeline): string {
  const directory = createWorkingDirectory(pipeline);
  const recorded = join(pipeline.directory, RECORDED_DIRECTORY);
  if (existsSync(recorded)) cpSync(recorded, directory, { recursive: true });
  else if (pipeline.prepare.length > 0) throw new PipelineError(`${RECORDED_DIRECTORY}/ is missing; use --record`);
  return runLines("run", pipeline.run, directory);
}

/** Returns the output of the `reference` lines, and a directory with the files that the `prepare` lines create. */
function runReference(pipeline: Pipeline): { output: string; preparedDirectory: string } {
  const directory = createWorkingDirectory(pipeline);
  const sourcePaths = readdirSync(directory).map((name) => join(directory, name));
  runLines("prepare", pipeline.prepare, directory);
  const preparedDirectory = `${directory}-prepared`;
  cpSync(directory, preparedDirectory, { recursive: true, filter: (path) => !sourcePaths.includes(path) });
  return { output: runLines("reference", pipeline.reference, directory), preparedDirectory };
}

function compareOutput({ directory }: Pipeline, producer: string, actual: string): void {
  const path = join(directory, EXPECTED_FILE);
  if (!existsSync(path)) throw new PipelineError(`${EXPECTED_FILE} is missing; use --record, or write it`);
  const expected = new TextDecoder().decode(readFileSync(path)).replaceAll("\r\n", "\n");
  if (actual === expected) return;
  const entries = diff(actual.split("\n"), expected.split("\n"));
  const isNearChange = (index: number): boolean =>
    entries
      .slice(Math.max(0, index - DIFF_CONTEXT_LINE_COUNT), index + DIFF_CONTEXT_LINE_COUNT + 1)
      .some(([operation]) => operation !== 0);
  const lines = entries.flatMap(([operation, line], index) =>
    isNearChange(index) ? DIFF_MARKERS[operation] + line : [],
  );
  throw new PipelineError(`the output of ${producer} (+) differs from ${EXPECTED_FILE} (-):\n${lines.join("\n")}`);
}

function findMissingReferences({ prepare, reference }: Pipeline, isRequired: boolean): string[] {
  const tools = findMissingTools([...prepare, ...reference]);
  if (isRequired && tools.length > 0)
    throw new PipelineError(`not installed: ${tools.join(", ")}; .ci/install-references installs the references`);
  return tools;
}

/** Compares hsaco's output, and LLVM's if it is installed, with the expected output. Returns the missing tools. */
export function verifyPipeline(pipeline: Pipeline, requiresLlvm: boolean): string[] {
  compareOutput(pipeline, "hsaco", runProduct(pipeline));
  const missingTools = findMissingReferences(pipeline, requiresLlvm);
  if (pipeline.reference.length > 0 && missingTools.length === 0)
    compareOutput(pipeline, "LLVM", runReference(pipeline).output);
  return missingTools;
}

/** Saves the prepared files and the reference's output. Changes nothing unless every command succeeds. */
export function recordPipeline(pipeline: Pipeline): void {
  findMissingReferences(pipeline, true);
  const { output, preparedDirectory } = runReference(pipeline);
  if (pipeline.reference.length > 0) {
    if (output === "") throw new PipelineError("the reference commands print nothing");
    writeFileSync(join(pipeline.directory, EXPECTED_FILE), output);
  }
  const recorded = join(pipeline.directory, RECORDED_DIRECTORY);
  rmSync(recorded, { recursive: true, force: true });
  if (pipeline.prepare.length > 0) cpSync(preparedDirectory, recorded, { recursive: true });
}
