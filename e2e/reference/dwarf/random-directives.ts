import type { Random } from "@hsaco/testing/random";

const SECTIONS = [".text", '.section .text.other,"ax"', '.section .text.shared,"axG",@progbits,group,comdat'];
const DIRECTORIES = ["", "", "/project", "/project/include", "relative", "."];
const NAMES = ["a.c", "b.h", "sub/c.h", "/usr/include//d.h", "/e.h", "é\\303\\251.h", ""];
const REGISTERS = [
  "0",
  "16",
  "63",
  "64",
  "2600",
  "s0",
  "s33",
  "s64",
  "s101",
  "v0",
  "v255",
  "a7",
  "exec",
  "exec_lo",
  "pc",
];

function generateFiles(random: Random, count: number): string[] {
  const hasMd5 = random.nextBoolean(0.5);
  const numbers = Array.from({ length: count }, (_, index) => index + 1);
  if (random.nextBoolean(0.3)) numbers.reverse();
  if (random.nextBoolean(0.5)) numbers.unshift(0);
  return numbers.map((fileNumber) => {
    const directory = random.pick(DIRECTORIES);
    const name = fileNumber === 0 ? "root.c" : random.pick(NAMES);
    const md5 = hasMd5 && random.nextBoolean(0.95) ? ` md5 0x${random.nextBytes(16).toHex()}` : "";
    const source = random.nextBoolean(0.1) ? ' source "int x;\\n"' : "";
    return `.file ${fileNumber} ${directory && `"${directory}" `}"${name}"${md5}${source}`;
  });
}

function generateLocation(random: Random, fileCount: number): string {
  const line = random.nextBoolean(0.8) ? random.nextInteger(100, 116) : random.pick([0, 1, 300, 2 ** 20, 2 ** 32 - 1]);
  const column = random.pick(["", " 0", " 7", " 200", " 65535"]);
  const options = [
    "basic_block",
    "prologue_end",
    "epilogue_begin",
    "is_stmt 0",
    "is_stmt 1",
    "isa 3",
    "discriminator 300",
  ];
  return `.loc ${random.nextInteger(1, fileCount)} ${line}${column} ${random.pickSubset(options, 0.1).join(" ")}`;
}

function generateContent(random: Random): string {
  const wordCount = random.pick([random.nextInteger(1, 40), random.nextInteger(1, 40), 63, 64, 255, 256, 300, 70_000]);
  const statements = [`.fill ${wordCount}, 4, 0`, `.zero ${4 * wordCount}`, ".p2align 5", ".long 0", '.ascii "abcd"'];
  return random.nextBoolean(0.5) ? "s_nop 0" : random.pick(statements);
}

function generateFrameDirective(random: Random): string {
  const register = random.pick(REGISTERS);
  const offset = random.pick([0, 4, 6, 256, 100_000, -4, -6, -300]);
  return `.cfi_${random.pick([
    ...["def_cfa", "offset", "rel_offset", "val_offset"].map((name) => `${name} ${register}, ${offset}`),
    ...["def_cfa_register", "restore", "same_value", "undefined"].map((name) => `${name} ${register}`),
    ...["def_cfa_offset", "adjust_cfa_offset"].map((name) => `${name} ${offset}`),
    `register ${register}, ${random.pick(REGISTERS)}`,
    `llvm_def_aspace_cfa ${register}, ${offset}, 6`,
    "remember_state\n.cfi_def_cfa_offset 64\n.cfi_restore_state",
    "escape 0x0f, 2, 0x30, 0x96",
    "window_save",
  ])}`;
}

/** Generates a source with `.file`, `.loc` and `.cfi_*`. Only with `hasEhExtras` does it have what no listing can keep. */
export function generateDebugSource(random: Random, hasEhExtras: boolean): string {
  const fileCount = random.nextInteger(1, 4);
  const frameSections = [".debug_frame", ".eh_frame", ".eh_frame, .debug_frame"];
  const extras = [
    "signal_frame",
    "return_column 70",
    "personality 0x9b, routine",
    "personality 3, other",
    "lsda 0x1c, table",
  ];
  const selection = random.nextBoolean(0.8) ? `.cfi_sections ${random.pick(frameSections)}` : "";
  const functions = random.generateList(1, 5, (index) => [
    random.pick(SECTIONS),
    `.cfi_startproc${hasEhExtras && random.nextBoolean(0.2) ? " simple" : ""}`,
    // LLVM starts each CIE after the first with the CFA offset of the previous frame.
    hasEhExtras ? ".cfi_def_cfa_offset 8" : "",
    ...random.pickSubset(hasEhExtras ? extras : [], 0.15).map((extra) => `.cfi_${extra}`),
    ...random.generateList(0, 25, (lineIndex) => {
      if (hasEhExtras && random.nextBoolean(0.02)) return `.loc_label sequence${index}_${lineIndex}`;
      if (random.nextBoolean(0.25)) return generateFrameDirective(random);
      return random.nextBoolean(0.5) ? generateLocation(random, fileCount) : generateContent(random);
    }),
    // LLVM would define a label in each frame section.
    hasEhExtras && !selection.includes(",") ? `.cfi_label frame${index}` : "",
    "s_endpgm\n.cfi_endproc",
  ]);
  return [
    ".extern routine\n.extern other\n.extern table",
    selection,
    ...generateFiles(random, fileCount),
    ...functions.flat(),
    "",
  ].join("\n");
}
