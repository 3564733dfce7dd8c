import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { PLAIN_ENVIRONMENT, REPOSITORY, runCli } from "@hsaco/testing/cli";
import { getScratchPath } from "@hsaco/testing/scratch";
import { createHsacoCommand, createSpeedupRow, type Measurement } from "./harness.ts";

const SPEED_TARGET = 10;

/** Prints the median milliseconds of a build through `serve`, and of running LLVM's tools, both from Python. */
const PYTHON_PROGRAM = `
import statistics, subprocess, sys, time
from hsaco_client import Hsaco

source, output = sys.argv[1:]
text = open(source).read()

def measure(action, count):
    times = []
    for index in range(count):
        start = time.perf_counter()
        action(text.replace("saxpy", f"saxpy{index}"))
        times.append(1000 * (time.perf_counter() - start))
    return statistics.median(times)

def run_llvm(text):
    assembler = ["llvm-mc-22", "-triple=amdgcn-amd-amdhsa", "-mcpu=gfx942", "-filetype=obj", "-o", output]
    subprocess.run(assembler, input=text.encode(), check=True)
    subprocess.run(["ld.lld-22", "-shared", output, "-o", "-"], stdout=subprocess.PIPE, check=True)

with Hsaco() as hsaco:
    print(measure(lambda text: hsaco.build({"name": "saxpy.s", "content": text}), 300), measure(run_llvm, 30))
`;

export default async function* runBenchmark(): AsyncIterable<Measurement> {
  const assembly = runCli(["build", join(REPOSITORY, "examples/saxpy.yaml"), "--emit", "asm", "-o", "-"]).stdout;
  const paths = [getScratchPath("saxpy.s", assembly), getScratchPath("saxpy.o")];
  const output = execFileSync("python3", ["-B", "-c", PYTHON_PROGRAM, ...paths], {
    cwd: join(REPOSITORY, "examples/python"),
    env: {
      ...PLAIN_ENVIRONMENT,
      HSACO: createHsacoCommand()
        .map((part) => JSON.stringify(part))
        .join(" "),
    },
    encoding: "utf8",
  });
  const [hsacoMs, peerMs] = output.split(" ").map(Number);
  yield createSpeedupRow("Assemble and link 1 kernel from Python, through serve", hsacoMs!, peerMs!, SPEED_TARGET);
}
