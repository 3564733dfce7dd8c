// The fuzz targets for the text that build systems pass: requests, response files and byte lists.

import { decodeSource, decodeUtf8, encodeUtf8, HsacoError } from "@hsaco/core";
import { disassembleByteList } from "@hsaco/frontend-asm";
import { pipelineFor } from "@hsaco/preset";
import { parse } from "yaml";
import { parseClangFlags } from "../../packages/cli/src/clang-flags.ts";
import { answerRequest } from "../../packages/cli/src/requests.ts";
import { splitArguments } from "../../packages/cli/src/response-files.ts";
import type { Command, FuzzTarget } from "./commands.ts";
import { createTextMutator } from "./mutate-text.ts";
import { mutateTree } from "./mutate-tree.ts";
import { buildSampleObject, readSample } from "./samples.ts";

const { services } = pipelineFor();

/** No host is passed, so a mutated path does not reach the file system. */
const sendRequest: Command = async ({ file }) => {
  const reply = await answerRequest(file.content, {});
  if (reply?.message?.includes("error: internal error")) throw new Error(reply.message);
  if (reply && !reply.ok) throw new HsacoError(reply.diagnostics);
  return JSON.stringify(reply);
};

const prepareRequests: FuzzTarget["prepare"] = async () => {
  const object = { name: "k.o", base64: (await buildSampleObject(5, "loadable")).toBase64() };
  const requests = [
    { id: 1, method: "build", input: parse(readSample("raw-code.yaml")) as unknown, options: { emit: "asm" } },
    {
      id: "a",
      method: "build",
      input: [{ name: "k.s", content: readSample("kernel.s") }],
      options: { definitions: { a: 1 } },
    },
    { method: "check", input: object, options: { allow: ["no-lds"], strict: true, kernels: ["k"] } },
    { method: "inspect", input: object, options: { args: true, sort: "name", targets: ["gfx900"] } },
  ];
  const mutateSample = createTextMutator(requests.map((request) => JSON.stringify(request)));
  return (random) =>
    random.nextBoolean(0.2)
      ? mutateSample(random)
      : encodeUtf8(JSON.stringify(mutateTree(random.pick(requests), random)));
};

const parseResponseFile: Command = async ({ file }) => {
  try {
    return parseClangFlags(splitArguments(decodeSource(file.name, file.content)));
  } catch (error) {
    if ((error as { code?: string }).code !== "commander.invalidArgument") throw error;
  }
};

const listBytes: Command = ({ file, random }) => {
  const target = services.isa.parseTarget(random.pick(["gfx803", "gfx942", "gfx1100", "gfx1250"]));
  const options = { isHex: !decodeUtf8(file.content).includes("0x"), showsEncoding: true };
  return disassembleByteList(decodeSource(file.name, file.content), { ...services, options: { target } }, options);
};

const RESPONSE_FILE = `-x assembler -mcpu=gfx942 -Wa,-defsym,A=0x10,-I,"a b" -Xlinker --build-id=sha1\n'k\\'.s' -o k\\ .o`;
const BYTE_LISTS = [
  "# a comment\n0xff,0x02,0x00,0x7e,1 2 0b11 04\n[0x01,0x00,0x82,0xbf]\n",
  "ff02007e01020304 000081bf",
];

export const COMMAND_LINE_TARGETS: Readonly<Record<string, FuzzTarget>> = {
  request: { file: "k.json", commands: { sendRequest }, prepare: prepareRequests },
  "response-file": {
    file: "k.txt",
    commands: { parseResponseFile },
    prepare: () => createTextMutator([RESPONSE_FILE]),
  },
  "byte-list": { file: "k.txt", commands: { listBytes }, prepare: () => createTextMutator(BYTE_LISTS) },
};
