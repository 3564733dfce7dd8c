import { SectionFlag, SectionType } from "@hsaco/core";
import type { SectionAttributes } from "./section-builder.ts";

const { alloc, write, execute, merge, strings, tls, exclude } = SectionFlag;

type SectionRule = readonly [namePattern: RegExp, flags: number, type?: number, entrySize?: number];

/** The flags and the type that a section's name implies. The first matching rule applies. */
const NAME_CONVENTIONS: readonly SectionRule[] = [
  [/^\.rodata(\.|1?$)/, alloc],
  [/^\.(text(\.|$)|init$|fini$)/, alloc | execute],
  [/^\.data(\.|1?$)/, alloc | write],
  [/^\.bss(\.|$)/, alloc | write, SectionType.nobits],
  [/^\.tdata(\.|$)/, alloc | write | tls],
  [/^\.tbss(\.|$)/, alloc | write | tls, SectionType.nobits],
  [/^\.init_array(\.|$)/, alloc | write, SectionType.initArray],
  [/^\.fini_array(\.|$)/, alloc | write, SectionType.finiArray],
  [/^\.preinit_array(\.|$)/, alloc | write, SectionType.preinitArray],
  [/^\.note/, 0, SectionType.note],
];

/** LLVM creates these sections before it reads the source, so the source cannot set their attributes. */
const PREDEFINED_SECTIONS: readonly SectionRule[] = [
  [/^\.text$/, alloc | execute],
  [/^\.data(\.rel\.ro)?$/, alloc | write],
  [/^\.bss$/, alloc | write, SectionType.nobits],
  [/^\.tdata$/, alloc | write | tls],
  [/^\.tbss$/, alloc | write | tls, SectionType.nobits],
  [/^\.(rodata|eh_frame|gcc_except_table|llvm_stackmaps|llvm_faultmaps)$/, alloc],
  ...[4, 8, 16, 32].map((size): SectionRule => [
    new RegExp(`^\\.rodata\\.cst${size}$`),
    alloc | merge,
    undefined,
    size,
  ]),
  [/^\.debug_(line_)?str$/, merge | strings, undefined, 1],
  [/^\.debug_str\.dwo$/, merge | strings | exclude, undefined, 1],
  [/^\.debug_(info|types|abbrev|line|loc|str_offsets|rnglists|macinfo|macro|loclists)\.dwo$/, exclude],
];

function matchSectionRule(rules: readonly SectionRule[], name: string): SectionAttributes | undefined {
  const rule = rules.find(([namePattern]) => namePattern.test(name));
  if (!rule) return undefined;
  const [, flags, type = SectionType.progbits, entrySize = 0] = rule;
  return { name, flags: flags >>> 0, type, entrySize };
}

/** Returns the attributes of a section whose directive gives only its name. */
export const getDefaultAttributes = (name: string): SectionAttributes =>
  matchSectionRule(NAME_CONVENTIONS, name) ?? { name, type: SectionType.progbits, flags: 0, entrySize: 0 };

/** Returns the fixed attributes of a predefined section. They do not apply with a group, a link or a unique ID. */
export const findPredefinedAttributes = (name: string): SectionAttributes | undefined =>
  matchSectionRule(PREDEFINED_SECTIONS, name);
