import { expect, test } from "vitest";
import { diffReports } from "./diff.ts";

const BASE_KERNEL = { name: "k", vgprs: 4, agprs: 0, sgprs: 10, lds: 0, wavefrontSize: 64, maxWorkgroupSize: 1024 };

/** Compares a kernel of a version 1 report with one of the current version. */
function listChanges(target: string, common: object, oldValues: object, newValues: object) {
  const oldObject = { target, kernels: [{ ...BASE_KERNEL, ...common, ...oldValues }] };
  const newObject = { target, reportVersion: 2, kernels: [{ ...BASE_KERNEL, ...common, ...newValues }] };
  return diffReports([oldObject], [newObject]).kernels.flatMap(({ changes }) => changes);
}

const LDS_LIMITED = { lds: 32768, requiredWorkgroupSize: [256, 1, 1] };
const VGPR_LIMITED = { vgprs: 96, requiredWorkgroupSize: [1024, 1, 1], limitedBy: "vgprs" };

test.each([
  ["LDS granules", "gfx950", LDS_LIMITED, { wavesPerEU: 5, limitedBy: "lds" }, { wavesPerEU: 4, limitedBy: "lds" }],
  ["padding", "gfx950", LDS_LIMITED, { wavesPerEU: 5, limitedBy: "vgprs" }, { wavesPerEU: 4, limitedBy: "lds" }],
  ["whole work-groups", "gfx942", VGPR_LIMITED, { wavesPerEU: 5 }, { wavesPerEU: 4 }],
  ["WGP mode", "gfx1030", { ...VGPR_LIMITED, wavefrontSize: 32 }, { wavesPerEU: 10 }, { wavesPerEU: 8 }],
  ["CU mode", "gfx1030", { ...VGPR_LIMITED, wavefrontSize: 32 }, { wavesPerEU: 10 }, { wavesPerEU: 0 }],
])("the formula alone is no change: %s", (_title, target, common, oldValues, newValues) => {
  expect(listChanges(target, common, oldValues, newValues)).toEqual([]);
});

test("a regression is measured from the recomputed occupancy", () => {
  const oldValues = { wavesPerEU: 5, limitedBy: "lds" };
  expect(listChanges("gfx950", LDS_LIMITED, oldValues, { lds: 50000, wavesPerEU: 3, limitedBy: "lds" })).toMatchObject([
    { field: "lds" },
    { field: "wavesPerEU", old: 4, new: 3 },
  ]);
});

test("new padding is a regression, although the metadata is unchanged", () => {
  const changes = listChanges(
    "gfx942",
    {},
    { wavesPerEU: 8, limitedBy: "hardware" },
    { wavesPerEU: 2, limitedBy: "vgprs" },
  );
  expect(changes[0]).toMatchObject({ field: "wavesPerEU", old: 8, new: 2 });
});
