import { describe } from "vitest";
import { BUILT_IN_CHECKS } from "@hsaco/analysis";
import { describeRuleCases } from "@hsaco/tools/samples/check-suite";

// The rules of this check are the warnings of front ends, which source-diagnostics.test.ts covers.
const CHECKS_WITH_CASES = BUILT_IN_CHECKS.filter(({ name }) => name !== "source-diagnostics");

describe.each(CHECKS_WITH_CASES)("$name", (plugin) => describeRuleCases(plugin));
