import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const REPOSITORY = fileURLToPath(new URL("../../", import.meta.url));

/** The directory of the bundle under test. `HSACO_DIST` overrides it. */
export const DISTRIBUTION = process.env["HSACO_DIST"] ?? join(REPOSITORY, "dist");

// Extra certificates add about 55 ms to every start of Node, and a forced colour would change the output.
const { NODE_EXTRA_CA_CERTS: _certificates, FORCE_COLOR: _color, ...otherVariables } = process.env;
export const PLAIN_ENVIRONMENT: NodeJS.ProcessEnv = otherVariables;

export interface CliResult {
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
  readonly bytes: Buffer;
}

/** Runs the bundled command, as users do. */
export function runCli(
  args: readonly string[],
  options: { input?: string | Uint8Array; cwd?: string } = {},
): CliResult {
  const command = [join(DISTRIBUTION, "cli.js"), ...args];
  const { status, stdout, stderr } = spawnSync(process.execPath, command, {
    ...options,
    env: PLAIN_ENVIRONMENT,
    maxBuffer: 2 ** 30,
  });
  return { status, stdout: String(stdout), stderr: String(stderr), bytes: stdout };
}
