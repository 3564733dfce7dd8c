import { describe, expect, test } from "vitest";
import { build, diff, HsacoError } from "@hsaco/preset";
import { Random, TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";

const defineFunction = (name: string, body: string) => `
  .text
  .p2align 8
  .globl ${name}
  .protected ${name}
  .type ${name},@function
${name}:
  ${body}
  .size ${name}, . - ${name}`;

const defineKernel = (name: string, body: string) => `${defineFunction(name, `${body}\ns_endpgm`)}
  .rodata
  .p2align 6
  .amdhsa_kernel ${name}
    .amdhsa_next_free_vgpr 4
    .amdhsa_next_free_sgpr 32
  .end_amdhsa_kernel`;

const defineVariable = (section: string, name: string, contents: string) => `
  ${section}
  .p2align 3
  .globl ${name}
  .protected ${name}
  .type ${name},@object
${name}: ${contents}
  .size ${name}, . - ${name}`;

const loadAddress = (symbol: string, specifier = "rel32") => `
  s_getpc_b64 s[4:5]
  s_add_u32 s4, s4, ${symbol}@${specifier}@lo+4
  s_addc_u32 s5, s5, ${symbol}@${specifier}@hi+12`;

const CALL = "s_swappc_b64 s[30:31], s[4:5]";
const RETURN = "s_setpc_b64 s[30:31]";

/** A library in which each kernel reaches one part. `padding` moves everything, and `reversed` also reorders it. */
function generateLibrary({
  leaf = 1,
  table = 1,
  text = "hello",
  counter = "first",
  handler = 1,
  padding = 0,
  reversed = false,
}) {
  const definitions = [
    defineKernel("plain", "s_cbranch_scc0 1f\ns_nop 0\n1:"),
    defineKernel("nested_call", `${loadAddress("middle")}\n${CALL}`),
    defineKernel("direct_call", "s_call_b64 s[30:31], leaf"),
    defineKernel(
      "got_call",
      `${loadAddress("leaf", "gotpcrel32")}\ns_load_dwordx2 s[4:5], s[4:5], 0\ns_waitcnt 0\n${CALL}`,
    ),
    defineKernel("reads_table", loadAddress("table")),
    defineKernel("reads_string", loadAddress(".Ltext")),
    defineKernel("reads_other_string", loadAddress(".Lother")),
    defineKernel("writes_counter", loadAddress(counter)),
    defineKernel("calls_pointer", CALL),
    defineFunction("middle", `${loadAddress("middle")}\n${CALL}\n${loadAddress("leaf")}\n${CALL}\n${RETURN}`),
    defineFunction("leaf", `s_nop ${leaf}\n${RETURN}`),
    defineFunction("handler", `s_sleep ${handler}\n${RETURN}`),
    defineVariable(".rodata", "table", `.long 0, ${table}`),
    defineVariable(".data", "first", ".long 0"),
    defineVariable(".data", "second", ".long 0"),
    defineVariable(".data", "handlers", ".quad handler"),
    `.rodata\n.Lother: .asciz "other"\n.Ltext: .asciz "${text}"`,
  ];
  const filler =
    defineFunction("filler", `.fill ${padding}, 4, 0xbf800001\n${RETURN}`) +
    defineVariable(".rodata", "filler_data", `.fill ${padding + 1}`);
  return [filler, ...(reversed ? definitions.toReversed() : definitions)].join("\n");
}

describe.each(["loadable", "relocatable"] as const)("in a %s object", async (emit) => {
  const buildSource = (source: string) =>
    build({ name: "a.s", content: source }, { target: "gfx900", emit, check: false });
  const baseline = await buildSource(generateLibrary({}));
  const listChangedKernels = async (oldBuild: Uint8Array, newSource: string) => {
    const { kernels, unevaluated } = await diff(oldBuild, await buildSource(newSource));
    expect(unevaluated.flatMap(({ conditions }) => conditions)).not.toContain("any");
    return kernels.map(({ name }) => name).sort();
  };

  test.each([
    ["moved addresses", { padding: 1500 }, []],
    ["another order", { padding: 7, reversed: true }, []],
    ["a changed callee", { leaf: 2 }, ["direct_call", "got_call", "nested_call"]],
    ["a changed constant", { table: 2, padding: 70 }, ["reads_table"]],
    ["a changed string literal", { text: "jello" }, ["reads_string"]],
    ["another variable with equal contents", { counter: "second" }, ["writes_counter"]],
    // In a loadable object, a call through the GOT is an indirect call like any other.
    [
      "a changed function in a table of pointers",
      { handler: 2 },
      ["calls_pointer", ...(emit === "loadable" ? ["got_call"] : [])],
    ],
  ])("the changed kernels after %s", async (_title, options, expected) => {
    expect(await listChangedKernels(baseline, generateLibrary(options))).toEqual(expected);
  });

  test("the listing of changed code names PC-relative addresses, so that moving their targets is no change", async () => {
    const generateSource = (padding: number, sleepCount: number): string => {
      const addresses = [loadAddress("table"), loadAddress("leaf", "gotpcrel32"), loadAddress("leaf")].join("");
      const body = `${addresses}\ns_call_b64 s[30:31], leaf\ns_sleep ${sleepCount}`;
      return `${defineKernel("k", body)}\n${generateLibrary({ padding })}`;
    };
    const [oldBuild, newBuild] = [await buildSource(generateSource(0, 1)), await buildSource(generateSource(900, 2))];
    const { kernels } = await diff(oldBuild, newBuild, { code: true });
    const lines = kernels.flatMap(({ code }) => code!.blocks.flatMap((block) => block.lines));
    expect(lines.filter(({ status }) => status !== "unchanged")).toEqual([
      { status: "removed", text: "s_sleep 1" },
      { status: "added", text: "s_sleep 2" },
    ]);
    expect(lines.flatMap(({ text }) => /\w+@\S+|leaf$/.exec(text) ?? [])).toEqual([
      ...["table@rel32", "leaf@gotpcrel32", "leaf@rel32"].flatMap((name) => [`${name}@lo`, `${name}@hi`]),
      "leaf",
    ]);
  });

  test("a mutated object is rejected, or does not differ from itself", async () => {
    const random = new Random(TEST_SEED);
    for (let round = 0; round < 100 * TEST_SCALE; round++) {
      const bytes = new Uint8Array(baseline);
      for (let count = 0; count < 12; count++)
        bytes[random.nextInteger(64, bytes.length - 1)] = random.pick([0, 1, 0xbf, 0xff]);
      const result = await diff(bytes, bytes).catch((error: unknown) => error);
      if (!(result instanceof HsacoError)) expect(result).toMatchObject({ kernels: [] });
    }
  });

  test.each([
    ["a branch", "s_branch .Ltail\n.size k, . - k\n.fill 9, 4, 0xbf800001"],
    ["falling through", "s_nop 1\n.size k, . - k"],
  ])("code that is reached by %s past the end of the symbol is compared", async (_title, start) => {
    const generateSource = (count: number) =>
      defineKernel("k", `${start}\n.Ltail: s_sleep ${count}`).replace(/(s_endpgm\s+)\.size.*/, "$1");
    expect(await listChangedKernels(await buildSource(generateSource(1)), generateSource(2))).toEqual(["k"]);
  });
});
