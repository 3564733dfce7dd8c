// The page's worker, which reads, checks, compares, analyzes and demangles off the main thread.
import { HsacoError } from "@hsaco/core";
import type { Request } from "./messages.ts";
import { JOB_HANDLERS, sendReply } from "./worker-jobs.ts";

function formatError(error: unknown): string {
  if (error instanceof DOMException)
    return "error: cannot read this; it is a directory, or it changed after it was selected";
  return error instanceof HsacoError ? error.message : String(error);
}

addEventListener("message", ({ data: { job, input } }: MessageEvent<Request>) => {
  JOB_HANDLERS[job](input as never).then(
    (value) => sendReply({ kind: "result", value }),
    (error: unknown) => sendReply({ kind: "failure", message: formatError(error) }),
  );
});
