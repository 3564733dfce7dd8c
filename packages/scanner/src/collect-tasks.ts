import { type BinaryHost, ByteRange, type ByteSource, type Diagnostic, type OpenFile } from "@hsaco/core";
import {
  findLaunchFileName,
  hasCodeObjectExtension,
  type LaunchSettings,
  readLaunchSettings,
  toReadError,
  toReadWarning,
} from "@hsaco/frontend-elf";
import { type BinaryInput, openInput } from "./binary-input.ts";
import { isScanTask, listItems, type ScanItem } from "./search-items.ts";

/** Host objects have this extension too, so such a file need not hold device code. */
const RELOCATABLE_EXTENSION = /\.o$/i;

/** The result of searching the headers of one file. */
export interface SearchedFile {
  readonly name: string;
  /** True if the user named the file, or if it has a code-object extension. Such a file is never skipped silently. */
  readonly isRequired: boolean;
  /** The tasks of the file and the diagnostics of its search, in file order. */
  readonly items: readonly ScanItem[];
  /** The content of a file that cannot be opened again by name, such as a pipe or bytes in memory. */
  readonly source?: ByteSource;
}

/** One operand of a scan: a single file, or a directory with its files. */
export interface SearchedInput {
  readonly directory?: string;
  readonly files: readonly SearchedFile[];
}

/** Reads Triton's JSON file for a code object. If it is invalid, a warning is appended to `items`. */
async function readLaunchFile(
  input: BinaryInput,
  host: BinaryHost | undefined,
  items: ScanItem[],
): Promise<LaunchSettings | undefined> {
  let file: OpenFile | undefined;
  try {
    return await readLaunchSettings(new ByteRange((file = openInput(input, host))));
  } catch (error) {
    items.push(...toReadWarning([], error).diagnostics);
    return undefined;
  } finally {
    file?.close();
  }
}

function findLaunchFile(path: string, host: BinaryHost | undefined): string | undefined {
  const launchPath = findLaunchFileName(path);
  return launchPath !== undefined && host?.findRegularFile(launchPath) ? launchPath : undefined;
}

async function searchFile(
  input: BinaryInput,
  isRequired: boolean,
  host: BinaryHost | undefined,
  launchInput: BinaryInput | undefined = typeof input === "string" ? findLaunchFile(input, host) : undefined,
): Promise<SearchedFile> {
  let items: ScanItem[] = [];
  let file: OpenFile | undefined;
  try {
    file = openInput(input, host);
    const launch = launchInput === undefined ? undefined : await readLaunchFile(launchInput, host, items);
    const search = { file: file.name, storage: { path: file.name }, host: file.canReopen ? host : undefined };
    items = items.concat(await listItems(file, { ...search, launch, mustRecognize: isRequired, codec: host?.codec }));
  } catch (error) {
    items.push(...toReadError([], error).diagnostics);
  } finally {
    file?.close();
  }
  const name = file?.name ?? (typeof input === "string" ? input : "");
  return { name, isRequired, items, source: file?.canReopen ? undefined : file };
}

/** Searches `path` as if it were named, but reports an unknown format as a warning. A host object gets none. */
async function warnOfUnknownFormat(path: string, host: BinaryHost): Promise<SearchedFile> {
  const { items } = await searchFile(path, true, host);
  return {
    name: path,
    isRequired: false,
    items: items.map((item) => (isScanTask(item) ? item : { ...item, severity: "warning" })),
  };
}

/** Returns the paths of the kpack archives that `file` refers to. */
function listReferencedArchives({ name, items }: SearchedFile): Set<string> {
  return new Set(
    items
      .filter(isScanTask)
      .map(({ storage }) => storage.path)
      .filter((path) => path !== name),
  );
}

/** Removes from each kpack archive the entries that a library among `files` already lists. */
function removeReferencedEntries(files: readonly SearchedFile[], host: BinaryHost): SearchedFile[] {
  const referencedTasks = files.flatMap(({ items }) =>
    items.filter(isScanTask).filter(({ file, storage }) => storage.path !== file),
  );
  const tasksByArchive = Map.groupBy(referencedTasks, ({ storage }) => storage.path);
  if (tasksByArchive.size === 0) return [...files];
  return files.flatMap((file) => {
    const referencedOffsets = new Set(
      tasksByArchive.get(host.findRegularFile(file.name) ?? "")?.map(({ start }) => start),
    );
    if (referencedOffsets.size === 0) return file;
    const items = file.items.filter((item) => !isScanTask(item) || !referencedOffsets.has(item.start));
    return items.length > 0 ? { ...file, items } : [];
  });
}

async function searchDirectory(directory: string, host: BinaryHost): Promise<SearchedFile[]> {
  const listingErrors: Diagnostic[] = [];
  const files: SearchedFile[] = [{ name: directory, isRequired: false, items: listingErrors }];
  const onError = (error: unknown): void => void listingErrors.push(...toReadError([], error).diagnostics);
  for (const path of host.listFiles(directory, { isRequired: hasCodeObjectExtension, onError })) {
    let file = await searchFile(path, hasCodeObjectExtension(path), host);
    if (file.items.length === 0 && RELOCATABLE_EXTENSION.test(path)) file = await warnOfUnknownFormat(path, host);
    if (file.items.length > 0 || file.isRequired) files.push(file);
  }
  return removeReferencedEntries(files, host);
}

const getInputName = (input: BinaryInput): string | undefined =>
  typeof input === "string" ? input : (Object(input) as { name?: string }).name;

/**
 * Searches each input: a file, or every file under a directory. An input that is the JSON file beside another one only
 * supplies its launch settings. `onFile` is as in `SearchOptions`.
 */
export async function searchInputs(
  inputs: readonly BinaryInput[],
  host: BinaryHost | undefined,
  onFile: (path: string) => void = () => {},
): Promise<SearchedInput[]> {
  const inputsByName = new Map(inputs.map((input) => [getInputName(input), input]));
  const findLaunchInput = (input: BinaryInput): BinaryInput | undefined =>
    inputsByName.get(findLaunchFileName(String(getInputName(input))) ?? "");
  const launchInputs = new Set(inputs.map(findLaunchInput));
  const searchedInputs: SearchedInput[] = [];
  for (const input of inputs) {
    const isDirectory = typeof input === "string" && host?.isDirectory(input);
    if (typeof input === "string" && !isDirectory) onFile(input);
    if (input !== undefined && launchInputs.has(input)) continue;
    const files = isDirectory
      ? await searchDirectory(input, host!)
      : [await searchFile(input, true, host, findLaunchInput(input))];
    if (isDirectory) for (const { name } of files.slice(1)) onFile(name);
    for (const file of files) for (const path of listReferencedArchives(file)) onFile(path);
    searchedInputs.push({ directory: isDirectory ? input : undefined, files });
  }
  return searchedInputs;
}
