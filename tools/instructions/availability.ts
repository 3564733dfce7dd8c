import { GENERATIONS } from "../../packages/instructions/src/forms/generations.ts";
import { Table, formatTargetKey } from "../../packages/instructions/src/forms/table.ts";
import { appendValue, readGenerated, wrapWords, writeGenerated } from "./table-writer.ts";
import { TARGETS } from "./targets.ts";

/**
 * Writes the table of the processors that have each mnemonic, so that an error message can name them without loading
 * their tables.
 */
export function writeAvailability(groups: readonly string[]): void {
  const availableTargets = new Map<string, string[]>();
  for (const generation of GENERATIONS) {
    const texts = groups.map((group) => readGenerated(`${group}/${generation}`));
    const targets = TARGETS.filter((target) => target.generation === generation);
    const processors = new Map<string, string[]>();
    for (const { processor, wavefrontSize } of targets) {
      const table = new Table(texts, formatTargetKey(processor, wavefrontSize));
      for (const { mnemonic } of table.getRows()) appendValue(processors, mnemonic, processor);
    }
    for (const [mnemonic, list] of processors) {
      const isOnAll = targets.every(({ processor }) => list.includes(processor));
      for (const target of isOnAll ? [generation] : new Set(list)) appendValue(availableTargets, mnemonic, target);
    }
  }
  const sections = new Map<string, string[]>();
  for (const [mnemonic, list] of availableTargets) appendValue(sections, list.join(), mnemonic);
  sections.delete(GENERATIONS.join());
  const lines = [...sections.keys()]
    .sort()
    .flatMap((heading) => [`@${heading}`, ...wrapWords(sections.get(heading)!.sort())]);
  writeGenerated("availability", "which generations and processors have each mnemonic", `\n${lines.join("\n")}\n`);
}
