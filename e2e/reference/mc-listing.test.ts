import { expect, test } from "vitest";
import { runCli } from "@hsaco/testing/cli";
import { Random } from "@hsaco/testing/random";
import { tryTool } from "@hsaco/tools/reference/run";

function runBoth(flags, input) {
  const args = ["-triple=amdgcn-amd-amdhsa", ...flags];
  const { status, stdout, stderr } = tryTool("llvm-mc-22", args, input);
  const expected = { status, stdout: String(stdout).replace(/^\t\.amdgcn_target.*\n/, ""), stderr };
  return { actual: runCli(["mc", ...args], { input }), expected };
}

test("fixups are listed as llvm-mc lists them", () => {
  const random = new Random(1);
  const generateExpression = (depth) => {
    if (depth === 0) return random.pick(["a", "b", '"a b"', "a@rel32@lo", "b@abs32@hi", "a@gotpcrel32@lo"]);
    const [left, right] = [generateExpression(depth - 1), generateExpression(random.nextInteger(0, depth - 1))];
    const operator = random.pick(["+", "-", "*", "&", ">>", "|"]);
    return random.pick([
      `(${left}) ${operator} (${right})`,
      `(${left}) ${operator} 0x10`,
      `~(${left})`,
      `max(${left}, 1)`,
    ]);
  };
  const lines = [
    ...random.generateList(300, 300, () => `s_add_u32 s0, s0, ${generateExpression(random.nextInteger(0, 3))}`),
    "v_add_f32 v0, (a + 4)@rel32@lo, v1",
    "s_mov_b64 s[0:1], a@abs64",
    "s_add_nc_u64 s[0:1], s[0:1], a@rel64+4",
    "label: s_branch label",
    "1: s_cbranch_scc0 1b\ns_branch 1f\n1:\n",
  ];
  const { actual, expected } = runBoth(["-mcpu=gfx1250", "-show-encoding"], lines.join("\n"));
  expect(expected.stderr).toBe("");
  expect(actual.stdout.split("\n")).toEqual(expected.stdout.split("\n"));
});

const BYTE_LIST = `# Bytes may be in any base, and an instruction may span lines.
0x00,0x00,0x81,0xbf
0xff 0x02 0x00 0x7e
1 2 0b11 04 # A literal
0xff,0xff,0xff,0xff
[0x01,0x00,0x82,0xbf]
0x00,0x00,0x81
`;

test.each([
  [[], BYTE_LIST],
  [["-show-encoding"], BYTE_LIST],
  [[], "[0xff,0xff,0xff,0xff,0x00,0x00,0x81,0xbf]\n0x00,0x00,0x81,0xbf\n"],
  [["--hex"], "000081bf ff02\n007e01020304\n"],
])("-disassemble %j equals llvm-mc, with its warnings and exit code", (flags, input) => {
  const { actual, expected } = runBoth(["-mcpu=gfx942", "-disassemble", ...flags], input);
  expect(actual).toMatchObject(expected);
});

test.each([
  ["gfx803", ""],
  ["gfx1030", "+wavefrontsize64"],
  ["gfx1100", "+real-true16"],
  ["gfx1201", "+wavefrontsize64,+real-true16"],
])("-disassemble follows -mcpu=%s -mattr=%s", (gpu, features) => {
  const flags = [`-mcpu=${gpu}`, ...(features ? [`-mattr=${features}`] : []), "-show-encoding"];
  const source =
    "v_cmp_eq_u32 vcc, v1, v2\nv_cmp_eq_u32 vcc_lo, v1, v2\nv_add_f16 v0, v1, v2\nv_add_f16 v0.l, v1.h, v2.l\ns_endpgm\n";
  const listing = String(tryTool("llvm-mc-22", ["-triple=amdgcn", ...flags], source).stdout);
  const { actual, expected } = runBoth([...flags, "-disassemble"], listing.match(/\[0x.*\]/g).join("\n"));
  expect(actual).toMatchObject(expected);
});

test.each(["gfx1100", "gfx1200"])("-mattr=-real-true16 lists whole registers on %s", (gpu) => {
  const flags = [`-mcpu=${gpu}`, "-mattr=-real-true16", "-show-encoding"];
  const source = `v_add_f16 v0, v1, v2
    v_add_f16_e64 v200, -|v1|, s2 clamp
    v_cmp_eq_f16 vcc_lo, v1, v2 row_shl:1
    v_cvt_f32_f16 v0, v127
    v_fma_f16 v0, v1, v2, v3 op_sel:[0,1,0,1]\n`;
  const listing = runBoth(flags, source);
  expect(listing.actual).toMatchObject(listing.expected);
  const disassembly = runBoth([...flags, "-disassemble"], listing.expected.stdout.match(/\[0x.*\]/g).join("\n"));
  expect(disassembly.actual).toMatchObject(disassembly.expected);
});

test.each([
  ["0,0,0x181,0xbf", "1:5: error: expected an integer from 0 to 255"],
  ["[[", "1:2: error: brackets cannot be nested"],
  ["0 ]", '1:3: error: this "]" has no "["'],
  ["\n[0,0,0x81,0xbf", '2:1: error: this "[" has no "]"'],
])("the byte list %j is an error", (input, message) => {
  expect(runCli(["mc", "-mcpu=gfx942", "-disassemble"], { input })).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});
