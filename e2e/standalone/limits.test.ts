import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { LIMITS } from "@hsaco/core";
import { DISTRIBUTION, PLAIN_ENVIRONMENT, REPOSITORY } from "@hsaco/testing/cli";
import { afterAll, describe, expect, test } from "vitest";
import { LIMIT_CASES } from "./limit-cases.ts";

const cwd = mkdtempSync(join(tmpdir(), "hsaco-limits-"));
afterAll(() => rmSync(cwd, { recursive: true }));

test("docs/limits.md lists every limit", () => {
  const page = readFileSync(join(REPOSITORY, "docs/limits.md"), "utf8");
  const documentedLimits = Array.from(
    page.matchAll(/^\| `(\w+)` \| ([\d,]+)( MiB)? \|/gm),
    ([, name, digits, unit]) => [name, Number(digits!.replaceAll(",", "")) * (unit ? 2 ** 20 : 1)],
  );
  expect(Object.fromEntries(documentedLimits)).toEqual(LIMITS);
});

// Each case runs in its own process, so that the heap can be small.
describe.each(LIMIT_CASES)("$file is rejected with the limit", ({ file, command, cases }) => {
  test.each(cases)("%s", (_, content, limit) => {
    writeFileSync(join(cwd, file), content());
    const line = ["--max-old-space-size=512", join(DISTRIBUTION, "cli.js"), ...command.split(" "), file];
    const { status, stderr } = spawnSync(process.execPath, line, { cwd, env: PLAIN_ENVIRONMENT });
    const expected = limit instanceof RegExp ? limit.source : `\\b${LIMITS[limit]}\\b`;
    expect(String(stderr)).toMatch(new RegExp(`(error|note): .*${expected}`));
    expect(status).toBe(1);
  });
});
