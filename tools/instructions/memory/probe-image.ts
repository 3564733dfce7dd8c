// Determines the data widths, address sizes and channel masks that an image form accepts.

import { DIMENSIONS } from "../../../packages/instructions/src/encodings/memory/image.ts";
import type { Field } from "../../../packages/instructions/src/forms/bits.ts";
import { listIndices } from "../indices.ts";
import { probeModifiers } from "./probe-modifiers.ts";
import { probeOperand, probeRegisters } from "./probe-operands.ts";
import {
  parseRegisters,
  createItem,
  formatOperandRegisters,
  assembleChanges,
  type Change,
  type ProbedItem,
  type Sample,
} from "./sample.ts";
import { getImageAddressSignatures, formatImageAddress } from "./candidates.ts";

const ADDRESS_POSITION = 1;
const ADDRESS_SIGNATURES = [...listIndices(13).flatMap((index) => getImageAddressSignatures(index + 1)), "v16"];
const DATA_WIDTHS = [1, 2, 3, 4, 5];

const parseWidths = (signature: string): number[] => signature.match(/\d+/g)!.map(Number);
const countRegisters = (signature: string): number => parseWidths(signature).reduce((sum, width) => sum + width);
const isList = (signature: string): boolean => signature.startsWith("[");
const sortUnique = (numbers: readonly number[]): number[] => [...new Set(numbers)].sort((a, b) => a - b);
const formatListArgument = (key: string, numbers: readonly number[]): string[] =>
  numbers.length > 0 ? [`${key}=${numbers.join(":")}`] : [];

const createAddressChange = (signature: string): Change => ({
  operands: { [ADDRESS_POSITION]: formatImageAddress(signature) },
});
const createDataChange = (width: number): Change => ({ operands: { 0: formatOperandRegisters("v", 0, width) } });

async function findAcceptedAddresses(sample: Sample, modifiers: Sample["modifiers"]): Promise<string[]> {
  const signatures = sample.layout.fields["dim"]
    ? ADDRESS_SIGNATURES
    : ADDRESS_SIGNATURES.filter((signature) => !isList(signature));
  const results = await assembleChanges(
    sample,
    signatures.map((signature) => ({ ...createAddressChange(signature), modifiers })),
  );
  return signatures.filter((_, index) => results[index]);
}

/** Returns the fields that an image address with `entries` list elements may occupy. */
function getAddressFields({ layout }: Sample, entries: number): Field[] {
  const { vaddr, nsa } = layout.fields;
  if (layout.wordCount === 2) return nsa ? [vaddr!, nsa] : [vaddr!];
  return listIndices(entries).map((index) => [index < 4 ? 64 + 8 * index : 56, 8]);
}

async function probeAddress(sample: Sample): Promise<ProbedItem> {
  const byDimension = await Promise.all(
    (sample.layout.fields["dim"] ? ["", "a16"] : []).map((a16) =>
      Promise.all(DIMENSIONS.map((name) => findAcceptedAddresses(sample, { dim: `dim:${name}`, a16 }))),
    ),
  );
  const acceptedSignatures = byDimension.length > 0 ? byDimension.flat(2) : await findAcceptedAddresses(sample, {});
  const [sizes = [], sizes16 = []] = byDimension.map((lists) =>
    lists.map((list) => sortUnique(list.map(countRegisters))[0] ?? 0),
  );
  const ranges = sortUnique(acceptedSignatures.filter((signature) => !isList(signature)).map(countRegisters));
  const lists = acceptedSignatures.filter(isList);
  const entries = Math.max(1, ...lists.map((signature) => parseWidths(signature).length));
  const maxWidth = ranges.at(-1) ?? 1;
  const [oddIndexWords] = await assembleChanges(sample, [
    { operands: { [ADDRESS_POSITION]: formatOperandRegisters("v", ADDRESS_POSITION, maxWidth, 1) } },
  ]);
  const args = [
    ...formatListArgument("ranges", ranges),
    ...(oddIndexWords || byDimension.length > 0 ? [] : ["even"]),
    ...formatListArgument("sizes", sizes),
    ...formatListArgument("sizes16", sizes16),
    ...formatListArgument("lists", sortUnique(lists.map(countRegisters))),
    ...formatListArgument("entries", lists.some((signature) => countRegisters(signature) > entries) ? [entries] : []),
  ];
  return createItem("imageAddress", args, ...getAddressFields(sample, entries));
}

async function probePixels(sample: Sample, names: readonly (string | undefined)[]): Promise<ProbedItem> {
  const changes = [1, 3, 7, 15].flatMap((mask) =>
    ["", "tfe"].flatMap((tfe) => ["", "d16"].flatMap((d16) => DATA_WIDTHS.map((width) => ({ width, mask, tfe, d16 })))),
  );
  const createChange = ({ width, mask, tfe, d16 }: (typeof changes)[number]): Change => ({
    ...createDataChange(width),
    modifiers: { dmask: `dmask:${mask}`, tfe, d16 },
  });
  const results = await assembleChanges(sample, changes.map(createChange));
  const accepted = changes.filter((_, index) => results[index]);
  const isGather = parseRegisters(sample.operands[0]!)!.width === 4;
  const isPacked = accepted.some(
    ({ width, mask, tfe, d16 }) => d16 && !tfe && (isGather ? width === 2 : mask === 3 && width === 1),
  );
  const [, ...args] = await probeRegisters(
    sample,
    names,
    0,
    createChange(accepted.findLast(({ width }) => width > 1) ?? accepted[0]!),
  );
  const widths = sortUnique(accepted.map(({ width }) => width));
  return createItem(
    "pixels",
    [
      widths[0]!,
      ...args,
      ...formatListArgument("widths", widths),
      ...(isGather ? ["gather"] : []),
      ...(isPacked ? ["packed"] : []),
    ],
    sample.layout.fields["vdata"]!,
  );
}

async function probeMasks(sample: Sample): Promise<ProbedItem> {
  const data = sample.operands[0] === "off" ? [{}] : DATA_WIDTHS.slice(0, 4).map(createDataChange);
  const createChanges = (mask: number): Change[] => [
    ...data.map((change) => ({ ...change, modifiers: { dmask: `dmask:${mask}` } })),
    { modifiers: { dmask: `dmask:${mask}`, tfe: "tfe" } },
  ];
  const results = await Promise.all(listIndices(16).map((mask) => assembleChanges(sample, createChanges(mask))));
  const masks = listIndices(16).filter((mask) => results[mask]!.some(Boolean));
  return createItem("dmask", masks.length < 16 ? masks : [], sample.layout.fields["dmask"]!);
}

export async function probeImage(sample: Sample, names: readonly (string | undefined)[]): Promise<ProbedItem[]> {
  const { dim } = sample.layout.fields;
  const [dmask, ...operands] = await Promise.all([
    probeMasks(sample),
    ...sample.operands.map((text, position) => {
      if (position === ADDRESS_POSITION) return probeAddress(sample);
      return position === 0 && text !== "off" ? probePixels(sample, names) : probeOperand(sample, names, position);
    }),
  ]);
  const getAlternatives = (modifier: string): Change[] => {
    if (modifier === "a16")
      return ADDRESS_SIGNATURES.filter(
        (signature) => countRegisters(signature) <= 6 && (dim || !isList(signature)),
      ).map(createAddressChange);
    return modifier === "tfe" || modifier === "d16" ? DATA_WIDTHS.map(createDataChange) : [];
  };
  const fields = operands.flatMap((operand) => operand.fields);
  return [
    ...operands,
    ...(await probeModifiers(
      sample,
      { fields, getAlternatives },
      dim ? { dmask, dim: createItem("dim", [], dim) } : { dmask },
    )),
  ];
}

/** Two-dimensional addresses as register lists. An instruction that accepts lists accepts one of these. */
export const LIST_CHANGES: readonly Change[] = ADDRESS_SIGNATURES.filter(isList).map((signature) => ({
  ...createAddressChange(signature),
  modifiers: { dim: "dim:2D" },
}));

/** Returns the address item of a ray intersection whose address is a register list. */
export function createRayAddressItem(sample: Sample): ProbedItem {
  const entries = sample.operands[ADDRESS_POSITION]!.slice(1, -1).split(", ");
  const widths = entries.map((text) => parseRegisters(text)!.width);
  return createItem("imageAddress", formatListArgument("parts", widths), ...getAddressFields(sample, widths.length));
}
