import { peekText, type Frontend, type FrontendContext } from "@hsaco/core";
import { isBitcode } from "./bitcode.ts";
import type { IrOptions } from "./settings.ts";

const PROBE_BYTE_COUNT = 4096;
const IR_LINE_PATTERN =
  /^[ \t]*(?:; ModuleID = |source_filename = "|target (?:triple|datalayout) = "|(?:define|declare) [^\n:]*@|[%@!][-\w.$]+ = )/m;

/** The front end for textual LLVM IR. The parser is loaded on first use. */
export const irFrontend: Frontend = {
  kind: "frontend",
  name: "ir",
  extensions: [".ll", ".bc"],
  recognizes: (bytes) => isBitcode(bytes) || IR_LINE_PATTERN.test(peekText(bytes, PROBE_BYTE_COUNT)),
  async read({ name, bytes }, context: FrontendContext & Pick<IrOptions, "infer">) {
    const { parseIr } = await import("./parse-ir.ts");
    return parseIr(bytes, context, { ...context.options, name, infer: context.infer });
  },
};
