import { encodeUtf8 } from "@hsaco/core";
import { mutateBytes } from "@hsaco/testing/mutate";
import type { Random } from "@hsaco/testing/random";
import { BOUNDARY_NAMES, BOUNDARY_NUMBERS } from "./boundary-values.ts";

const TOKEN = /"[^"\n]*"|[\w.$]+|\s+|[^]/g;
const NUMBER = /\b(?:0x[\da-f]+|\d+)\b/gi;
const IDENTIFIER = /[a-z_][\w.]*/gi;
const UNUSUAL_NUMBERS = ["1e999", "0.5", "-0.0", "0x", "1e-999", ".nan", "9".repeat(40)];

const findMatches = (text: string, pattern: RegExp): string[] => text.match(pattern) ?? [""];

/** Changes the first match of `pattern` after a random offset. */
function replaceRandomMatch(
  text: string,
  pattern: RegExp,
  random: Random,
  change: (oldText: string) => string,
): string {
  pattern.lastIndex = text.lastIndexOf(" ", random.nextInteger(0, text.length)) + 1;
  const match = pattern.exec(text);
  return match ? text.slice(0, match.index) + change(match[0]) + text.slice(pattern.lastIndex) : text;
}

/** Creates a function that mutates one of `samples`, often with fragments of the others. */
export function createTextMutator(samples: readonly string[]): (random: Random, sample?: string) => Uint8Array {
  const corpus = samples.join("\n");
  const [tokens, words, lines] = [
    findMatches(corpus, TOKEN),
    [...new Set(findMatches(corpus, IDENTIFIER))],
    corpus.split("\n"),
  ];
  const pickTokenSequence = (random: Random): string => {
    const start = random.nextInteger(0, tokens.length);
    return tokens.slice(start, start + random.nextInteger(1, 8)).join("");
  };
  const changeLines = (
    text: string,
    random: Random,
    deleteCount: number,
    getInsertedLines: (textLines: string[]) => string[],
  ): string => {
    const textLines = text.split("\n");
    return textLines
      .toSpliced(random.nextInteger(0, textLines.length), deleteCount, ...getInsertedLines(textLines))
      .join("\n");
  };
  const mutations: readonly ((text: string, random: Random) => string)[] = [
    (text, random) => replaceRandomMatch(text, NUMBER, random, () => String(random.pick(BOUNDARY_NUMBERS))),
    (text, random) => replaceRandomMatch(text, NUMBER, random, () => String(random.nextInteger(0, 300))),
    (text, random) =>
      replaceRandomMatch(text, NUMBER, random, () =>
        random.pick(random.nextBoolean(0.5) ? UNUSUAL_NUMBERS : findMatches(text, IDENTIFIER)),
      ),
    (text, random) => replaceRandomMatch(text, IDENTIFIER, random, () => random.pick(words)),
    (text, random) => replaceRandomMatch(text, IDENTIFIER, random, () => random.pick(findMatches(text, IDENTIFIER))),
    (text, random) => {
      const name = random.nextBoolean(0.5) ? random.pick(BOUNDARY_NAMES) : JSON.stringify(random.pick(BOUNDARY_NAMES));
      const word = random.pick(findMatches(text, IDENTIFIER));
      return text.replace(IDENTIFIER, (match) => (match === word ? name : match));
    },
    (text, random) =>
      replaceRandomMatch(text, TOKEN, random, (oldText) =>
        random.pick(["", oldText + oldText, oldText + pickTokenSequence(random)]),
      ),
    (text, random) => replaceRandomMatch(text, TOKEN, random, () => pickTokenSequence(random)),
    (text, random) => changeLines(text, random, random.nextInteger(1, 3), () => []),
    (text, random) => changeLines(text, random, random.nextInteger(0, 1), (textLines) => [random.pick(textLines)]),
    (text, random) => changeLines(text, random, 0, () => random.generateList(1, 2, () => random.pick(lines))),
  ];
  return (random, sample = random.pick(samples)) => {
    if (random.nextBoolean(0.1)) return mutateBytes(encodeUtf8(sample), random);
    let text = sample;
    do text = random.pick(mutations)(text, random);
    while (random.nextBoolean(0.4));
    return encodeUtf8(text);
  };
}
