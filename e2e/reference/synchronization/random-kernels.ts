// Generates OpenCL kernels in which loads of every kind and their uses are spread over nested branches and loops.

import { Random } from "@hsaco/testing/random";

const VARIABLES = ["a", "b", "c", "d", "e", "f"];
const MAX_NESTING_DEPTH = 3;

function generateIndex(random: Random): string {
  return `${random.pick(["LANE", "INDEX", "uniform", `(int)${random.pick(VARIABLES)}`])} + ${random.nextInteger(0, 999)}`;
}

function generateAssignment(random: Random): string {
  const [result, left, right] = random.generateList(3, 3, () => random.pick(VARIABLES));
  const index = generateIndex(random);
  return random.pick([
    `${result} = in[${index}];`,
    `${result} += in[${index}] * ((global const float4 *)in)[${generateIndex(random)}].w;`,
    `${result} = shared[${index}];`,
    `${result} = ${left} * table[uniform + ${random.nextInteger(0, 999)}];`,
    `${result} = ${left} * ${right} + ${result};`,
    `${result} = __builtin_amdgcn_rcpf(${left}) + ${right};`,
    `${result} = __atomic_fetch_add((global int *)out + ${index}, (int)${left}, __ATOMIC_RELAXED);`,
    `${result} = __builtin_amdgcn_readfirstlane((int)${left});`,
    `out[${index}] = ${left};`,
    `shared[${index}] = ${left};`,
  ]);
}

function generateStatements(random: Random, depth: number): string {
  const statements = random.generateList(2, depth === 0 ? 12 : 5, () => {
    if (depth === MAX_NESTING_DEPTH || random.nextBoolean(0.75)) return generateAssignment(random);
    const body = `{\n${generateStatements(random, depth + 1)}}`;
    const condition = random.pick([`uniform > ${random.nextInteger(0, 99)}`, `${random.pick(VARIABLES)} > 2`]);
    return random.pick([
      `if (${condition}) ${body}`,
      `if (${condition}) ${body} else { ${generateAssignment(random)} }`,
      `for (int i = 0; i < count; i++, uniform++) ${body}`,
    ]);
  });
  return statements.map((statement) => `${statement}\n`).join("");
}

/** Returns source text that uses the macros of `kernels.cl`. */
export function generateRandomKernels(kernelCount: number, seed: number): string {
  const random = new Random(seed);
  const parameters =
    "global float *restrict out, global const float *restrict in, constant float *table, local float *shared, " +
    "int uniform, int count";
  return Array.from(
    { length: kernelCount },
    (_, index) =>
      `kernel void random${index}(${parameters}) {\n` +
      VARIABLES.map((name) => `float ${name} = in[LANE + ${random.nextInteger(0, 999)}];\n`).join("") +
      generateStatements(random, 0) +
      `out[INDEX] = ${VARIABLES.join(" * ")};\n}\n`,
  ).join("");
}
