import { expect, test } from "vitest";
import { runCli } from "@hsaco/testing/cli";

const runOccupancy = (flags: string) => runCli(["occupancy", ...flags.split(" ")]);

test.each([
  ["--target gfx950 --lds 32768 --workgroup-size 256", /4 of 8\n.*LDS\n.*shed 768 bytes of LDS for 5 waves/],
  ["--target gfx942 --vgprs 96 --workgroup-size 1024", /4 of 8\n.*VGPRs\n.*shed 32 VGPRs for 8 waves/],
  [
    "--target gfx942 --vgprs 256 --agprs 192",
    /best from 1 to 1024\n[^]*shed 88 VGPRs or AGPRs \(at least 28 AGPRs\) for 3 waves/,
  ],
])("occupancy %s", (flags, expected) => {
  expect(runOccupancy(flags)).toMatchObject({ status: 0, stdout: expect.stringMatching(expected) });
});

test.each([
  ["--target gfx942 --vgprs 64 --agprs 128", "the VGPR total 64 is below the AGPR count 128"],
  ["--target gfx942 --wavefront-size 32", "gfx942 has no wavefront size 32"],
])("occupancy %s is rejected", (flags, message) => {
  expect(runOccupancy(flags)).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining(message) });
});
