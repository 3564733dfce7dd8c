import { fail, isPowerOfTwo, quoteName, type Section, SectionFlag } from "@hsaco/core";
import type { SectionStatement } from "../listing.ts";
import type { SymbolNames } from "./symbol-names.ts";

/** The assembler predefines these sections as mergeable, and no directive can change their flags. */
const PREDEFINED_MERGEABLE_NAME = /^\.debug_(line_)?str(\.dwo)?$/;

/** Creates the statement that switches to each of `sections`. */
export function createSectionStatements(
  sections: readonly Section[],
  names: SymbolNames,
): Map<Section, SectionStatement> {
  const usedKeys = new Set<string>();
  return new Map(
    sections.map((section, index) => {
      const { flags, alignment, group, linkedTo, location } = section;
      const name = names.getSectionName(section);
      if (!isPowerOfTwo(alignment || 1)) {
        fail(`the alignment of section ${quoteName(name)}, ${alignment}, is not a power of two`, location);
      }
      const groupName = group && names.getName(group.signature);
      // The assembler identifies a section by its name, group and unique ID.
      const key = group ? `${name}\0${groupName}` : name;
      const needsUniqueId = usedKeys.has(key) || (PREDEFINED_MERGEABLE_NAME.test(name) && !(flags & SectionFlag.merge));
      usedKeys.add(key);
      const linkedToLabel = linkedTo && names.getOrCreateLabel(linkedTo, 0, "end");
      const uniqueId = needsUniqueId ? index : undefined;
      return [section, { kind: "section", section, name, groupName, linkedToLabel, uniqueId }];
    }),
  );
}
