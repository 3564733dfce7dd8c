import type { Command } from "commander";
import { createDiagnostic, escapeJsonControlCharacters, LIMITS } from "@hsaco/core";
import { nodeHost } from "@hsaco/host-node";
import { loadPluginModules } from "../files.ts";
import { createPluginOption, defineCommand } from "../options.ts";
import { answerRequest, createErrorReply } from "../requests.ts";
import { splitLines } from "../split-lines.ts";
import { writeStandardOutput } from "../stream-output.ts";

export const command: Command = defineCommand(
  "serve",
  "Answer build, check and inspect requests as JSON lines on standard input and output",
  ["< requests.jsonl"],
)
  .addOption(createPluginOption())
  .action(async (flags: { readonly plugin?: string[] }) => {
    // All requests share the pipeline of a frozen list.
    const plugins = Object.freeze(await loadPluginModules(flags.plugin ?? []));
    const sizeError = createDiagnostic("error", `a request is limited to ${LIMITS.requestBytes} bytes`);
    for await (const line of splitLines(process.stdin, LIMITS.requestBytes)) {
      const reply = line ? await answerRequest(line, { plugins, host: nodeHost }) : createErrorReply(null, [sizeError]);
      if (reply) await writeStandardOutput(`${escapeJsonControlCharacters(JSON.stringify(reply))}\n`);
    }
  });
