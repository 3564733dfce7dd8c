import { defineConfig } from "vitest/config";

export const SUITES = {
  unit: {
    include: ["{packages,tools}/**/*.test.ts", "e2e/standalone/**/*.test.ts", "examples/**/*.test.ts"],
    timeout: 60_000,
  },
  /** Needs LLVM and the rest of .ci/install-references. */
  reference: { include: ["e2e/reference/**/*.test.ts"], timeout: 300_000 },
  /** Needs the npm registry. */
  release: { include: ["e2e/release/**/*.test.ts"], timeout: 400_000 },
};

export default defineConfig({
  ssr: { resolve: { conditions: ["@hsaco/source", "node"] } },
  test: {
    // Tests keep no global state, so workers can share loaded modules.
    isolate: false,
    maxWorkers: "100%",
    projects: Object.entries(SUITES).map(([name, { include, timeout }]) => ({
      extends: true,
      test: { name, include, testTimeout: timeout, hookTimeout: timeout },
    })),
  },
});
