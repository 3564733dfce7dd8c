const MIB = 2 ** 20;

/** Every limit on input. Each is well above what real libraries need. */
export const LIMITS = {
  /** Errors reported in one run. */
  errors: 100,
  /** Steps of a macro expansion trail shown under one error. */
  expansionNotes: 10,
  /** Characters of its line that a diagnostic holds. */
  quotedLineLength: 1000,
  /** One manifest, IR or assembly file. */
  textBytes: 500 * MIB,
  /** All response files of one command. */
  responseFileBytes: 16 * MIB,
  /** One line of input to `hsaco serve`. */
  requestBytes: 256 * MIB,
  /** All sections of one code object. */
  objectBytes: 1024 * MIB,
  /** One part of a binary that is held in memory whole, such as a decompressed bundle. */
  readBytes: 4000 * MIB,
  /** The total content of the compressed parts of one file, plus `compressionRatio` times their own size. */
  decompressedBytes: 2048 * MIB,
  compressionRatio: 512,
  /** The total size of the overlapping entries of a bundle, offload binary or string table, as a multiple of its size. */
  entryOverlap: 16,
  /** The bytes that the names of one string table may take in addition to `entryOverlap`. */
  sharedNameBytes: 32 * MIB,
  /** Containers inside containers, such as a bundle in an object in an archive. */
  containerNesting: 16,
  /** Entries of one offload bundle or offload binary. */
  bundleEntries: 4096,
  /** Members of one zip file, or entries of one kpack archive. */
  archiveEntries: 1_000_000,
  /** The central directory of a zip file, or the table of contents of a kpack archive. */
  archiveIndexBytes: 256 * MIB,
  /** A zip member that is decompressed in memory. A larger one goes to a temporary file. */
  inMemoryMemberBytes: 32 * MIB,
  /** The kpack reference of a library, or the JSON file beside a Triton kernel. */
  sidecarBytes: MIB,
  /** Search paths of one kpack reference. */
  kpackSearchPaths: 64,
  /** Magic numbers without a valid header that are skipped in one section. */
  falseMatches: 1000,
  /** The ID of a bundle entry, or the name of an archive member. */
  containerNameBytes: 4096,
  /** Nesting of YAML, msgpack, IR types, constants, expressions, macros and includes. */
  nesting: 200,
  /** Values that the aliases of one manifest may add to it. Long text counts as several. */
  aliasedValues: 4_000_000,
  /** Keys that `<<` may copy in one manifest. */
  mergedKeys: 1_000_000,
  /** Lexical tokens of one YAML manifest or metadata block. The syntax tree takes about 200 bytes for each. */
  yamlTokens: 12_000_000,
  /** Lines that the macros, repeats and repeated includes of one assembly file or manifest expand to. Long lines, symbols and relocations count as several. */
  expandedLines: 40_000_000,
  /** One line of a macro with its arguments filled in. */
  expandedLineLength: 16 * MIB,
  /** Scalars that `splat` may add to the variables of one IR file. Wide integers count as several. */
  expandedScalars: 1_000_000,
  /** Attributes in one IR group, which each function that names it may copy. */
  groupAttributes: 256,
  /** Values of one metadata document that lie more than 8 levels deep. Printing indents each by its depth. */
  deepValues: 100_000,
  /** Keys of one metadata document that are reported as missing, unknown or wrong. */
  metadataProblems: 100_000,
  /** A kernarg segment that is packed. */
  kernargBytes: 16 * MIB,
  /** One buffer of a kernel that is run, or buffers that overlap. */
  bufferBytes: 2047 * MIB,
  /** Buffers of one run. */
  dispatchBuffers: 512,
  /** Waves of one run. */
  dispatchWaves: 2 ** 24,
  /** The scratch memory of one work-group of a run. */
  workgroupScratchBytes: 256 * MIB,
  /** Wave instructions that one work-group executes, unless the run sets another limit. */
  workgroupInstructions: 100_000_000,
  /** The code of one function that a manifest gives as assembly. */
  functionBytes: 8 * MIB,
  /** Subsections of one section. */
  subsections: 256,
  /** Runs over an assembly file whose sizes depend on later labels. */
  assemblyPasses: 16,
  /** Passes that the checks make over the code of one object, whose kernels may share it. */
  codePasses: 16,
  /** Steps along a chain of assembly variables through which a type and size are inherited. */
  aliasDepth: 64,
  /** Line-table rows, files, entries and address ranges that are read from the debug information of one object. */
  debugRecords: 16_000_000,
  /** Attributes of one debugging information entry. */
  debugAttributes: 256,
  /** Nesting of debugging information entries, and so of inlined calls. */
  debugNesting: 1000,
  /** The instructions of all kernels whose code one report embeds. */
  embeddedInstructions: 2_000_000,
  /** The length of a demangled name. A longer one stays mangled. */
  demangledLength: MIB,
  /** The timeout for demangling one name. */
  demanglingMs: 1000,
} as const;
