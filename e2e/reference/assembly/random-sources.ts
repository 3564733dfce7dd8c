import type { Random } from "@hsaco/testing/random";

// LLVM treats any two function calls with a forward reference as unequal, so no equality has a bare call on its right.
const BINARY_OPERATORS = "|| && ==0+ !=0+ <>0+ < <= > >= + - | ^ & ! * << >>".split(" ");
const LITERALS = [
  "0x7fffffff",
  "0x80000000",
  "0xffffffff",
  "0x20000000000001",
  "0x8000000000000000",
  "-1",
  "017",
  "0b101",
  "'a'",
  "(1.5)",
];

function generateExpression(random: Random, names: readonly string[], depth: number): string {
  const pickSpace = (): string => random.pick(["", " "]);
  const generateOperand = (): string => generateExpression(random, names, depth - 1);
  const leafGenerators = [
    () => String(random.nextInteger(0, 70)),
    () => String(random.nextUint32()),
    () => `0x${random.nextUint32().toString(16)}${random.nextUint32().toString(16)}`,
    () => random.pick(LITERALS),
    () => random.pick(names),
    () => random.pick(names),
  ];
  const operationGenerators = [
    () => `${generateOperand()}${pickSpace()}${random.pick(BINARY_OPERATORS)} ${generateOperand()}`,
    () =>
      `${generateOperand()} ${random.pick(BINARY_OPERATORS)} ${generateOperand()} ${random.pick(BINARY_OPERATORS)} ${generateOperand()}`,
    () =>
      `${generateOperand()}${pickSpace()}${random.pick(["/", "%"])}${pickSpace()}${random.pick(["", "-"])}${random.nextInteger(2, 99999)}`,
    () => `${random.pick(["-", "~", "!", "+"])}${generateOperand().replace(/^(max|or|alignto).*/, "($&)")}`,
    () => `(${pickSpace()}${generateOperand()})`,
    () => `${random.pick(["max", "or"])}(${random.generateList(1, 3, generateOperand).join(", ")})`,
    () => `alignto(${generateOperand()}, ${random.nextInteger(1, 64)})`,
  ];
  return random.pick(depth > 0 && random.nextBoolean(0.85) ? operationGenerators : leafGenerators)();
}

/** Generates expressions over variables that are reassigned, and over variables that are defined at the end. */
export function generateExpressions(random: Random, count: number): string {
  const variables = ["a", "b.c", "_d$", ".Le"];
  const forwardNames = ["later", "last"];
  const lines = Array.from({ length: count }, () =>
    random.nextBoolean(0.2)
      ? `${random.pick(variables)} = ${generateExpression(random, variables, 2)}`
      : `.quad ${generateExpression(random, [...variables, ...forwardNames, "(end - start)"], 3)}`,
  );
  return [
    "start:",
    ...variables.map((name) => `${name} = ${random.nextUint32()}`),
    ...lines,
    "later = last - 9",
    "last = 5",
    "end:",
    "",
  ].join("\n");
}

const ARGUMENT_TOKENS =
  "a b1 .x x.y 1 0x1f 1.5 + - ~ / * . == | || ^ & && ! != < <= << > >= >> % : [ ] { } @ # , , ,".split(" ");

function generateArguments(random: Random, isAltmacroMode: boolean, depth = 1): string {
  const generateToken = (): string => {
    if (depth > 0 && random.nextBoolean(0.1)) return `(${generateArguments(random, isAltmacroMode, depth - 1)})`;
    if (random.nextBoolean(0.06)) return random.pick(['"p q"', '"r, s"', '""', "'t'", "' '", "','"]);
    if (isAltmacroMode && depth > 0 && random.nextBoolean(0.15))
      return random.pick([", %3*4,", ", %known - 9,", ", <u, v!>>,"]);
    const token = random.pick(ARGUMENT_TOKENS);
    return isAltmacroMode && /[%<]/.test(token) ? "+" : token;
  };
  // Adjacent tokens could merge into another token, so all except names are followed by a space.
  return random
    .generateList(0, 7, generateToken)
    .map((text) => text + random.pick(/^[a-z]/.test(text) ? [" ", "\t", "+ ", ","] : [" ", "  "]))
    .join("");
}

/** Generates calls of a macro that prints its arguments. */
export function generateMacroCalls(random: Random, count: number, isAltmacroMode: boolean): string {
  const parameters = Array.from({ length: 24 }, (_, index) => `p${index}`);
  const parameterList = parameters.map((name, index) => (index % 3 === 1 ? `${name}=d${index}` : name)).join(", ");
  const calls = Array.from(
    { length: count },
    () => `show z${random.pick([" ", ",", ", "])}${generateArguments(random, isAltmacroMode)}`,
  );
  const body = `.print "\\@ ${parameters.map((name) => `\\${name}`).join("|")}"`;
  return [
    isAltmacroMode ? ".altmacro" : "",
    "known = 7",
    `.macro show ${parameterList}`,
    body,
    ".endm",
    ...calls,
    "",
  ].join("\n");
}

/** Generates nested macros, repeats and conditionals that emit data, switch sections and refer to labels. */
export function generateProgram(random: Random, macroCount: number): string {
  const labels = Array.from({ length: 6 }, (_, index) => `${random.pick(["", ".L"])}label${index}`);
  const pickComment = (): string => random.pick(["", "", "", " ; c", " // c", " /* c */", "\r"]);
  const generateBlock = (names: string[], callableMacroCount: number, depth: number): string[] => {
    const generateValue = (): string => `(${generateExpression(random, names, 1)})`;
    const generateNestedBlock = (parameterNames: string[] = []): string[] =>
      generateBlock([...names, ...parameterNames], callableMacroCount, depth - 1);
    const statementGenerators = [
      () => [`${random.pick(["x", "y"])} = ${generateValue()}`],
      () => [`.set ${random.pick(["x", "y"])}, ${generateValue()}${pickComment()}`],
      () => [`.long ${generateValue()} & 0xffff${pickComment()}`],
      () => [`.quad ${random.pick([...labels, "outside"])} + ${random.nextInteger(-9, 9)}`],
      () => [
        `s_add_u32 s[${generateValue()} & 63], s1, ${generateValue()} & ${random.pick([7, 0xffff])}${pickComment()}`,
      ],
      () => [
        `s_mov_b32 s0, ${random.pick(labels)}@${random.pick(["rel32@lo", "rel32@hi", "abs32@lo", "gotpcrel32@hi"])}+4`,
      ],
      () => [`.p2align ${random.nextInteger(2, 5)}`],
      () => [`.fill ${generateValue()} & 3, 4, ${random.nextUint32()}`],
      () => [`.uleb128 ${generateValue()}`, ".p2align 2, 1"],
      () => [`1: .long 2f - 1b`, `.space 4 * (count & 3), 9`, "2:"],
      () => [random.pick([".text", ".data", ".rodata", ".previous", '.section .own,"ax"', ".subsection 1"])],
      () =>
        callableMacroCount > 0
          ? [
              `m${random.nextInteger(0, callableMacroCount - 1)} ${generateValue()}${random.pick(["", ", 3", " 4", ", q=5"])}`,
            ]
          : [],
    ];
    const generateCondition = (): string =>
      random.pick([
        () => `${random.pick([".if", ".ifeq", ".ifne", ".ifge", ".ifgt", ".ifle", ".iflt"])} ${generateValue()}`,
        () => `${random.pick([".ifdef", ".ifndef"])} ${random.pick(["x", "nothing", ...labels])}`,
        () => `${random.pick([".ifc", ".ifnc"])} ${random.pick(names)}, ${random.pick(["3", "x"])}`,
      ])();
    const blockGenerators = [
      () => [
        generateCondition(),
        ...generateNestedBlock(),
        ...random.generateList(0, 2, () => [`.elseif ${generateValue()} & 1`, ...generateNestedBlock()]).flat(),
        ...(random.nextBoolean(0.5) ? [".else", ...generateNestedBlock()] : []),
        `.endif${pickComment()}`,
      ],
      () => [`.rept ${generateValue()} & 3`, ...generateNestedBlock(), ".endr"],
      () => [`.irp i${depth}, x, 2 y`, ...generateNestedBlock([`\\i${depth}`]), ".endr"],
      () => [`.irpc c${depth}, 37`, ...generateNestedBlock([`\\c${depth}`]), ".endr"],
      () => (names.includes("\\p") ? [`.if ${generateValue()} & 1`, ".exitm", ".endif"] : []),
    ];
    return random
      .generateList(1, 4, () =>
        random.pick(depth > 0 && random.nextBoolean(0.4) ? blockGenerators : statementGenerators)(),
      )
      .flat();
  };
  const macros = Array.from({ length: macroCount }, (_, index) => [
    `.macro m${index} p, q=${index}`,
    ...generateBlock(["x", "y", "\\p", "\\q", "\\@"], index, 2),
    ".endm",
  ]);
  const labeledBlocks = labels.map((label) => [`${label}:`, ...generateBlock(["x", "y"], macroCount, 3)]);
  const bindings = random
    .pickSubset(labels.filter((label) => !label.startsWith(".")))
    .map((label) => `${random.pick([".globl", ".weak", ".hidden"])} ${label}`);
  return [
    ".data",
    "x = 1",
    "y = 2",
    ...macros.flat(),
    ...labeledBlocks.flat(),
    ...bindings,
    `count = ${random.nextInteger(0, 3)}`,
    "",
  ].join("\n");
}

/** Generates overlapping forward branches whose offsets are near 0x3f words, so that relaxing one affects others. */
export function generateBranches(random: Random, branchCount: number): string {
  const words = Array.from({ length: 8 * branchCount + 70 }, () => "v_mov_b32 v0, v1");
  const labels = words.map(() => "");
  for (let branchIndex = 0; branchIndex < branchCount; branchIndex++) {
    const wordIndex = random.nextInteger(0, 8 * branchCount);
    words[wordIndex] = `${random.pick(["s_branch", "s_cbranch_scc0", "s_cbranch_vccnz"])} .L${branchIndex}`;
    labels[wordIndex + 1 + random.nextInteger(60, 63)] += `.L${branchIndex}: `;
  }
  const alignments = random.generateList(0, 3, () => random.nextInteger(0, words.length - 1));
  const lines = words.map(
    (word, index) => `${alignments.includes(index) ? ".p2align 4\n" : ""}${labels[index]}${word}\n`,
  );
  return lines.join("");
}
