import { removeLiteralCasts } from "@hsaco/analysis";
import { encodeUtf8, LIMITS, memoize } from "@hsaco/core";

interface WasmExports {
  readonly memory: { grow(pages: number): void };
  __wbindgen_start(): void;
}

declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: WasmExports };
};

/** The JavaScript glue and the WebAssembly module of `gecko-profiler-demangle`, which each host loads differently. */
export interface DemanglerLibrary {
  readonly glue: { __wbg_set_wasm(exports: WasmExports): void; demangle_any(name: string): string };
  readonly readModuleBytes: () => Uint8Array;
}

// Each back-reference can double the output, so a name with many of them is demangled under a timeout.
const BACK_REFERENCE = /[STB][0-9A-Za-z]{0,3}_/g;
const MAX_UNTIMED_REFERENCE_COUNT = 24;
/** The factor applied to the timeout after a name exceeds a limit, which bounds the time for a file of such names. */
const TIMEOUT_DECAY = 1 / 4;

/** Matches C++ and Rust symbols. The library would demangle a kernel named `f` as the type `float`. */
const MANGLED_PREFIX = /^_[ZR]/;

/** Bounds the memory of a process that reads many binaries. */
const MAX_CACHED_NAME_COUNT = 2 ** 14;

const NON_ASCII = /\P{ASCII}/gu;
const PLACEHOLDER_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/** The library reads only ASCII, so each other character is replaced with `$`s and a letter of equal byte length. */
function demangleWithPlaceholders(name: string, demangleAscii: (name: string) => string): string {
  const characters = [...new Set(name.match(NON_ASCII))];
  if (characters.length === 0 || characters.length > PLACEHOLDER_LETTERS.length || name.includes("$"))
    return demangleAscii(name);
  const getPlaceholder = (character: string): string =>
    PLACEHOLDER_LETTERS[characters.indexOf(character)]!.padStart(encodeUtf8(character).length, "$");
  return demangleAscii(name.replace(NON_ASCII, getPlaceholder)).replace(
    /\$+(\w)/g,
    (text, letter: string) => characters[PLACEHOLDER_LETTERS.indexOf(letter)] ?? text,
  );
}

type TimeoutRunner = (action: () => string, timeoutMs: number) => string;

/** Compiles the library, and returns a function that demangles a mangled name. */
function instantiateLibrary(
  { glue, readModuleBytes }: DemanglerLibrary,
  runWithTimeout: TimeoutRunner,
): (name: string) => string {
  const compiledModule = new WebAssembly.Module(readModuleBytes());
  let wasmExports: WasmExports | undefined;

  const createInstance = (): void => {
    // This detaches the view that the glue keeps of the old memory.
    wasmExports?.memory.grow(0);
    wasmExports = new WebAssembly.Instance(compiledModule, { "./index_bg.js": glue }).exports;
    glue.__wbg_set_wasm(wasmExports);
    wasmExports.__wbindgen_start();
  };
  createInstance();

  let timeoutMs: number = LIMITS.demanglingMs;
  const demangleAscii = (name: string): string => {
    if ((name.match(BACK_REFERENCE)?.length ?? 0) <= MAX_UNTIMED_REFERENCE_COUNT) return glue.demangle_any(name);
    if (timeoutMs === 0) return name;
    const currentTimeoutMs = timeoutMs;
    timeoutMs = Math.floor(currentTimeoutMs * TIMEOUT_DECAY);
    const demangled = runWithTimeout(() => glue.demangle_any(name), currentTimeoutMs);
    if (demangled.length <= LIMITS.demangledLength) timeoutMs = currentTimeoutMs;
    return demangled;
  };

  return (name) => {
    // Clang appends suffixes such as `.intern.HASH`.
    const stem = name.split(".", 1)[0]!;
    try {
      const demangled = demangleWithPlaceholders(stem, demangleAscii);
      // For a name that it cannot parse, the library returns that name without its underscore, or an incomplete scope.
      const hasFailed = demangled === stem || demangled === stem.slice(1) || demangled.endsWith("::");
      if (hasFailed || demangled.length > LIMITS.demangledLength) return name;
      const shortened = removeLiteralCasts(demangled);
      return stem === name ? shortened : `${shortened} (${name.slice(stem.length)})`;
    } catch {
      createInstance();
      return name;
    }
  };
}

/**
 * Creates a demangler that returns a name unchanged if it cannot parse it. It loads `library` at the first mangled name.
 * `runWithTimeout` throws on a timeout.
 */
export function createDemangler(library: DemanglerLibrary, runWithTimeout: TimeoutRunner): (name: string) => string {
  let demangleUncached: ((name: string) => string) | undefined;
  // A GPU library repeats each kernel name for every target.
  const demangleCached = memoize(
    (name: string) => (demangleUncached ??= instantiateLibrary(library, runWithTimeout))(name),
    MAX_CACHED_NAME_COUNT,
  );
  return (name) => (MANGLED_PREFIX.test(name) ? demangleCached(name) : name);
}
