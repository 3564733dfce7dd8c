// Checks that a version's header, metadata and output formats agree with each other.
import {
  areBytesEqual,
  type CodeObject,
  getIdentityNotes,
  isMetadataNote,
  type IsaTable,
  OsAbi,
  type Target,
  type VersionPlugin,
} from "@hsaco/core";
import { formatTargetId } from "@hsaco/isa-info";
import { abi, build, read } from "@hsaco/preset";
import { assertEqual, assertTrue } from "./conformance-case.ts";
import type { SampleChecks } from "./samples.ts";

/**
 * Compares targets by their encoding, since a header may be ambiguous: the 2017 format has one ISA version for all of
 * gfx6.
 */
function assertSameHeader(version: VersionPlugin, decoded: Target | undefined, target: Target): void {
  assertTrue(decoded, "decodeTarget finds no processor");
  assertEqual("the decoded processor's family", decoded.processor.family, target.processor.family);
  assertEqual("e_flags of the decoded target", version.encodeFlags(decoded), version.encodeFlags(target));
  assertEqual("the notes of the decoded target", getIdentityNotes(version, decoded), getIdentityNotes(version, target));
}

export function checkHeaderRoundTrip(version: VersionPlugin, target: Target, isa: IsaTable): void {
  const header = { osAbi: OsAbi.amdhsa, abiVersion: version.abiVersion, flags: version.encodeFlags(target) };
  assertSameHeader(version, version.decodeTarget(header, getIdentityNotes(version, target), isa), target);
}

/** Serializes an object without the order of its symbols, which assembly text does not preserve. */
function serializeContent({ header, sections, symbols }: CodeObject): string {
  return JSON.stringify([
    header,
    sections.map(({ name, address, bytes }) => [name, address, bytes.join()]),
    symbols
      .map(({ name, type, binding, visibility, offset, size }) =>
        [name, type, binding, visibility, offset, size].join(),
      )
      .sort(),
  ]);
}

export const FORMAT_CHECKS: SampleChecks = {
  "the reader recognises it"({ version, target, object }) {
    assertEqual("the version read", object.version?.name, version.name);
    assertSameHeader(version, object.target, target);
    assertTrue(
      object.kernels.every((kernel) => kernel.descriptor),
      "a kernel's descriptor is not found",
    );
  },

  "its metadata is valid"({ version, object }) {
    assertEqual("the list of violations", version.metadata.validate(object.metadata ?? {}), []);
  },

  "encoding, decoding, printing and parsing agree"({ version, object }) {
    const { metadata } = version;
    const note = object.notes.find((candidate) => isMetadataNote(candidate, version));
    assertTrue(note, "there is no metadata note");
    const document = metadata.decode(note.payload);
    assertTrue(areBytesEqual(metadata.encode(document), note.payload), "a decoded note encodes to other bytes");
    assertTrue(
      areBytesEqual(metadata.encode(metadata.parse(metadata.print(document))), note.payload),
      "printed metadata parses to another note",
    );
  },

  async "its metadata contains the arguments that were laid out"({ manifest, setup, object }) {
    const formatArguments = (args: readonly { offset: number; size: number; valueKind: string }[] = []): string[] =>
      args.map(({ offset, size, valueKind }) => `${valueKind} ${offset}+${size}`);
    const { kernels } = await abi(manifest, setup);
    assertEqual(
      "the list of kernels",
      object.kernels.map((kernel) => kernel.name),
      kernels.map((kernel) => kernel.name),
    );
    for (const [index, kernel] of kernels.entries()) {
      // Only IR can leave these unknown.
      const [args, kernargSize] = [kernel.args!, kernel.kernargSize!];
      assertEqual(
        "the list of arguments",
        formatArguments(object.kernels[index]!.metadata?.args),
        formatArguments(args),
      );
      for (const [argumentIndex, { offset, size, align, valueKind }] of args.entries()) {
        assertTrue(offset % align === 0, `${valueKind} at ${offset} is not aligned to ${align}`);
        assertTrue(
          offset + size <= (args[argumentIndex + 1]?.offset ?? kernargSize),
          `${valueKind} at ${offset} overlaps the next argument or the end of the segment`,
        );
      }
    }
  },

  async "the streamers agree"({ manifest, setup, target, object }) {
    for (const emit of ["relocatable", "asm"]) {
      const content = await build(manifest, { ...setup, emit });
      const rebuilt = await build(
        { name: emit === "asm" ? "sample.s" : "sample.o", content },
        { ...setup, target: formatTargetId(target) },
      );
      const [linked] = await read(rebuilt, setup);
      assertTrue(
        serializeContent(linked!) === serializeContent(object),
        `the ${emit} output links to other content than the loadable one has`,
      );
    }
  },
};
