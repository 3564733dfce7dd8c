// Saves a report of this release as a test fixture. Earlier fixtures are never rewritten, since each must stay readable.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { REPOSITORY, runCli } from "@hsaco/testing/cli";

const object = runCli(["build", join(REPOSITORY, "examples/machine-code.yaml"), "-o", "-"]).bytes;
const report = runCli(["inspect", "-", "--json", "--code-hash"], { input: object }).stdout;
const release = runCli(["--version"]).stdout.trim();
writeFileSync(join(REPOSITORY, `packages/analysis/src/diff/fixtures/report-${release}.json`), report, { flag: "wx" });
