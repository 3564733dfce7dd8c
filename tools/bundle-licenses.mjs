// Collects the licences of the libraries that a bundle contains.
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";

const LIBRARY_DIRECTORY = /^.*[/\\]node_modules[/\\](@[^/\\]+[/\\])?[^/\\]+/;

function formatLicense(directory) {
  const { name, version, license } = JSON.parse(readFileSync(join(directory, "package.json"), "utf8"));
  const files = globSync("{LICEN[CS]E,[Ll]icen[cs]e,NOTICE}*", { cwd: directory }).sort();
  if (files.length === 0) throw new Error(`${name} ${version} is bundled, but has no licence file`);
  const texts = files.map((file) => `\`\`\`\n${readFileSync(join(directory, file), "utf8").trim()}\n\`\`\``);
  return [`## ${name} ${version} (${license})`, ...texts].join("\n\n");
}

/** Formats a Markdown page with the licence of each library that one of the bundler's `moduleIds` belongs to. */
export function formatBundledLicenses(moduleIds) {
  const directories = new Set(moduleIds.flatMap((id) => LIBRARY_DIRECTORY.exec(id)?.[0] ?? []));
  const sections = [...directories].map(formatLicense).sort((first, second) => first.localeCompare(second, "en"));
  return `${["# Licences of the bundled libraries", ...sections].join("\n\n")}\n`;
}
