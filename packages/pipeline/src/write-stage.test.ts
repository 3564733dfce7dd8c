import { expect, test } from "vitest";
import { decodeUtf8, encodeUtf8, type Streamer } from "@hsaco/core";
import { createContainer } from "./container.ts";
import { WriteStage } from "./write-stage.ts";

function createStreamer(name: string, extensions: string[]): Streamer {
  return {
    kind: "streamer",
    name,
    extensions,
    write: (object, { isa }) => encodeUtf8(`${name} ${isa.parseTarget(object.processor).processor.name}`),
  };
}

const stage = createContainer([createStreamer("types", [".ts"]), createStreamer("declarations", [".d.ts"])]).resolve(
  WriteStage,
);

test("a streamer is selected by its name, or by the longest extension of the file name", () => {
  expect(stage.getStreamer("types").name).toBe("types");
  expect(["a.ts", "a.D.TS"].map((fileName) => stage.streamerForFile(fileName).name)).toEqual(["types", "declarations"]);
});

test("an unknown name or extension is an error that gives the alternatives", () => {
  expect(() => stage.getStreamer("tpyes")).toThrow('did you mean "types"');
  expect(() => stage.streamerForFile("a.js")).toThrow(".ts, .d.ts");
});

test("a streamer receives the object and the registered services", async () => {
  expect(decodeUtf8(await stage.write({ processor: "fiji" }, stage.getStreamer("types")))).toBe("types gfx803");
});
