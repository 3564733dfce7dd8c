import type { Target } from "@hsaco/core";
import { formatTargetId } from "@hsaco/isa-info";

export interface ConformanceCase {
  readonly name: string;
  /** Rejects with a message that names the target and the mismatch. */
  readonly run: () => Promise<void>;
}

export function assertTrue(condition: unknown, message: string): asserts condition {
  if (!condition) throw new Error(message);
}

export function assertEqual(description: string, actual: unknown, expected: unknown): void {
  const [actualJson, expectedJson] = [actual, expected].map((value) => JSON.stringify(value));
  assertTrue(actualJson === expectedJson, `${description} is ${actualJson}, but should be ${expectedJson}`);
}

/** Creates a case that runs `check` on each target. `listTargets` runs with the case, since a plugin may make it throw. */
export function createTargetCase(
  name: string,
  listTargets: () => readonly Target[],
  check: (target: Target) => void | Promise<void>,
): ConformanceCase {
  return {
    name,
    async run() {
      const targets = listTargets();
      assertTrue(targets.length > 0, "the plugin supports no target");
      for (const target of targets) {
        try {
          await check(target);
        } catch (cause) {
          const message = cause instanceof Error ? cause.message : String(cause);
          throw new Error(`on ${formatTargetId(target)}: ${message}`, { cause });
        }
      }
    },
  };
}
