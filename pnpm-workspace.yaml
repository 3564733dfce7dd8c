packages:
  # Listed so that changesets versions the root package too.
  - .
  - packages/*
  - tools
  - tools/testing
  - e2e

disallowWorkspaceCycles: true

# .npmrc silences npm only.
loglevel: info

# These ship prebuilt binaries, so their install scripts are not needed.
allowBuilds:
  esbuild: false
  nx: false
  pnpm: false

# nx needs the TypeScript API only for source analysis, which nx.json turns off.
overrides:
  "nx>typescript:peer": "7"

catalog:
  "@abraham/reflection": ^0.14.0
  "@msgpack/msgpack": ^3.1.5
  "@valibot/to-json-schema": ^1.8.1
  ajv: ^8.21.0
  commander: ^15.1.0
  csv-stringify: ^6.9.0
  fastest-levenshtein: ^1.0.16
  fflate: ^0.8.4
  gecko-profiler-demangle: ^0.4.0
  get-east-asian-width: ^1.7.0
  hash-wasm: ^4.13.0
  import-meta-resolve: ^4.2.0
  puppeteer-core: ^26.3.0
  tsyringe: ^4.10.0
  valibot: ^1.6.0
  yaml: ^2.9.1
  zstddec: ^0.3.4
