/** Returns the contents of each fenced block of `language` in a Markdown page. */
export function extractCodeBlocks(markdown: string, language: string): string[] {
  return Array.from(markdown.matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\`$`, "gm")), (match) => match[1]!);
}

/** Returns the expected output of `example`, from its `console.log(…); // text` comments. */
export function parseExpectedOutput(example: string): string[] {
  return Array.from(example.matchAll(/^\s*console\.log\(.*\); \/\/ (.*)$/gm), (match) => match[1]!);
}
