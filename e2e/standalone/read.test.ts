import { expect, test } from "vitest";
import { type Diagnostic, encodeNotes, HsacoError, isMetadataNote, type MetadataMap } from "@hsaco/core";
import { v5 } from "@hsaco/hsa-metadata-v5";
import { writeBundle } from "@hsaco/offload-bundle";
import { build, bundle, diff, inspect, type Manifest, read, readMetadata } from "@hsaco/preset";
import { writeRelocatable } from "@hsaco/streamer-elf";
import { mutateBytes } from "@hsaco/testing/mutate";
import { Random, TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";

const VERSIONS = ["runtime-metadata", 2, 3, 4, 5, 6];
const [ABI_VERSION_OFFSET, FLAGS_OFFSET] = [8, 48];

function createManifest(codeObjectVersion: string | number = 5, target = "gfx803", vgprs = 100): Manifest {
  const kernel = {
    maxWorkgroupSize: 128,
    args: [{ name: "p", type: "global float*" }],
    resources: { vgprs, sgprs: 20, lds: 512 },
    code: { hex: "000081bf" },
  };
  return {
    target,
    codeObjectVersion,
    kernels: [
      { name: "b", ...kernel, requiredWorkgroupSize: [64, 2, 1] },
      { name: "a", ...kernel },
    ],
  };
}

test.each(VERSIONS)("version %s reads the same linked or not", async (version) => {
  const objects = [await build(createManifest(version)), await build(createManifest(version), { emit: "relocatable" })];
  const metrics = { lds: 512, wavesPerEU: 2, limitedBy: "vgprs", codeSize: 4, wavefrontSize: 64, descriptor: {} };
  // The metadata of 2017 has no register counts.
  const vgprs = version === "runtime-metadata" ? null : 100;
  const kernels = ["b", "a"].map((name) => ({ name, ...metrics, vgprs }));
  const report = { target: "gfx803", codeObjectVersion: version, kernels };
  expect(await inspect(objects, { descriptor: true })).toMatchObject([report, report]);
  expect(await diff(objects[0]!, objects[1]!)).toMatchObject({ kernels: [], unchanged: 2 });
});

test("an unknown processor or version keeps its kernels, with unknown occupancy", async () => {
  const bytes = await build(createManifest());
  const unknownVersionBytes = bytes.with(ABI_VERSION_OFFSET, 9);
  expect(await inspect(unknownVersionBytes)).toMatchObject([
    { target: "gfx803", codeObjectVersion: null, kernels: [{ vgprs: 100 }, {}] },
  ]);
  const [report] = await inspect(bytes.with(FLAGS_OFFSET, 0xfe), { descriptor: true });
  expect(report).toMatchObject({ target: "gfx803", kernels: [{ vgprs: 100, wavesPerEU: null, descriptor: null }, {}] });
});

type Document = MetadataMap & { "amdhsa.kernels": [MetadataMap, ...MetadataMap[]] };

async function buildWithNotes(change: (document: Document) => object[]) {
  const [object] = await read(await build(createManifest(), { emit: "relocatable" }));
  const notes = change(object!.metadata as Document).map((document) => ({
    ...v5.metadata.note,
    payload: v5.metadata.encode(document as never),
  }));
  const bytes = encodeNotes([...notes, { name: "Vendor", type: 7, payload: Uint8Array.of(1, 2) }]);
  const sections = object!.sections.map((section) =>
    section.name === ".note" ? { ...section, bytes, size: bytes.length } : section,
  );
  return writeRelocatable({ ...object!, sections });
}

test("several notes are merged, and unknown keys and notes are kept", async () => {
  const bytes = await buildWithNotes(({ "amdhsa.kernels": kernels, ...rest }) =>
    kernels.map((kernel: object) => ({ ...rest, "amdhsa.kernels": [{ ...kernel, ".future": 2n ** 63n }] })),
  );
  for (const args of [false, true])
    expect(await inspect(bytes, { args })).toMatchObject([
      {
        kernels: [
          { name: "b", vgprs: 100 },
          { name: "a", vgprs: 100 },
        ],
      },
    ]);
  expect((await readMetadata(bytes).next()).value).toMatchObject({
    metadata: { "amdhsa.kernels": [{ ".future": 2n ** 63n }, { ".name": "a" }] },
    otherNotes: [{ name: "Vendor", type: 7, payload: Uint8Array.of(1, 2) }],
  });
});

test("a missing value is unknown, and a kernel without metadata is still listed", async () => {
  const bytes = await buildWithNotes(
    ({ "amdhsa.kernels": [{ ".vgpr_spill_count": _spills, ".vgpr_count": _count, ...kernel }], ...rest }) => [
      { ...rest, "amdhsa.kernels": [kernel] },
    ],
  );
  expect((await inspect(bytes, { args: true }))[0]!.kernels).toMatchObject([
    { name: "b", vgprs: null, vgprSpills: null, sgprSpills: 0 },
    { name: "a", vgprs: null, lds: 512, args: null },
  ]);
});

test("a read error is thrown at the end, or passed to onError while the rest is returned", async () => {
  const validObject = await build(createManifest());
  const content = writeBundle(
    [validObject.subarray(0, 200), validObject].map((bytes, index) => ({
      id: `hip-amdgcn-amd-amdhsa--gfx80${index}`,
      bytes,
    })),
  );
  await expect(inspect({ name: "f", content })).rejects.toThrow(
    /^f: offset 0x10\w\w: error: the \w+ header table .*\nnote: in hip-.*gfx800$/,
  );
  const errors: Diagnostic[] = [];
  expect(await inspect(new Blob([content]), { onError: (error) => errors.push(error) })).toHaveLength(1);
  expect(errors).toHaveLength(1);
});

test("a bundle is filtered by target, alias or not, and rejects conflicting targets", async () => {
  const objects = await Promise.all(
    ["fiji", "gfx90a:xnack+", "gfx90a:xnack-", "gfx90a"].map((target) => build(createManifest(5, target))),
  );
  const bundleBytes = await bundle(objects.slice(0, 3), { compress: true });
  const readEntryTargets = async (...requestedTargets: string[]) =>
    (await read(bundleBytes, { targets: requestedTargets })).map(({ origin }) => origin.entryId?.split("--")[1]);
  expect(await readEntryTargets("gfx90a")).toEqual(["gfx90a:xnack+", "gfx90a:xnack-"]);
  expect(await readEntryTargets("fiji", "gfx90a:xnack-")).toEqual(["gfx803", "gfx90a:xnack-"]);
  expect(await readEntryTargets("gfx1100")).toEqual([]);
  await expect(readEntryTargets("gfx9a0")).rejects.toThrow("unknown processor");
  await expect(bundle(objects)).rejects.toThrow("set the same features in both");
});

test("the summary reader agrees with the decoder, or declines", async () => {
  const random = new Random(TEST_SEED);
  const [object] = await read(await build(createManifest(5, "gfx1100")));
  const { payload } = object!.notes.find((note) => isMetadataNote(note, v5))!;
  let comparedCount = 0;
  for (let round = 0; round < 3000 * TEST_SCALE; round++) {
    const note = round ? mutateBytes(payload, random) : payload;
    const summaries = v5.metadata.readKernelSummaries!(note)?.map((kernel) => ({
      ...kernel,
      symbol: kernel.symbol ?? `${kernel.name}.kd`,
    }));
    if (round === 0) expect(summaries).toHaveLength(2);
    if (!summaries) continue;
    try {
      const decoded = v5.metadata.kernels(v5.metadata.decode(note));
      expect(summaries).toEqual(decoded.map((kernel) => ({ symbol: `${kernel.name}.kd`, ...kernel, args: [] })));
      comparedCount++;
    } catch (error) {
      // The summary reader does not validate the keys of the maps that it skips.
      if (!(error instanceof HsacoError && error.message.includes("a key must be"))) throw error;
    }
  }
  expect(comparedCount).toBeGreaterThan(100);
});
