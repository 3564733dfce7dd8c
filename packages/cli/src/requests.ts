// The requests and replies of `hsaco serve`. docs/build-systems.md describes them.

import {
  createDiagnostic,
  decodeSource,
  type Diagnostic,
  fail,
  formatDiagnostic,
  formatUnknownName,
  HsacoError,
  quoteName,
} from "@hsaco/core";
import { type BinaryInput, build, type BuildInput, check, inspect, type SourceOptions } from "@hsaco/preset";

type JsonObject = Readonly<Record<string, unknown>>;
type RequestId = string | number | null;

export interface Reply {
  readonly id: RequestId;
  /** False if the request failed. A check that has findings has not failed. */
  readonly ok: boolean;
  readonly result?: unknown;
  readonly diagnostics: readonly Diagnostic[];
  /** The diagnostics of a failed request, as the command prints them. */
  readonly message?: string;
}

/** The API validates its inputs and options. */
const METHODS: Readonly<Record<string, (inputs: unknown[], options: object) => Promise<unknown>>> = {
  build: async (inputs, options) => ({ base64: (await build(inputs as BuildInput[], options)).toBase64() }),
  check: (inputs, options) => check(inputs as BinaryInput[], options),
  inspect: (inputs, options) => inspect(inputs as BinaryInput[], options),
};

const REQUEST_KEYS = ["id", "method", "input", "options"];

/** Options whose values are code. */
const SERVER_OPTION_KEYS = ["host", "plugins", "pluginModules", "services", "container"];

const isJsonObject = (value: unknown): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    return fail(`the request is not JSON: ${(error as SyntaxError).message}`);
  }
}

/** Converts `{ name, base64 }` to a file in memory. The API takes every other form as it is. */
function decodeInput(input: unknown): unknown {
  if (typeof input !== "string" && !isJsonObject(input))
    fail('each "input" must be a path, a manifest, { name, content } or { name, base64 }');
  if (typeof input === "string" || !("base64" in input)) return input;
  const { base64, name = "input" } = input;
  try {
    return { name, content: Uint8Array.fromBase64(base64 as string) };
  } catch {
    return fail('"base64" must be a string in Base64');
  }
}

function parseId({ id = null }: JsonObject): RequestId {
  // A larger number would be rounded, and the client could not match the reply.
  if (id === null || typeof id === "string" || Number.isSafeInteger(id)) return id as RequestId;
  return fail('"id" must be a string, or an integer of at most 53 bits');
}

function runRequest(request: JsonObject, serverOptions: object): Promise<unknown> {
  const { method, input, options = {} } = request;
  const unknownKey = Object.keys(request).find((key) => !REQUEST_KEYS.includes(key));
  if (unknownKey !== undefined) fail(formatUnknownName("request key", unknownKey, REQUEST_KEYS));
  if (typeof method !== "string") fail(`"method" must be one of ${Object.keys(METHODS).join(", ")}`);
  if (!Object.hasOwn(METHODS, method)) fail(formatUnknownName("method", method, Object.keys(METHODS)));
  if (!isJsonObject(options)) fail('"options" must be an object');
  const serverKey = SERVER_OPTION_KEYS.find((key) => key in options);
  if (serverKey) fail(`a request cannot set the option ${quoteName(serverKey)}; load plugins with --plugin`);
  return METHODS[method]!([input].flat().map(decodeInput), { ...options, ...serverOptions });
}

export function createErrorReply(id: RequestId, diagnostics: readonly Diagnostic[]): Reply {
  return { id, ok: false, diagnostics, message: diagnostics.map((item) => formatDiagnostic(item)).join("\n") };
}

/** Answers one line. Returns `undefined` for a blank line, and never throws. */
export async function answerRequest(
  line: Uint8Array,
  serverOptions: Pick<SourceOptions, "host" | "plugins">,
): Promise<Reply | undefined> {
  let id: RequestId = null;
  const warnings: Diagnostic[] = [];
  try {
    const text = decodeSource("request", line).text.trim();
    if (text === "") return undefined;
    const request = parseJson(text);
    if (!isJsonObject(request)) fail("a request must be a JSON object");
    id = parseId(request);
    const onWarning = (warning: Diagnostic): void => void warnings.push(warning);
    return { id, ok: true, result: await runRequest(request, { ...serverOptions, onWarning }), diagnostics: warnings };
  } catch (error) {
    if (error instanceof HsacoError) return createErrorReply(id, [...warnings, ...error.diagnostics]);
    console.error(error);
    return createErrorReply(id, [createDiagnostic("error", `internal error: ${String(error)}`)]);
  }
}
