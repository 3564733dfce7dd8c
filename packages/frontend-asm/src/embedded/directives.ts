import { formatUnknownName, type AbiSymbols } from "@hsaco/core";
import type { Directive, DirectiveHandler, DirectiveMap } from "../directives/directive.ts";
import type { InputStack } from "../input/input-stack.ts";
import { Statement } from "../input/statement.ts";
import type { InstructionEmitter } from "../instructions/instruction-emitter.ts";
import type { SectionWriter } from "../object/section-writer.ts";
import type { Reporter } from "../reporter.ts";
import { StatementError, type Scanner } from "../text/scanner.ts";

export interface FunctionDirectiveContext {
  readonly abiSymbols: AbiSymbols;
  /** The end offset of each range of bytes that a directive has written, by its start offset. */
  readonly dataRanges: Map<number, number>;
  readonly emitter: Pick<InstructionEmitter, "emitInstruction"> | undefined;
  readonly input: Pick<InputStack, "isTerminated">;
  readonly operands: Scanner;
  readonly reporter: Pick<Reporter, "fail" | "warnOnce">;
  readonly writer: Pick<SectionWriter, "offset">;
}

/** The directives that a manifest key replaces, with the alternative that the error message suggests. */
const REJECTED_DIRECTIVES: readonly (readonly [namePattern: RegExp, alternative: string])[] = [
  [
    /^\.(amdgcn_target|amdhsa_code_object_version|hsa_code_object_\w+|amd_amdgpu_isa)$/,
    `the manifest declares the "target" and the "codeObjectVersion"`,
  ],
  [
    /^\.(amdhsa_kernel|amd_kernel_code_t|amdgpu_hsa_kernel)$/,
    `the descriptor comes from the manifest, whose "descriptor" key replaces single fields`,
  ],
  [/metadata$|^\.ident$/, `metadata comes from the manifest, whose "metadata" keys add to it`],
  [
    /^\.(section|pushsection|popsection|previous|subsection|t?data|t?bss|rodata|l?comm|common)$/,
    `this is one function's code; list variables under "data"`,
  ],
  [
    /^\.(globa?l|local|weak|weakref|hidden|protected|internal|type|size|addrsig|addrsig_sym)$/,
    `labels are local to the function; its own symbol takes "linkage" and "visibility"`,
  ],
  [/^\.amdgpu_lds$/, `declare the size as "lds" in "resources"`],
];

/** Matches the rejected directives that start a block. Assembly stops at one, as each of its lines would be an error. */
const BLOCK_DIRECTIVE = /^\.(amdhsa_kernel|amd_kernel_code_t|\w+metadata)$/;

/** `.unpack REGISTER, INPUT` copies an input to a register, and extracts its bit field if it is packed. */
function unpackInput({ operands, emitter, abiSymbols }: FunctionDirectiveContext): void {
  const { registers } = abiSymbols;
  const start = operands.skipSpaces();
  const [, destination, inputText] = /^(.+),\s*("[^"]*"|[\w.]+)\s*$/.exec(operands.readRest()) ?? [];
  if (!destination || !inputText) {
    return operands.fail("expected a register, a comma and an input such as workitem_id_y", start);
  }
  const name = inputText.replaceAll('"', "");
  const inputPosition = operands.text.lastIndexOf(inputText);
  const { bits, count, file } =
    registers.get(name) ??
    operands.fail(
      abiSymbols.explainMissingSymbol(name) ?? formatUnknownName("input", name, registers.keys()),
      inputPosition,
    );
  const isVector = /^v[\d\s[]/.test(destination) || registers.get(destination.trim())?.file === "v";
  if (count > 1) operands.fail(`${name} takes ${count} registers, and only one can be unpacked`, inputPosition);
  if (file === "v" && !isVector) operands.fail(`${name} differs in each work-item, so it needs a VGPR`, start);
  // The scalar instruction takes the field's offset and width in the two halves of one operand.
  const fieldOperands = bits && (isVector ? `${bits.bit}, ${bits.width}` : `${bits.bit + bits.width * 2 ** 16}`);
  const mnemonic = `${isVector ? "v" : "s"}_${fieldOperands ? "bfe_u32" : "mov_b32"}`;
  const text = `${mnemonic} ${destination}, ${inputText}${fieldOperands ? `, ${fieldOperands}` : ""}`;
  try {
    emitter!.emitInstruction(new Statement(text));
  } catch (error) {
    throw error instanceof StatementError ? new StatementError(error.message, start) : error;
  }
  operands.position = operands.text.length;
}

const DEBUG_DIRECTIVE = /^\.(file|loc|loc_label|cfi_\w+)$/;

/** Skips a directive of compiler output that was copied to a manifest, whose functions share no file numbers. */
function ignoreDebugDirective({ operands, reporter }: FunctionDirectiveContext): void {
  if (!operands.readRest().startsWith('"')) {
    reporter.warnOnce("ignored-input", ".file, .loc and .cfi_* are ignored in a manifest; -g describes its own lines");
  }
}

function createRejectingHandler(name: string, alternative: string): DirectiveHandler<FunctionDirectiveContext> {
  return ({ input, reporter }) => {
    if (BLOCK_DIRECTIVE.test(name)) input.isTerminated = true;
    reporter.fail(`${name} cannot be used in a manifest: ${alternative}`);
  };
}

/** Derives the directives for a function in a manifest from `sourceFileDirectives`, and adds `.unpack`. */
export function createFunctionDirectives<Context>(
  sourceFileDirectives: DirectiveMap<Context>,
): DirectiveMap<Context & FunctionDirectiveContext> {
  const directives = new Map<string, Directive<Context & FunctionDirectiveContext>>();
  for (const [name, { execute, conditionalRole }] of sourceFileDirectives) {
    const alternative = REJECTED_DIRECTIVES.find(([namePattern]) => namePattern.test(name))?.[1];
    const executeAndRecordData = (context: Context & FunctionDirectiveContext): void => {
      const startOffset = context.writer.offset;
      execute(context);
      if (context.writer.offset > startOffset) context.dataRanges.set(startOffset, context.writer.offset);
    };
    const handler = DEBUG_DIRECTIVE.test(name) ? ignoreDebugDirective : executeAndRecordData;
    directives.set(name, {
      execute: alternative ? createRejectingHandler(name, alternative) : handler,
      conditionalRole,
    });
  }
  return directives.set(".text", { execute() {} }).set(".unpack", { execute: unpackInput });
}
