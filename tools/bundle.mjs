// Bundles the `hsaco` package into dist/, or into the directory given as the argument.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "rolldown";
import { generateEmptyPageModule } from "../packages/viewer/page/build.mjs";
import { formatBundledLicenses } from "./bundle-licenses.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));
const directory = resolve(process.argv[2] ?? resolve(root, "dist"));

const DEMANGLER_BYTES_FILE = "demangler-bytes.js";

/** Replaces demangler-module.ts with a function that loads the bytes from a module of their own. */
const embeddedDemangler = {
  name: "embedded-demangler",
  load: {
    filter: { id: /demangler-module\.ts$/ },
    handler(path) {
      const bytes = readFileSync(createRequire(path).resolve("gecko-profiler-demangle/index_bg.wasm"));
      const source = `module.exports = Uint8Array.fromBase64("${bytes.toBase64()}");`;
      this.emitFile({ type: "asset", fileName: `chunks/${DEMANGLER_BYTES_FILE}`, source });
      return `export const readModuleBytes = () => require("./${DEMANGLER_BYTES_FILE}");`;
    },
  },
};

const pageModuleIds = [];
const pageModule = await generateEmptyPageModule(pageModuleIds);

/** Replaces the module that builds the report page with the text of that page. */
const embeddedPage = {
  name: "embedded-page",
  load: { filter: { id: /empty-page\.ts$/ }, handler: () => pageModule },
};

/** commander loads child_process, and with it 40 more of Node's modules, for a feature that hsaco does not use. */
const withoutChildProcess = {
  name: "without-child-process",
  transform: {
    filter: { id: /commander[/\\]lib[/\\]command\.js$/ },
    handler(code) {
      const statement = "import childProcess from 'node:child_process';";
      if (!code.includes(statement)) throw new Error(`commander no longer contains: ${statement}`);
      return code.replace(statement, "const childProcess = undefined;");
    },
  },
};

/**
 * tsyringe's decorators record constructor parameters in a map of their own copy of the library. The bundled copy reads
 * the reflection metadata instead, so that it can construct a class that a user decorated with an installed copy.
 */
const foreignDecorators = {
  name: "foreign-decorators",
  transform: {
    filter: { id: /tsyringe[/\\].*[/\\]dependency-container\.js$/ },
    handler(code) {
      const lookup = "typeInfo.get(ctor)";
      if (!code.includes(lookup)) throw new Error(`tsyringe no longer contains: ${lookup}`);
      const importStatement = 'import { getParamInfo } from "./reflection-helpers";';
      return `${importStatement}${code.replace(lookup, `${lookup} ?? getParamInfo(ctor)`)}`;
    },
  },
};

const EXPORT_GETTER =
  /Object\.defineProperty\(exports,"([\w$]+)",\{enumerable:!0,get:function\(\)\{return ([\w$]+)\}\}\)/g;

/**
 * rolldown exports from a shared chunk through getters, which V8 does not inline in hot loops. Data properties are
 * equivalent, since they are assigned at the end of the chunk and the linter forbids mutable exports.
 */
const dataPropertyExports = {
  name: "data-property-exports",
  generateBundle(_options, files) {
    const chunks = Object.values(files).filter(({ type }) => type === "chunk");
    if (!chunks.some(({ code }) => code.match(EXPORT_GETTER))) throw new Error("no chunk matches EXPORT_GETTER");
    if (chunks.some(({ code }) => code.includes("__esmMin"))) throw new Error("a module is initialized lazily");
    for (const chunk of chunks) chunk.code = chunk.code.replace(EXPORT_GETTER, "exports.$1=$2");
  },
};

const { output } = await build({
  cwd: root,
  input: {
    index: "packages/cli/src/index.ts",
    "chunks/main": "packages/cli/src/main.ts",
    // The worker must be in the directory of the chunk that starts it.
    "chunks/scan-worker": "packages/host-node/src/scan-worker.ts",
  },
  // The libraries' ES module builds are far smaller after tree shaking than their Node builds.
  platform: "neutral",
  resolve: { mainFields: ["es2015", "module", "main"], conditionNames: ["@hsaco/source", "module"] },
  external: [/^node:/, `./${DEMANGLER_BYTES_FILE}`],
  makeAbsoluteExternalsRelative: false,
  tsconfig: "tsconfig.json",
  transform: { target: "node26", define: { "import.meta.url": "require('node:url').pathToFileURL(__filename).href" } },
  plugins: [withoutChildProcess, foreignDecorators, embeddedDemangler, embeddedPage, dataPropertyExports],
  // rolldown treats an unresolved import as external, which would fail only when the command runs.
  onLog: (level, log, printLog) => printLog(log.code === "UNRESOLVED_IMPORT" ? "error" : level, log),
  output: {
    dir: directory,
    cleanDir: true,
    chunkFileNames: "chunks/[name]-[hash].js",
    // Node starts a CommonJS bundle sooner than the same code as ES modules.
    format: "cjs",
    // The source consists of ES modules, which are strict.
    strict: true,
    // Each file costs 0.3 ms to load. Without this group, these two packages would be a dozen small chunks.
    codeSplitting: { groups: [{ name: "core", test: /rolldown\/runtime|packages[/\\](core|isa-info)[/\\]/ }] },
    minify: {
      // Profiles and bug reports need the names.
      mangle: false,
      // With one non-ASCII character, V8 would decode the whole chunk to UTF-16.
      codegen: { asciiOnly: true },
    },
  },
});
writeFileSync(
  resolve(directory, "THIRD-PARTY-LICENSES.md"),
  formatBundledLicenses([...pageModuleIds, ...output.flatMap(({ moduleIds = [] }) => moduleIds)]),
);
writeFileSync(resolve(directory, "package.json"), '{ "type": "commonjs" }\n');
writeFileSync(resolve(directory, "index.mjs"), 'export * from "./index.js";\n');
writeFileSync(resolve(directory, "cli.js"), readFileSync(resolve(root, "tools/bundle-launcher.cjs")), { mode: 0o755 });
