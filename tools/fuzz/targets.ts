import { concatBytes, decodeUtf8, encodeNotes, encodeUtf8, isMetadataNote, SectionType } from "@hsaco/core";
import { loadCatalog } from "../../packages/instructions/src/forms/load-catalog.ts";
import { build, inspect, read } from "@hsaco/preset";
import { SAMPLINGS } from "../instructions/testing/groups.ts";
import { generateStatement } from "../instructions/testing/random-statements.ts";
import {
  createArchive,
  createCompressedBundle,
  createElfFile,
  createOffloadBinary,
  createKpack,
  createSplitLibrary,
  createZip,
} from "@hsaco/testing/containers";
import { mutateBytes } from "@hsaco/testing/mutate";
import { Random } from "@hsaco/testing/random";
import {
  type FuzzTarget,
  type InputGenerator,
  runDiff,
  ASSEMBLY_COMMANDS,
  CODE_COMMANDS,
  CONTAINER_COMMANDS,
  IR_COMMANDS,
  MODULE_COMMANDS,
  OBJECT_COMMANDS,
} from "./commands.ts";
import { COMMAND_LINE_TARGETS } from "./command-line-targets.ts";
import { DEBUG_TARGETS } from "./debug-targets.ts";
import { EMULATOR_TARGETS } from "./emulator-targets.ts";
import { parseElfSample, mutateElf, mutateSpans, replaceNotes } from "./mutate-binary.ts";
import { createTextMutator } from "./mutate-text.ts";
import { mutateTree } from "./mutate-tree.ts";
import { encodeStatement, parseModule, parseObject } from "./parsers.ts";
import * as samples from "./samples.ts";

const OUTPUT_FORMATS = ["relocatable", "loadable"];
const PROCESSORS = ["gfx700", "gfx803", "gfx90a", "gfx950", "gfx1030", "gfx1100", "gfx1201", "gfx1250"];

async function prepareObjects(): Promise<InputGenerator> {
  const pendingObjects = OUTPUT_FORMATS.flatMap((emit) => [
    ...[2, 5].map((version) => samples.buildSampleObject(version, emit)),
    ...["data.s", "kernel.s"].map((name) => samples.assembleSample(name, emit)),
  ]);
  const preparedSamples = (await Promise.all(pendingObjects)).map(parseElfSample);
  return (random) => mutateElf(random.pick(preparedSamples), random);
}

async function generateStatements(processor: string): Promise<string[]> {
  const [catalog, random] = [await loadCatalog(processor), new Random(1)];
  return SAMPLINGS.flatMap((group) => {
    const rows = catalog.rows.filter(({ shape }) => group.encodings.test(shape.encoding));
    return random.generateList(200, 200, () => generateStatement(random, catalog, random.pick(rows), group));
  });
}

async function prepareInstructions(): Promise<InputGenerator> {
  const lists = await Promise.all(PROCESSORS.map(generateStatements));
  const mutateSample = createTextMutator(lists.flat());
  return (random) => {
    const index = random.nextInteger(0, lists.length - 1);
    const heading = encodeUtf8(`.amdgcn_target "amdgcn-amd-amdhsa--${PROCESSORS[index]}"\n`);
    return concatBytes([heading, mutateSample(random, random.pick(lists[index]!))]);
  };
}

/** Mutates instructions and descriptors. */
async function prepareMachineCode(): Promise<InputGenerator> {
  const asm = ["s_nop 0", "again:", ".rept 5", "v_mov_b32 v1, 1234", ".endr", "s_cbranch_scc0 again", "s_endpgm"].join(
    "\n",
  );
  const pendingObjects = [
    ...PROCESSORS.map((target) => build({ target, kernels: [{ name: "k", code: { asm } }] }, { check: false })),
    ...OUTPUT_FORMATS.flatMap((emit) => ["kernel.s", "kernel-v2.s"].map((name) => samples.assembleSample(name, emit))),
  ];
  const preparedSamples = (await Promise.all(pendingObjects)).map(parseElfSample);
  return (random) => {
    const { bytes, sections } = random.pick(preparedSamples);
    const spans = sections
      .filter(({ type }) => type === SectionType.progbits)
      .map(({ offset, size }) => ({ offset, size: Math.min(size, size < 300 ? size : 64) }));
    if (random.nextBoolean(0.5)) return mutateSpans(bytes, spans, random);
    const copy = bytes.slice();
    const { offset, size } = random.pick(spans);
    const position = random.nextInteger(0, size - 1) & ~3;
    copy.set(random.nextBytes(Math.min(16, size - position)), offset + position);
    return copy;
  };
}

async function prepareNote(codeObjectVersion: number | string): Promise<InputGenerator> {
  const bytes = await samples.buildSampleObject(codeObjectVersion);
  const [sample, { notes, version, metadata }] = [parseElfSample(bytes), (await read(bytes))[0]!];
  const note = notes.find((otherNote) => isMetadataNote(otherNote, version!))!;
  const isText = note.payload[0]! < 0x80;
  const mutateSample: InputGenerator = isText
    ? createTextMutator([decodeUtf8(note.payload)])
    : (random) => mutateBytes(note.payload, random);
  return (random) => {
    if (random.nextBoolean(0.1)) return replaceNotes(sample, mutateBytes(encodeNotes(notes), random));
    const payload = random.nextBoolean(0.4)
      ? mutateSample(random)
      : version!.metadata.encode(mutateTree(metadata!, random));
    return replaceNotes(
      sample,
      encodeNotes(notes.map((otherNote) => (otherNote === note ? { ...note, payload } : otherNote))),
    );
  };
}

const createNotePreparer =
  (...versions: (number | string)[]) =>
  async (): Promise<InputGenerator> => {
    const generators = await Promise.all(versions.map(prepareNote));
    return (random) => random.pick(generators)(random);
  };

/** Mutates only the container bytes around the code object. */
const createContainerPreparer = (wrap: (object: Uint8Array) => Uint8Array[]) => async (): Promise<InputGenerator> => {
  const object = await samples.buildSampleObject(5);
  const preparedSamples = wrap(object).map((content) => {
    const position = Buffer.from(content).indexOf(object);
    const spans = [
      { offset: 0, size: position < 0 ? 48 : position },
      { offset: position + object.length, size: content.length - position - object.length },
    ];
    return { bytes: new Uint8Array(content), spans: spans.filter(({ size }) => size > 0) };
  });
  return (random) => {
    const { bytes, spans } = random.pick(preparedSamples);
    return random.nextBoolean(0.15) ? mutateBytes(bytes, random) : mutateSpans(bytes, spans, random);
  };
};

function createCompressedBundles(object: Uint8Array): Uint8Array[] {
  const content = samples.createBundle(object);
  return ([1, 2, 3] as const).flatMap((version) =>
    (["zlib", "zstd"] as const).map((method) =>
      createCompressedBundle(version, method, samples.COMPRESSORS[method](content), content.length),
    ),
  );
}

function prepareManifests(texts: readonly string[]): InputGenerator {
  const [mutateSample, trees] = [createTextMutator(texts), texts.map(samples.parseManifest)];
  return (random) =>
    random.nextBoolean(0.5) ? mutateSample(random) : encodeUtf8(JSON.stringify(mutateTree(random.pick(trees), random)));
}

const prepareModules = (): InputGenerator => createTextMutator(samples.readSamples(".ll"));

async function prepareSavedReports(): Promise<InputGenerator> {
  const report = await inspect(await samples.buildSecondObject(), { args: true, descriptor: true });
  const mutateSample = createTextMutator([JSON.stringify(report, undefined, 1)]);
  return (random) =>
    random.nextBoolean(0.3) ? mutateSample(random) : encodeUtf8(JSON.stringify(mutateTree(report, random)));
}

const createObjectTarget = (prepare: FuzzTarget["prepare"]): FuzzTarget => ({
  file: "k.o",
  commands: OBJECT_COMMANDS,
  prepare,
});
const createContainerTarget = (wrap: (object: Uint8Array) => Uint8Array[]): FuzzTarget => ({
  file: "k.bin",
  commands: CONTAINER_COMMANDS,
  prepare: createContainerPreparer(wrap),
});

const HEAD_BYTES = 160;
const TAIL_BYTES = 420;

/** For containers whose tables are at both ends, and whose payloads may be compressed. */
const createWholeContainerTarget = (wrap: (object: Uint8Array) => Uint8Array[]): FuzzTarget => ({
  file: "k.bin",
  commands: CONTAINER_COMMANDS,
  async prepare() {
    const containers = wrap(await samples.buildSampleObject(5)).map((content) => new Uint8Array(content));
    return (random) => {
      const bytes = random.pick(containers);
      const tailOffset = Math.max(bytes.length - TAIL_BYTES, 0);
      const spans = [
        { offset: 0, size: HEAD_BYTES },
        { offset: tailOffset, size: bytes.length - tailOffset },
      ];
      return random.nextBoolean(0.2) ? mutateBytes(bytes, random) : mutateSpans(bytes, spans, random);
    };
  },
});

export const TARGETS: Readonly<Record<string, FuzzTarget>> = {
  elf: createObjectTarget(prepareObjects),
  "machine-code": { file: "k.o", commands: CODE_COMMANDS, prepare: prepareMachineCode },
  "msgpack-note": createObjectTarget(createNotePreparer(3, 4, 5, 6)),
  "yaml-note": createObjectTarget(createNotePreparer(2)),
  "runtime-note": createObjectTarget(createNotePreparer("runtime-metadata")),
  bundle: createContainerTarget((bytes) => [samples.createBundle(bytes)]),
  "compressed-bundle": createContainerTarget(createCompressedBundles),
  "offload-binary": createContainerTarget((gfx900) => [
    createOffloadBinary(1, { gfx900 }),
    createOffloadBinary(2, { gfx900 }),
  ]),
  archive: createContainerTarget((bytes) => [createArchive({ "k.o": bytes, "b.txt": encodeUtf8("b") })]),
  zip: createWholeContainerTarget((bytes) => {
    const members = {
      "a.py": encodeUtf8("pass"),
      "k.hsaco": bytes,
      "k.json": encodeUtf8('{"shared": 512, "num_warps": 1, "warp_size": 64}'),
      "k.dist-info/RECORD": encodeUtf8("k.hsaco,,"),
    };
    return [0, 8, 93].flatMap((method) => [false, true].map((isZip64) => createZip(members, { method, isZip64 })));
  }),
  kpack: createWholeContainerTarget((gfx900) => [
    ...(["none", "zstd-per-kernel"] as const).map((scheme) =>
      createKpack({ "a.so#0": { gfx900 }, "b.so#0": { gfx906: gfx900 } }, scheme),
    ),
    createSplitLibrary("a.so", "../.kpack/a_@GFXARCH@.kpack"),
  ]),
  "embedded-object": createWholeContainerTarget((bytes) => [
    createElfFile("host", { ".rodata": concatBytes([encodeUtf8("abc"), bytes]), ".data": samples.createBundle(bytes) }),
  ]),
  "host-file": createContainerTarget((gfx900) => [
    createElfFile("host", { ".hip_fatbin": samples.createBundle(gfx900) }),
    createElfFile("host", { ".llvm.offloading": createOffloadBinary(1, { gfx900 }) }),
    samples.createCoffObject(".hip_fatbin", samples.createBundle(gfx900)),
  ]),
  ir: { file: "k.ll", commands: IR_COMMANDS, prepare: prepareModules },
  assembly: { file: "k.s", commands: ASSEMBLY_COMMANDS, prepare: () => createTextMutator(samples.readSamples(".s")) },
  instructions: { file: "k.s", commands: { build: ASSEMBLY_COMMANDS.build }, prepare: prepareInstructions },
  manifest: {
    file: "k.yaml",
    commands: MODULE_COMMANDS,
    prepare: () => prepareManifests(samples.readSamples(".yaml")),
  },
  "manifest-assembly": {
    file: "k.yaml",
    commands: MODULE_COMMANDS,
    prepare: () => createTextMutator([samples.readSample("with-assembly.yaml")]),
  },
  ...COMMAND_LINE_TARGETS,
  ...DEBUG_TARGETS,
  ...EMULATOR_TARGETS,
  "saved-report": { file: "k.json", commands: { diff: runDiff }, prepare: prepareSavedReports },
  "elf-parser": { file: "k.o", commands: { parseObject }, prepare: prepareObjects },
  "note-parser": {
    file: "k.o",
    commands: { parseObject },
    prepare: createNotePreparer(2, 3, 4, 5, 6, "runtime-metadata"),
  },
  "ir-parser": { file: "k.ll", commands: { parseModule }, prepare: prepareModules },
  "instruction-parser": { file: "k.s", commands: { encodeStatement }, prepare: prepareInstructions },
};
