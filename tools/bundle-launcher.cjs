#!/usr/bin/env node
// This file becomes dist/cli.js. It holds no other code, since the compile cache applies only to later modules.
const { enableCompileCache, registerHooks } = require("node:module");
const { pathToFileURL } = require("node:url");
const { setFlagsFromString } = require("node:v8");

const CHUNKS_URL = pathToFileURL(`${__dirname}/chunks/`).href;

/**
 * Runs before the code of each chunk, because the cached code of Node's own modules needs the default flags. It repeats
 * the chunk's directive, which applies only at the start.
 */
const RESTORE_FLAG_STATEMENT = '"use strict";process.getBuiltinModule("node:v8").setFlagsFromString("--lazy");';

/**
 * Node caches a module before it runs, when V8 has compiled only its top level, so each command would compile every
 * function that it calls. This hook makes V8 compile all functions of a chunk at once, which puts them in the cache.
 */
function loadChunkEagerly(url, context, loadDefault) {
  const result = loadDefault(url, context);
  if (!url.startsWith(CHUNKS_URL)) return result;
  setFlagsFromString("--no-lazy");
  return { ...result, source: RESTORE_FLAG_STATEMENT + result.source };
}

const hasCompileCache = enableCompileCache().directory !== undefined;
if (hasCompileCache) registerHooks({ load: loadChunkEagerly });
require("./chunks/main.js");
