import {
  defineErrorRule,
  defineWarningRule,
  formatCount,
  getDescriptorKind,
  KERNEL_ENTRY_ALIGNMENT,
  type Location,
  quoteName,
  SectionFlag,
  WORD_SIZE,
} from "@hsaco/core";
import type { CheckPlugin } from "../check-runner/check-plugin.ts";
import type { KernelContext } from "../check-runner/kernel-context.ts";
import type { SectionOffset } from "../check-runner/memory-map.ts";

// oxfmt-ignore
const RULES = {
  "misaligned-descriptor": defineErrorRule("A descriptor is not aligned to 64 bytes", "put .p2align 6 before it"),
  "misplaced-descriptor": defineErrorRule("A descriptor is in a segment that is writable or not loaded",
    "put it in .rodata"),
  "misaligned-entry": defineErrorRule("A kernel's first instruction is not aligned to 256 bytes",
    "put .p2align 8 before the kernel's label"),
  "misplaced-entry": defineErrorRule("A kernel's first instruction is outside the executable code",
    "put the kernel's label and instructions in .text"),
  "descriptor-in-code": defineWarningRule("A descriptor is in an executable section", "put it in .rodata"),
};
type Context = KernelContext<keyof typeof RULES>;

function checkAlignment(
  { objectContext, reportFinding }: Context,
  part: "descriptor" | "entry",
  address: SectionOffset,
  expected: number,
  location?: Location,
): void {
  const found = objectContext.memoryMap.getAlignment(address, expected);
  if (found === expected) return;
  const { section, offset } = address;
  const isSectionMisaligned = section.address === undefined && offset % expected === 0;
  const sectionClause = isSectionMisaligned ? `in ${quoteName(section.name)}, which is ` : "";
  const message = `has its ${part} ${sectionClause}aligned to ${formatCount(found, "byte")}, not ${expected}`;
  reportFinding(`misaligned-${part}`, { message, found, expected, location });
}

function checkEntry(context: Context, descriptorAddress: SectionOffset): void {
  const { kernel, version, objectContext } = context;
  const entry = objectContext.memoryMap.findEntry(descriptorAddress, kernel.descriptor!, version.descriptor.kind);
  if (!entry) return;
  const { section, offset, symbol } = entry;
  const reportMisplacedEntry = (position: string): void => {
    const found = section?.name ?? offset;
    context.reportFinding("misplaced-entry", { message: `has its entry ${position}`, found, expected: "executable" });
  };
  if (!section) return reportMisplacedEntry(`at address 0x${offset.toString(16)}, outside every section`);
  if (offset < 0 || offset + WORD_SIZE > section.size)
    return reportMisplacedEntry(`at offset ${offset} of ${quoteName(section.name)}, which has ${section.size} bytes`);
  const protection = objectContext.memoryMap.getProtection({ section, offset }, WORD_SIZE);
  if (protection !== "executable" || !(section.flags & SectionFlag.execute)) {
    const reason = protection === "not loaded" ? protection : "not executable";
    return reportMisplacedEntry(`in ${quoteName(section.name)}, which is ${reason}`);
  }
  const labelLocation = symbol?.location && "source" in symbol.location ? symbol.location : undefined;
  checkAlignment(context, "entry", { section, offset }, KERNEL_ENTRY_ALIGNMENT, labelLocation);
}

function checkKernel(context: Context): void {
  if (!context.descriptor) return;
  const { size, alignment, precedesCode } = getDescriptorKind(context.version.descriptor);
  const descriptorAddress = context.kernel.descriptorSymbol as SectionOffset;
  // A descriptor that precedes its code is placed correctly whenever the entry is.
  if (!precedesCode) {
    checkAlignment(context, "descriptor", descriptorAddress, alignment);
    const found = context.objectContext.memoryMap.getProtection(descriptorAddress, size);
    if (found !== "read-only") {
      const message = `has its descriptor in ${quoteName(descriptorAddress.section.name)}, which is ${found}`;
      const rule = found === "executable" ? "descriptor-in-code" : "misplaced-descriptor";
      context.reportFinding(rule, { message, found, expected: "read-only" });
    }
  }
  checkEntry(context, descriptorAddress);
}

/** Checks the alignment and the memory protection of each kernel's descriptor and entry point. */
export const placementCheck: CheckPlugin<keyof typeof RULES> = {
  kind: "check",
  name: "placement",
  rules: RULES,
  checkKernel,
};
