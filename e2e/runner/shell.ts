import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { DISTRIBUTION, PLAIN_ENVIRONMENT } from "@hsaco/testing/cli";
import { PipelineError } from "./pipeline.ts";

/** A missing command ends the script even where its status is ignored, as in `COMMAND || true`. */
const PRELUDE = `exec 2>&1; set -eo pipefail; shopt -s inherit_errexit
command_not_found_handle() { echo "$1: command not found" >&2; kill $$; }
hsaco() { "$NODE" "$HSACO" "$@"; }
dump-elf() { "$NODE" "$DUMP_ELF" "$@"; }`;

/** `set -e` alone ignores a failure on the left of `&&`. */
const EXIT_ON_FAILURE = "status=$?; [ $status = 0 ] || exit $status";

const ENVIRONMENT = {
  ...PLAIN_ENVIRONMENT,
  LC_ALL: "C",
  NODE: process.execPath,
  HSACO: join(DISTRIBUTION, "cli.js"),
  DUMP_ELF: join(import.meta.dirname, "dump-elf.ts"),
};

/** Runs `lines` in one shell, and returns its standard output and error. Throws if any line fails. */
export function runLines(role: string, lines: readonly string[], cwd: string): string {
  const script = [PRELUDE, ...lines.flatMap((line) => [line, EXIT_ON_FAILURE])].join("\n");
  const { status, stdout, error } = spawnSync("bash", ["-c", script], { cwd, env: ENVIRONMENT, encoding: "utf8" });
  if (error) throw new PipelineError(`cannot run bash: ${error.message}`);
  if (status !== 0) throw new PipelineError(`a ${role} command failed:\n${stdout.trimEnd()}`);
  return stdout;
}

/** LLVM's tools are called by Debian's names, which end in the release. */
const LLVM_TOOL = /(?<![\w./-])(?:llc|opt|ld\.lld|clang|clang-[a-z-]+|llvm-[a-z]+)-\d+\b/g;

/** Returns the LLVM tools that `lines` name and that are not on the PATH. */
export function findMissingTools(lines: readonly string[]): string[] {
  const directories = (process.env["PATH"] ?? "").split(delimiter);
  const tools = new Set(lines.join("\n").match(LLVM_TOOL));
  return [...tools].filter((tool) => !directories.some((directory) => existsSync(join(directory, tool))));
}
