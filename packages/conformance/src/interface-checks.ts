// Checks the parts of a kernel's interface that a version can extend: its descriptor, registers, inputs and notes.
import { areBytesEqual, decodeUtf8, getDescriptorKind, type InitialRegister, listAddedUserSgprs } from "@hsaco/core";
import { abi, build, type KernelReport, pipelineFor } from "@hsaco/preset";
import { assertEqual, assertTrue } from "./conformance-case.ts";
import type { Sample, SampleChecks } from "./samples.ts";

function formatUserSgprs(registers: readonly InitialRegister[]): string[] {
  return registers.filter(({ kind }) => kind === "user").map(({ name, first, count }) => `${name} s${first}+${count}`);
}

/** True if `kernel` gets a user SGPR or a hidden argument that provides `input`. */
function receivesInput(kernel: KernelReport, input: string, { version }: Sample): boolean {
  const providerNames = [
    ...listAddedUserSgprs(version.descriptor).flatMap((row) => (row.input === input ? row.name : [])),
    ...version.hiddenArguments.flatMap((row) => (row.input === input ? row.valueKind : [])),
  ];
  const receivedNames = [
    ...kernel.registers!.map(({ name }) => name),
    ...kernel.args!.map(({ valueKind }) => valueKind),
  ];
  return providerNames.some((name) => receivedNames.includes(name));
}

export const INTERFACE_CHECKS: SampleChecks = {
  "its descriptors have its size, and directives that assemble to them"({ version, target, setup, object }) {
    const format = pipelineFor(setup).services.descriptors.formatFor(version, target);
    const { size, precedesCode } = getDescriptorKind(version.descriptor);
    for (const { name, descriptor, descriptorSymbol } of object.kernels) {
      assertTrue(descriptor, `the descriptor of ${name} is not found`);
      if (!precedesCode) assertEqual("the size of a descriptor's symbol", descriptorSymbol?.size, size);
      assertTrue(
        areBytesEqual(format.encode(format.decode(descriptor)), descriptor),
        "a decoded descriptor encodes to other bytes",
      );
      assertTrue(format.toDirectives(descriptor), `the descriptor of ${name} has a value that no directive sets`);
    }
  },

  async "its descriptors enable the user SGPRs that were allocated"({ version, target, setup, manifest, object }) {
    const format = pipelineFor(setup).services.descriptors.formatFor(version, target);
    for (const [index, kernel] of (await abi(manifest, setup)).kernels.entries()) {
      const { registers, userSgprCount } = format.initialRegisters(object.kernels[index]!.descriptor!);
      assertEqual("the list of enabled user SGPRs", formatUserSgprs(registers), formatUserSgprs(kernel.registers!));
      assertEqual("the descriptor's user SGPR count", userSgprCount, kernel.userSgprCount);
    }
  },

  async "only a kernel that uses one of its implicit inputs receives it"(sample) {
    const [fullKernel, minimalKernel] = (await abi(sample.manifest, sample.setup)).kernels;
    for (const input of Object.keys(sample.version.implicitInputs ?? {})) {
      assertTrue(receivesInput(fullKernel!, input, sample), `a kernel that uses ${input} does not receive it`);
      assertTrue(!receivesInput(minimalKernel!, input, sample), `a kernel that does not use ${input} receives it`);
    }
  },

  async "its identity records are written as notes and as directives"({ version, target, setup, manifest, object }) {
    const lines = decodeUtf8(await build(manifest, { ...setup, emit: "asm" }))
      .split("\n")
      .map((line) => line.trim());
    for (const { directive, note, createPayload } of version.identity(target)) {
      assertTrue(lines.includes(directive), `the assembly lacks the line ${directive}`);
      if (!note) continue;
      const notes = object.notes.filter(({ name, type }) => name === note.name && type === note.type);
      assertTrue(
        notes.some(({ payload }) => areBytesEqual(payload, note.payload)),
        `the note of ${directive} is not found`,
      );
      const operands = directive
        .split(/[\s,]+/)
        .slice(1)
        .map(Number);
      assertTrue(
        areBytesEqual(createPayload?.(operands) ?? note.payload, note.payload),
        `${directive} assembles to another payload`,
      );
    }
  },
};
