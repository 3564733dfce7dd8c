// Bundles the page's markup, style, script and file reader into one HTML text.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "rolldown";

const resolvePath = (name) => fileURLToPath(new URL(name, import.meta.url));
/** In the order of the cascade. */
const STYLE_SHEETS = ["base", "layout", "grid", "details", "code", "narrow"];
const EMPTY_MODULE_ID = "\0empty-module";

/** The page reads only binaries, so the dynamic imports of these packages become empty. */
const omitSourceSupportPlugin = {
  name: "without-source-support",
  resolveDynamicImport: (_specifier, importer) =>
    /[/\\]frontend-(asm|ir|manifest)[/\\]src[/\\]/.test(importer) ? EMPTY_MODULE_ID : null,
  load: { filter: { id: /^\0empty-module$/ }, handler: () => "export {};" },
};

async function bundleScript(entry, moduleIds) {
  const { output } = await build({
    input: resolvePath(entry),
    platform: "browser",
    resolve: { mainFields: ["es2015", "module", "main"], conditionNames: ["@hsaco/source", "browser", "module"] },
    tsconfig: resolvePath("../../../tsconfig.json"),
    transform: { target: "es2022" },
    plugins: [omitSourceSupportPlugin],
    // A slow machine would print timings at every set-up.
    checks: { bundlerTimings: false },
    write: false,
    output: { format: "iife", codeSplitting: false, minify: true },
  });
  moduleIds.push(...output[0].moduleIds);
  return output[0].code;
}

const formatCspHash = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
const compressToBase64 = (content) => gzipSync(content).toString("base64");

/** Adds the ID of each bundled module to `moduleIds`. */
export async function buildPage(moduleIds = []) {
  const [script, reader] = await Promise.all(["main.ts", "worker.ts"].map((entry) => bundleScript(entry, moduleIds)));
  const style = STYLE_SHEETS.map((name) => readFileSync(resolvePath(`styles/${name}.css`), "utf8")).join("");
  const demangler = readFileSync(createRequire(import.meta.url).resolve("gecko-profiler-demangle/index_bg.wasm"));
  // No directive allows a network host, so the page cannot send data. The zstd decoder fetches its own code from a data: URL.
  const policy = [
    "default-src 'none'",
    `script-src ${formatCspHash(script)} 'wasm-unsafe-eval'`,
    `style-src ${formatCspHash(style)}`,
    "worker-src blob:",
    "connect-src data:",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  const parts = {
    policy: `<meta http-equiv="Content-Security-Policy" content="${policy}" />`,
    style: `<style>${style}</style>`,
    reader: `<script type="text/plain" id="reader">${compressToBase64(reader)}</script>`,
    demangler: `<script type="text/plain" id="demangler">${compressToBase64(demangler)}</script>`,
    script: `<script>${script}</script>`,
  };
  return readFileSync(resolvePath("index.html"), "utf8").replace(/<!-- (\w+) -->/g, (_comment, name) => parts[name]);
}

/** Returns the source text that replaces src/empty-page.ts in a built package. */
export async function generateEmptyPageModule(moduleIds) {
  return `export const loadEmptyPage = async () => ${JSON.stringify(await buildPage(moduleIds))};\n`;
}
