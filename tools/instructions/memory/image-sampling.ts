// Generates random text for the operands and modifiers of image instructions.

import { DIMENSIONS, parseNumberListArgument } from "../../../packages/instructions/src/encodings/memory/image.ts";
import type { PartialStatement, Sampler } from "../testing/random-statements.ts";
import { generateRegister, generateValue } from "../testing/random-values.ts";
import { chooseFlag, chooseNumber } from "./shared-choices.ts";

const chooseImageFlag = (statement: PartialStatement, name: string): boolean =>
  chooseFlag(statement, name, statement.form.modifiers.some(({ names }) => names.includes(name)) ? 0.25 : 0);

/** Gathers and atomic operations accept only a few masks, so those are more likely. */
const chooseDmask = (statement: PartialStatement): number =>
  chooseNumber(statement, "dmask", () =>
    statement.random.nextBoolean(0.6) ? statement.random.pick([1, 1, 3, 8, 15]) : statement.random.nextInteger(0, 15),
  );

const chooseDimension = (statement: PartialStatement): number =>
  chooseNumber(statement, "dim", () => statement.random.nextInteger(0, DIMENSIONS.length - 1));

const samplePixels: Sampler = (statement, [, ...args], isUnconstrained) => {
  const { random } = statement;
  const channels = args.includes("gather") ? 4 : chooseDmask(statement).toString(2).replaceAll("0", "").length || 1;
  const width =
    (chooseImageFlag(statement, "d16") && args.includes("packed") ? Math.ceil(channels / 2) : channels) +
    Number(chooseImageFlag(statement, "tfe"));
  statement.operands.push(
    generateValue(
      random,
      [String(random.nextBoolean(0.1) ? random.nextInteger(1, 5) : width), ...args],
      isUnconstrained,
    ),
  );
};

function generateAddressWidths(
  statement: PartialStatement,
  args: readonly string[],
  isUnconstrained: boolean,
): number[] {
  const { random } = statement;
  const parts = parseNumberListArgument(args, "parts");
  if (parts.length > 0)
    return parts.map((width) => (isUnconstrained && random.nextBoolean(0.3) ? random.nextInteger(1, 3) : width));
  const sizes = parseNumberListArgument(args, chooseImageFlag(statement, "a16") ? "sizes16" : "sizes");
  const validSize = sizes[chooseDimension(statement)] ?? random.pick(parseNumberListArgument(args, "ranges"));
  const size = isUnconstrained || validSize === 0 ? random.pick([8, 8, 16, random.nextInteger(1, 13)]) : validSize;
  if (random.nextBoolean(sizes.length > 0 ? 0.35 : 0.95)) return [size];
  const length = Math.min(
    size,
    isUnconstrained ? random.nextInteger(1, 13) : (parseNumberListArgument(args, "entries")[0] ?? size),
  );
  return random.generateList(length, length, (index) => (index < length - 1 ? 1 : size - index));
}

const sampleImageAddress: Sampler = (statement, args, isUnconstrained) => {
  const { random } = statement;
  const entries = generateAddressWidths(statement, args, isUnconstrained).map((width) =>
    generateRegister(random, "v", width, 256, args.includes("even") && !isUnconstrained ? 2 : 1),
  );
  if (isUnconstrained && random.nextBoolean(0.2))
    entries[random.nextInteger(0, entries.length - 1)] = generateValue(random, ["1", "vgpr"], true);
  statement.operands.push(entries.length > 1 || random.nextBoolean(0.05) ? `[${entries.join(", ")}]` : entries[0]!);
};

export const IMAGE_SAMPLERS: Readonly<Record<string, Sampler>> = {
  pixels: samplePixels,
  imageAddress: sampleImageAddress,
  dmask(statement, _, isUnconstrained) {
    const mask = isUnconstrained ? statement.random.nextInteger(-1, 17) : chooseDmask(statement);
    if (mask !== 0 || statement.random.nextBoolean(0.5)) statement.modifiers.push(`dmask:${mask}`);
  },
  dim(statement, _, isUnconstrained) {
    const { random } = statement;
    const name = isUnconstrained
      ? random.pick([...DIMENSIONS, "1", "4D", "2d"])
      : DIMENSIONS[chooseDimension(statement)];
    if (random.nextBoolean(0.98)) statement.modifiers.push(`dim:${random.pick(["SQ_RSRC_IMG_", ""])}${name}`);
  },
};
