import { expect, test } from "vitest";
import { getFindings, getRuleSource } from "@hsaco/tools/samples/check-suite";

const OVERSTATED_SOURCE = getRuleSource("overstated-registers");

test("overstated registers are an error if the code is not read", async () => {
  expect(await getFindings(OVERSTATED_SOURCE, { code: false })).toMatchObject([{ rule: "too-few-vgprs" }]);
});

test.each([
  ["the last allocated register", "v_mov_b32 v27, 0", ["overstated-registers"]],
  ["the next register", "v_mov_b32 v28, 0", ["too-few-vgprs", "register-not-allocated"]],
  ["indexed registers", "s_set_gpr_idx_on s2, gpr_idx(DST)", ["too-few-vgprs"]],
])("overstated VGPRs with code that uses %s", async (_description, instruction, expectedRules) => {
  const findings = await getFindings(OVERSTATED_SOURCE.replace("s_endpgm", `${instruction}\ns_endpgm`));
  expect(findings.map(({ rule }) => rule)).toEqual(expectedRules);
});
