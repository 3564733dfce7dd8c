import type { Random } from "@hsaco/testing/random";

interface SectionKind {
  readonly name: string;
  readonly flags: string;
  readonly type?: string;
  readonly entrySize?: number;
}

const defineSections = (flags: string, names: string[], overrides?: Partial<SectionKind>): SectionKind[] =>
  names.map((name) => ({ name, flags, ...overrides }));

const SECTIONS: readonly SectionKind[] = [
  ...defineSections("ax", [".text", ".text", ".text.a", ".text.hot.b", "code"]),
  ...defineSections("a", [".rodata", ".rodata.a", ".rodatax", "table"]),
  ...defineSections("aR", ["kept"]),
  ...defineSections("aw", [
    ".data",
    ".data.a",
    ".data.rel.ro",
    ".data.rel.ro.a",
    "state",
    ".got",
    ".ctors",
    ".ctors.7",
    ".ctors.90",
  ]),
  ...defineSections("awx", ["patched"]),
  ...defineSections("aw", [".bss", ".bss.a", ".bss.rel.ro", "zeros"], { type: "nobits" }),
  ...defineSections("a", ["blank"], { type: "nobits" }),
  ...defineSections("aw", [".init_array", ".init_array.5", ".init_array.101"], { type: "init_array" }),
  ...defineSections("aw", [".fini_array", ".fini_array.9"], { type: "fini_array" }),
  ...defineSections("aMS", [".rodata.str1.1", ".rodata.str1.4"], { entrySize: 1 }),
  ...defineSections("aMS", [".rodata.str2.2"], { entrySize: 2 }),
  ...defineSections("aM", [".rodata.cst4"], { entrySize: 4 }),
  ...defineSections("aM", [".rodata.cst16", ".rodata.more16"], { entrySize: 16 }),
  ...defineSections("MS", [".debug_str", ".comment"], { entrySize: 1 }),
  ...defineSections("", [".debug_info", ".debug_ranges", ".AMDGPU.csdata"]),
  ...defineSections("a", [".note.a", ".note.b"], { type: "note" }),
  ...defineSections("e", ["excluded"]),
];

const UNUSUAL_NAMES = ['"a b"', '"é→"', '"1e3"', '"q\\"\\\\"', "__proto__", "v0", "_start", "_init", "_fini"];
const LINKER_DEFINED_NAMES = [
  "__init_array_start",
  "__init_array_end",
  "__fini_array_end",
  "__start_table",
  "__stop_state",
];

/** A symbol that some file of the program can refer to. */
interface ReferenceTarget {
  readonly name: string;
  readonly isPreemptible: boolean;
  readonly isAbsolute?: boolean;
  readonly isMerged?: boolean;
}

/** A source line, or a function that generates it once all symbols of the program are known. */
type Line = string | ((targets: readonly ReferenceTarget[]) => string);

class FileGenerator {
  readonly lines: Line[] = [];
  readonly locals: ReferenceTarget[] = [];
  private readonly random: Random;
  private readonly globals: ReferenceTarget[];
  private readonly invalidReferenceProbability: number;

  constructor(random: Random, globals: ReferenceTarget[], invalidReferenceProbability: number) {
    this.random = random;
    this.globals = globals;
    this.invalidReferenceProbability = invalidReferenceProbability;
  }

  /** Declares a symbol that is about to be defined. */
  private declareSymbol(properties: Partial<ReferenceTarget> = {}, canBeLocal = true, canBeWeak = true): string {
    const { random, lines, globals, locals } = this;
    const unusualName = random.pick(UNUSUAL_NAMES);
    const isUnused = !globals.concat(locals).some((target) => target.name === unusualName);
    if (canBeLocal && random.nextBoolean(0.4)) {
      const name = `${random.pick([".Lp", "local"])}${locals.length}`;
      locals.push({ name, isPreemptible: false, ...properties });
      return name;
    }
    const name =
      isUnused && random.nextBoolean(0.15) ? unusualName : `${random.pick(["", "a", "ba"])}g${globals.length}`;
    const visibility = random.pick(["", "", "protected", "protected", "hidden", "internal"]);
    lines.push(`.${canBeWeak ? random.pick(["globl", "globl", "weak"]) : "globl"} ${name}`);
    if (visibility) lines.push(`.${visibility} ${name}`);
    globals.push({ name, isPreemptible: !visibility, ...properties });
    return name;
  }

  private generateReference({ flags }: SectionKind): Line {
    return (targets) => {
      const { random } = this;
      const { name, isPreemptible, isAbsolute, isMerged } = random.pick(targets);
      const addend = isMerged || random.nextBoolean(0.5) ? "" : `+${random.nextInteger(0, 20)}`;
      const address64References = [`.quad ${name}${addend}`];
      const gotReferences = ["gotpcrel", "gotpcrel32@lo", "gotpcrel32@hi"].map((kind) => `.long ${name}@${kind}`);
      const pcRelativeReferences = ["rel32@lo", "rel32@hi"].map((kind) => `.long ${name}@${kind}${addend}`);
      pcRelativeReferences.push(`.quad ${name}@rel64${addend}`, `.long ${name}${addend}-.`);
      const address32References = [`.long ${name}${addend}`];
      if (isAbsolute) return flags.includes("w") ? address64References[0]! : "";
      if (!flags.includes("a")) return random.pick([...address64References, ...address32References]);
      if (random.nextBoolean(this.invalidReferenceProbability))
        return random.pick([...address64References, ...pcRelativeReferences, ...address32References]);
      return random.pick([
        ...gotReferences,
        ...(isPreemptible ? [] : pcRelativeReferences),
        ...(flags.includes("w") ? address64References : []),
      ]);
    };
  }

  private generateContent(kind: SectionKind): Line {
    const { random } = this;
    const { flags, type, entrySize = 0 } = kind;
    if (type === "nobits") return `.zero ${random.pick([1, 4, 100, 5000])}`;
    if (type === "note") return `.long 4, 4, ${random.nextInteger(100, 200)}, 0x58, ${random.nextUint32()}`;
    if (flags.includes("S")) {
      const length = random.pick([0, 1, 2, 3, 8, 16, 40, 128, 240, 1100]);
      const characters = random.generateList(length >> 1, length, () => random.nextInteger(97, 99));
      return `.${entrySize === 1 ? "byte" : "short"} ${[...characters, 0].join()}`;
    }
    if (entrySize) return `.fill ${entrySize}, 1, ${random.nextInteger(0, 5)}`;
    if (random.nextBoolean(0.5)) return this.generateReference(kind);
    if (flags.includes("x")) return `.fill ${random.pick([1, 2, 9, 300])}, 4, ${random.nextUint32()}`;
    return random.pick([
      `.byte ${random.nextBytes(random.nextInteger(1, 21)).join()}`,
      '.asciz "some \\"text\\"\\n"',
      ".zero 37",
    ]);
  }

  addSection(index: number): void {
    const { random, lines } = this;
    const kind = random.pick(SECTIONS);
    const { name, flags, type = "progbits", entrySize } = kind;
    const isPlain = !entrySize && type === "progbits" && flags.includes("a");
    const suffix = isPlain
      ? random.pick(["", "", "", "", `,unique,${index}`, `,group${this.globals.length}_${random.nextUint32()},comdat`])
      : "";
    const size = entrySize ? `,${entrySize}` : "";
    lines.push(`.section ${name},"${flags}${suffix.includes("comdat") ? "G" : ""}",@${type}${size}${suffix}`);
    if (type === "note" || random.nextBoolean(0.5)) {
      lines.push(`.p2align ${type === "note" || entrySize ? random.pick([1, 2]) : random.pick([2, 3, 6, 8, 13])}`);
    }
    for (let remainingCount = random.nextInteger(entrySize ? 1 : 0, 5); remainingCount > 0; remainingCount--) {
      if (type !== "note" && flags !== "e" && random.nextBoolean(0.6)) {
        const symbol = this.declareSymbol({ isMerged: entrySize !== undefined });
        if (!entrySize && random.nextBoolean(0.3)) lines.push(`.p2align ${random.nextInteger(2, 6)}`);
        if (random.nextBoolean(0.6)) lines.push(`.type ${symbol},@${random.pick(["object", "function"])}`);
        if (random.nextBoolean(0.6)) lines.push(`.size ${symbol}, ${random.nextInteger(1, 16)}`);
        lines.push(`${symbol}:`);
      }
      lines.push(this.generateContent(kind));
    }
    if (isPlain && !suffix && random.nextBoolean(0.15)) {
      lines.push(`.Llinked${index}:`, `.section link_order,"ao",@progbits,.Llinked${index}`, `.byte ${index}`);
    }
  }

  addSectionlessSymbol(): void {
    const { random, lines, globals } = this;
    const choice = random.nextInteger(0, 4);
    if (choice === 0)
      lines.push(`.set ${this.declareSymbol({ isAbsolute: true })}, ${random.pick(["5", "-1", "0x123456789abcdef1"])}`);
    else if (choice === 1)
      lines.push(
        `.comm ${this.declareSymbol({}, false, false)}, ${random.nextInteger(1, 40)}, ${random.nextInteger(0, 6)}`,
      );
    else if (choice === 2) lines.push(`.file "part${random.nextInteger(0, 9)}.c"`);
    else if (choice === 3) this.declareImport(random.pick(LINKER_DEFINED_NAMES), true);
    else this.declareImport(`import${globals.length}`, random.nextBoolean(0.5));
  }

  private declareImport(name: string, isWeak: boolean): void {
    const visibility = isWeak && name.startsWith("import") ? this.random.pick(["", "hidden", "protected"]) : "";
    this.lines.push(`.${isWeak ? "weak" : "globl"} ${name}`, visibility && `.${visibility} ${name}`);
    this.globals.push({ name, isPreemptible: !visibility });
  }

  /** Adds a symbol that other files may define too, so that the linker must choose one definition. */
  addMultiplyDefinedSymbol(index: number): void {
    const { random, lines } = this;
    const name = `shared${index}`;
    const value = `.quad ${random.nextUint32()}`;
    const visibility = random.pick(["", "", `.protected ${name}`, `.hidden ${name}`]);
    const choice = random.nextInteger(0, 3);
    if (choice === 0)
      lines.push(`.comm ${name}, ${random.nextInteger(1, 40)}, ${random.nextInteger(0, 6)}`, visibility);
    if (choice === 1) lines.push(".data", `.weak ${name}`, visibility, `${name}: ${value}`);
    if (choice === 2) {
      lines.push(`.section .data.${name},"awG",@progbits,${name},comdat`, `.globl ${name}`, visibility, `${name}:`);
      lines.push(`inside${index}: ${value}`, `.section .debug_ranges,"",@progbits`, `.quad inside${index}+1`);
    }
    if (choice === 3) lines.push(".data", `.weak ${name}`, visibility, `.quad ${name}`);
  }
}

/**
 * Generates source files that use every kind of section, symbol and relocation. `invalidReferenceProbability` is the
 * probability that a reference cannot be linked.
 */
export function generateProgram(random: Random, fileCount: number, invalidReferenceProbability = 0): string[] {
  const globals: ReferenceTarget[] = [{ name: "_DYNAMIC", isPreemptible: false }];
  const files = Array.from({ length: fileCount }, () => {
    const file = new FileGenerator(random, globals, invalidReferenceProbability);
    // LLD orders common symbols by first occurrence in a file that has one, and hsaco by first occurrence in any file.
    if (fileCount > 1) file.lines.push(".comm everywhere, 4, 2");
    for (let index = random.nextInteger(0, 14); index > 0; index--) {
      if (random.nextBoolean(0.2)) file.addSectionlessSymbol();
      else if (index < 4 && random.nextBoolean(0.5)) file.addMultiplyDefinedSymbol(index);
      else file.addSection(index);
    }
    if (random.nextBoolean(0.3)) {
      file.lines.push(
        ".addrsig",
        ...random.generateList(0, 3, (): Line => (targets) => `.addrsig_sym ${random.pick(targets).name}`),
      );
    }
    return file;
  });
  return files.map(({ lines, locals }) => {
    const targets = globals.concat(locals);
    return `${lines.map((line) => (typeof line === "string" ? line : line(targets))).join("\n")}\n`;
  });
}
