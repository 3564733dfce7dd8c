// Checks the tables of a version plugin against each other.
import {
  type AddedUserSgpr,
  DESCRIPTOR_KINDS,
  fail,
  formatUnknownName,
  IMPLICIT_INPUT_NAMES,
  listAddedUserSgprs,
  listImplicitInputs,
  quoteName,
  type VersionPlugin,
} from "@hsaco/core";

/** Inference holds a function's inputs in one 32-bit integer. */
const MAX_ADDED_INPUT_COUNT = 10;
const USER_SGPR_NAME_PATTERN = /^[a-z][a-z\d_]*$/;
const INPUT_NAME_PATTERN = /^[a-z][a-z\d-]*$/;

function rejectVersion({ name }: VersionPlugin, message: string): never {
  return fail(`version plugin ${quoteName(name)}: ${message}`);
}

function validateUserSgpr(version: VersionPlugin, { name, size, when }: AddedUserSgpr): void {
  const rejectRow = (message: string): never => rejectVersion(version, `user SGPR ${quoteName(name)} ${message}`);
  if (!USER_SGPR_NAME_PATTERN.test(name)) rejectRow("needs a name of lowercase letters, digits and underscores");
  if (!Number.isInteger(size) || size < 1) rejectRow('needs a "size" in registers, which is a positive integer');
  if (when !== undefined && typeof when !== "function") rejectRow('has a "when" that is not a function');
}

/** Each `input` must be defined, and each added input must have a user SGPR or a hidden argument that provides it. */
function validateInputs(version: VersionPlugin): void {
  const providers = [...version.hiddenArguments, ...listAddedUserSgprs(version.descriptor)];
  const knownInputs = listImplicitInputs(version);
  for (const { input } of providers) {
    if (input === undefined || knownInputs.includes(input)) continue;
    rejectVersion(version, `${formatUnknownName("input", input, knownInputs)}; "implicitInputs" adds one`);
  }
  const addedInputs = knownInputs.slice(IMPLICIT_INPUT_NAMES.length);
  if (addedInputs.length > MAX_ADDED_INPUT_COUNT)
    rejectVersion(version, `it adds ${addedInputs.length} implicit inputs, but the limit is ${MAX_ADDED_INPUT_COUNT}`);
  for (const name of addedInputs) {
    const rejectInput = (message: string): never => rejectVersion(version, `input ${quoteName(name)} ${message}`);
    if (!INPUT_NAME_PATTERN.test(name)) rejectInput("needs a name of lowercase letters, digits and dashes");
    if (knownInputs.indexOf(name) < IMPLICIT_INPUT_NAMES.length) rejectInput("is built in");
    if (!providers.some(({ input }) => input === name))
      rejectInput('is not the "input" of any user SGPR or hidden argument');
  }
}

/** Without a fixed block, rows at one offset are alternatives. Any other overlap would corrupt an argument. */
function validateHiddenArguments(version: VersionPlugin): void {
  const { hiddenArguments, hiddenBlockSize } = version;
  for (const [index, row] of hiddenArguments.entries()) {
    if (typeof row?.valueKind !== "string")
      rejectVersion(version, `hiddenArguments[${index}] needs a "valueKind" that is a string`);
    const { valueKind, offset, size } = row;
    const rejectRow = (message: string): never => rejectVersion(version, `${quoteName(valueKind)} ${message}`);
    if (!Number.isInteger(size) || size < 1 || !Number.isInteger(offset) || offset < 0 || offset % size !== 0)
      rejectRow('needs a "size" in bytes, and an "offset" that is a multiple of it');
    if (offset + size > (hiddenBlockSize ?? Infinity)) rejectRow(`ends past the hiddenBlockSize of ${hiddenBlockSize}`);
    const previousRow = hiddenArguments[index - 1];
    if (!previousRow || (hiddenBlockSize === undefined && previousRow.offset === offset)) continue;
    if (offset + size <= previousRow.offset)
      rejectRow(`must be listed in order of offset, before ${quoteName(previousRow.valueKind)}`);
    if (offset < previousRow.offset + previousRow.size) rejectRow(`overlaps ${quoteName(previousRow.valueKind)}`);
  }
}

export function validateVersion(version: VersionPlugin): void {
  const { abiVersion, descriptor } = version;
  if (abiVersion !== (abiVersion & 0xff)) rejectVersion(version, `"abiVersion" is ${abiVersion}, but must fit a byte`);
  if (!Object.hasOwn(DESCRIPTOR_KINDS, descriptor.kind))
    rejectVersion(version, formatUnknownName("descriptor kind", descriptor.kind, Object.keys(DESCRIPTOR_KINDS)));
  validateHiddenArguments(version);
  for (const userSgpr of listAddedUserSgprs(descriptor)) validateUserSgpr(version, userSgpr);
  validateInputs(version);
}
