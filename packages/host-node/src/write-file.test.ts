import {
  chmodSync,
  closeSync,
  openSync,
  linkSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { expect, test } from "vitest";
import { getScratchPath } from "@hsaco/testing/scratch";
import { nodeHost } from "./node-host.ts";
import { FileWriter } from "./write-file.ts";

test("large and small chunks are written in order", async () => {
  const chunks = [3, 2 ** 20, 0, 2 ** 18, 5].map((size, index) => new Uint8Array(size).fill(index + 1));
  const path = getScratchPath("chunks.bin");
  await new FileWriter().write(path, chunks);
  expect(readFileSync(path).equals(Buffer.concat(chunks))).toBe(true);
});

test("writing through a link replaces its target, and keeps the mode", async () => {
  const [target, link] = [getScratchPath("linked.hsaco", "old"), getScratchPath("link.hsaco")];
  chmodSync(target, 0o600);
  symlinkSync(target, link);
  await new FileWriter().write(link, "new");
  expect(readFileSync(target, "utf8")).toBe("new");
  expect(lstatSync(link).isSymbolicLink()).toBe(true);
  expect(statSync(target).mode & 0o777).toBe(0o600);
});

test("an input is not replaced under another name, and no temporary file remains", async () => {
  const directory = getScratchPath("guarded");
  mkdirSync(directory);
  const [input, alias] = [getScratchPath("guarded/in.s", "source"), getScratchPath("guarded/out.s")];
  linkSync(input, alias);
  const writer = new FileWriter();
  writer.protect(input);
  await expect(writer.write(alias, "new")).rejects.toThrow("it is also an input");
  expect(readFileSync(alias, "utf8")).toBe("source");
  expect(readdirSync(directory).sort()).toEqual(["in.s", "out.s"]);
});

test("system errors name the file and the cause", async () => {
  await expect(new FileWriter().write(getScratchPath("absent/out.o"), "")).rejects.toThrow(
    /out\.o: error: cannot write this file: no such file/,
  );
  expect(() => nodeHost.readFile(getScratchPath("."))).toThrow(/cannot read this file: .*directory/);
  expect(nodeHost.readFile(getScratchPath("absent"))).toBeUndefined();
});

test.each([0o777, 0o664, 0o600])("mode %o is kept whatever the umask is", async (mode) => {
  const path = getScratchPath(`mode-${mode}`, "old");
  chmodSync(path, mode);
  await new FileWriter().write(path, "new");
  expect(statSync(path).mode & 0o777).toBe(mode);
});

test("a read-only file is rejected and left unchanged", async () => {
  const path = getScratchPath("read-only", "old");
  chmodSync(path, 0o444);
  await expect(new FileWriter().write(path, "new")).rejects.toThrow("cannot write this file: it is read-only");
  expect(readFileSync(path, "utf8")).toBe("old");
});

test("a chain of dangling links is followed, and a circular link is an error", async () => {
  const directory = getScratchPath("dangling");
  mkdirSync(`${directory}/real/nested`, { recursive: true });
  symlinkSync("real/nested", `${directory}/shortcut`);
  symlinkSync("shortcut/second", `${directory}/first`);
  symlinkSync("../target", `${directory}/real/nested/second`);
  await new FileWriter().write(`${directory}/first`, "new");
  expect(readFileSync(`${directory}/real/target`, "utf8")).toBe("new");
  expect(lstatSync(`${directory}/first`).isSymbolicLink()).toBe(true);
  symlinkSync("circular", `${directory}/circular`);
  await expect(new FileWriter().write(`${directory}/circular`, "")).rejects.toThrow("too many symbolic links");
});

test("a descriptor that is open for appending is appended to", async () => {
  const path = getScratchPath("appended", "old ");
  const descriptor = openSync(path, "a");
  await new FileWriter().write(`/dev/fd/${descriptor}`, "new");
  closeSync(descriptor);
  expect(readFileSync(path, "utf8")).toBe("old new");
});

test("content past 2 GiB is written", async () => {
  // The pages of a zeroed array are never touched, since /dev/null does not read them.
  await expect(new FileWriter().write("/dev/null", new Uint8Array(2 ** 31 + 8))).resolves.toBeUndefined();
});
