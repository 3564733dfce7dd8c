import { expect, test } from "vitest";
import { buildAssembly, createValidSource, getFindings } from "@hsaco/tools/samples/check-suite";

const insertLine = (line: string) => createValidSource({ sharedEdits: [["s_endpgm", `${line}\ns_endpgm`]] });

const WRAPPED_OFFSET =
  "s_load_dwordx4 s[8:11], s[0:1], 0\ns_waitcnt lgkmcnt(0)\nbuffer_store_dword v0, off, s[8:11], 0 offset:4096";

test.each([
  ["offset-out-of-range", WRAPPED_OFFSET],
  ["truncated-value", "v_sqrt_f64 v[4:5], 0.1"],
])("%s fails a build unless it is allowed or the checks are skipped", async (rule, line) => {
  const source = insertLine(line);
  expect(await getFindings(source)).toMatchObject([{ rule, severity: "error", file: "k.s" }]);
  await expect(buildAssembly(source)).rejects.toThrow(new RegExp(`error: .*\\[${rule}\\]`));
  const warnings = [];
  const onWarning = (warning) => warnings.push(warning);
  const allowedBytes = await buildAssembly(source, { allow: [rule], strict: true, onWarning });
  expect(warnings).toEqual([]);
  expect(await buildAssembly(source, { check: false, onWarning })).toEqual(allowedBytes);
  expect(warnings).toMatchObject([{ rule, severity: "warning" }]);
});

test("a warning that names no rule is a source-warning", async () => {
  const source = insertLine('.warning "untested"');
  expect(await getFindings(source)).toMatchObject([{ rule: "source-warning", severity: "warning", line: 8 }]);
  await expect(buildAssembly(source, { strict: true })).rejects.toThrow("a strict build fails on warnings");
  await expect(buildAssembly(source, { strict: true, allow: ["source-warning"] })).resolves.toBeInstanceOf(Uint8Array);
});

test("wave32 code under a v3 descriptor that defaults to wave64 fails the build", async () => {
  const source = `.globl k\n.p2align 8\n.type k,@function\nk: v_cmp_eq_u32 vcc_lo, v0, v0\ns_endpgm\n.rodata\n.p2align 6
    .amdhsa_kernel k\n.amdhsa_next_free_vgpr 1\n.amdhsa_next_free_sgpr 1\n.end_amdhsa_kernel\n`;
  const options = { target: "gfx1030", codeObjectVersion: 3 };
  await expect(buildAssembly(source, options)).rejects.toThrow("[wavefront-size-unset]");
  await expect(buildAssembly(source, { ...options, allow: ["wavefront-size-unset"] })).resolves.toBeInstanceOf(
    Uint8Array,
  );
});
