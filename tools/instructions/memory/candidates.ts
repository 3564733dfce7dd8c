// Lists the statements to try for a memory mnemonic, to find a sample of each of its forms.

import { listIndices } from "../indices.ts";
import { formatAddressList, formatOperandRegisters, type CandidateStatement } from "./sample.ts";

/**
 * Operand kinds, separated by spaces: `v2` is two VGPRs, `h` half a VGPR, `s4` four SGPRs, and `[1:1:3]` a list of
 * widths. Other words are literal text.
 */
type OperandSignature = string;

function createOperands(signature: OperandSignature): string[] {
  return (signature.match(/\S+/g) ?? []).map((word, position) => {
    if (word === "h") return `${formatOperandRegisters("v", position, 1)}.l`;
    if (word.startsWith("[")) return formatAddressList(word.slice(1, -1).split(":").map(Number));
    return /^[vs]\d+$/.test(word) ? formatOperandRegisters(word[0]!, position, Number(word.slice(1))) : word;
  });
}

const splitSignatures = (list: string): OperandSignature[] => list.split(",").map((signature) => signature.trim());

/** Returns the Cartesian product of `lists`, with the signatures of each combination concatenated. */
const combineSignatures = (...lists: readonly (readonly OperandSignature[])[]): OperandSignature[] =>
  lists.reduce<OperandSignature[]>(
    (heads, tails) => heads.flatMap((head) => tails.map((tail) => `${head} ${tail}`)),
    [""],
  );

const VECTOR_DATA = splitSignatures("v1, v2, v3, v4");

const SCALAR_SIGNATURES = [
  ...combineSignatures(splitSignatures("s1, s2, s3, s4, s8, s16, 1"), splitSignatures("s2, s4"), ["s1"]),
  ...combineSignatures(splitSignatures("s2, s4,"), ["16 s1 1"]),
  ...splitSignatures("s2 s1, s2, s1,"),
];

const DS_SIGNATURES =
  splitSignatures(`, v1, v1 v1, v1 v2, v1 v3, v1 v4, v2 v1, v3 v1, v4 v1, v1 v1 v1, v1 v2 v2, v2 v1 v2, v1 v1 v1 v1,
  v2 v1 v1 v1, v2 v1 v2 v2, v4 v1 v2 v2, v1 v1 v1 v4, v1 v1 v1 v8, v2 v1 v1 v8`);

const BUFFER_SIGNATURES = [...combineSignatures([...VECTOR_DATA, ""], ["off s4 s1"]), "s4 s1", ""];

/** The data operand of a store or an atomic operation comes between the vector address and the scalar address. */
function getFlatSignatures(mnemonic: string, addresses: string): OperandSignature[] {
  const data = [...VECTOR_DATA, "v32"];
  return splitSignatures(addresses).flatMap((address) => {
    const [vector, scalar = ""] = address.split(" ");
    const returningCandidates = mnemonic.includes("atomic")
      ? combineSignatures(splitSignatures("v1, v2"), [vector!], splitSignatures("v1, v2, v4"), [scalar])
      : [];
    return [
      ...combineSignatures(data, [address]),
      ...combineSignatures([vector!], data, [scalar]),
      ...returningCandidates,
      address,
    ];
  });
}

const INTERPOLATION_SIGNATURES = splitSignatures(
  `v1 v1 attr0.x, v1 p0 attr0.x, v1 v1 attr0.x v1, v1 v1 v1 v1, v1 h v1 h, h h v1 v1, v1 attr0.x, v1`,
);

const formatSingleRegisterList = (count: number): string => `[${listIndices(count).fill(1).join(":")}]`;

const RAY_ADDRESSES = [
  ...[8, 9, 11, 12].flatMap((count) => [`v${count}`, formatSingleRegisterList(count)]),
  ...splitSignatures("[1:1:3:3:3], [1:1:3:3], [2:1:3:3:3], [2:1:3:3], [2:2:3:3:2], [2:2:3:3:1]"),
];

function getSignatures(mnemonic: string): readonly OperandSignature[] {
  if (mnemonic.startsWith("s_")) return SCALAR_SIGNATURES;
  if (/^(v_interp|lds)_|^ds_(param|direct)_/.test(mnemonic)) return INTERPOLATION_SIGNATURES;
  if (mnemonic.startsWith("ds_")) return DS_SIGNATURES;
  if (/^t?buffer_/.test(mnemonic)) return BUFFER_SIGNATURES;
  if (mnemonic.startsWith("flat_")) return getFlatSignatures(mnemonic, "v2, v1 s2");
  if (mnemonic.startsWith("scratch_")) return getFlatSignatures(mnemonic, "v1 off, off s1, v1 s1, off off");
  if (mnemonic.startsWith("tensor_")) return splitSignatures("s4 s8, s4 s8 s4 s4, s2,");
  if (mnemonic.startsWith("exp")) return ["mrt0 v1 v1 v1 v1"];
  if (mnemonic.includes("bvh")) return combineSignatures(["v4", "v10"], RAY_ADDRESSES, ["s4"]);
  return [...getFlatSignatures(mnemonic, "v2 off, v1 s2"), "v1 off", ""];
}

/** Returns the modifiers of which a form of `mnemonic` may require one. */
function getRequiredModifiers(mnemonic: string): CandidateStatement["modifiers"][] {
  if (mnemonic.startsWith("ds_")) return [{ gds: "gds" }];
  if (mnemonic.includes("atomic")) return ["glc", "sc0", "th:TH_ATOMIC_RETURN"].map((cache) => ({ cache }));
  if (mnemonic.includes("bvh")) return [{ a16: "a16" }];
  return /^(buffer|global|scratch)_/.test(mnemonic) ? [{ lds: "lds" }] : [];
}

/** Returns the signatures of an image address of `size` registers: a tuple, a list, and lists that end with a tuple. */
export function getImageAddressSignatures(size: number): OperandSignature[] {
  const partial = [4, 5]
    .filter((length) => length < size)
    .map((length) => `${formatSingleRegisterList(length - 1).slice(0, -1)}:${size - length + 1}]`);
  return size === 1 ? ["v1"] : [`v${size}`, formatSingleRegisterList(size), ...partial];
}

export const formatImageAddress = (signature: OperandSignature): string => createOperands(`off ${signature}`)[1]!;

function createImageCandidates(mnemonic: string, hasDimensions: boolean): CandidateStatement[][] {
  const addresses = listIndices(6).flatMap((index) =>
    hasDimensions ? getImageAddressSignatures(index + 1) : [`v${index + 1}`],
  );
  const dim = hasDimensions ? `dim:${mnemonic.includes("msaa") ? "2D_MSAA" : "1D"}` : "";
  const createCandidates = (data: OperandSignature, dmask: string): CandidateStatement[] =>
    combineSignatures([data], addresses, ["s8", "s8 s4"]).map((signature) => ({
      mnemonic,
      operands: createOperands(signature),
      modifiers: { dmask, dim },
    }));
  const withData = [
    ...createCandidates("v1", "dmask:1"),
    ...createCandidates("v4", "dmask:1"),
    ...createCandidates("v2", "dmask:3"),
  ];
  return mnemonic.includes("sample") ? [withData, createCandidates("off", "dmask:1")] : [withData];
}

/**
 * Returns a list of candidates for each form that the mnemonic may have. The first one that llvm-mc accepts represents
 * the form.
 */
export function createCandidateLists(mnemonic: string, hasDimensions: boolean): CandidateStatement[][] {
  if (/^image_(?!bvh)/.test(mnemonic)) return createImageCandidates(mnemonic, hasDimensions);
  const suffixes = mnemonic.startsWith("v_") ? ["", "_e64"] : [""];
  return [...new Set(getSignatures(mnemonic).map((signature) => createOperands(signature).join("\n")))].flatMap(
    (lines) => {
      const operands = lines ? lines.split("\n") : [];
      return suffixes.map((suffix) =>
        [{}, ...getRequiredModifiers(mnemonic)].map((modifiers) => ({ mnemonic, suffix, operands, modifiers })),
      );
    },
  );
}
