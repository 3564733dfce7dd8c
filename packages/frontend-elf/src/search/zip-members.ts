import { ByteRange, bytesSource, formatCount, LIMITS, quoteName } from "@hsaco/core";
import { findLaunchFileName, type LaunchSettings, readLaunchSettings } from "../formats/triton.ts";
import {
  getStoredRange,
  readMemberContent,
  readZip,
  verifyStoredMember,
  type ZipFile,
  type ZipMember,
} from "../formats/zip.ts";
import { detectFormat, hasCodeObjectExtension, PREFIX_BYTES } from "./detect-format.ts";
import { createReadError, toReadError, toReadWarning } from "./search-result.ts";
import { enterContainer, type Nesting, type Search, type SearchResults } from "./search.ts";

/** Enough of a deflate stream for its code tables and the first bytes of its content. */
const STREAM_PREFIX_BYTES = 512;

/** Most members are sources or data, which their first bytes reveal without decompressing the rest. */
async function mayHoldDeviceCode(search: Search, member: ZipMember, stored: ByteRange): Promise<boolean> {
  if (member.encoding?.method === "zstd" || hasCodeObjectExtension(member.name)) return true;
  if (!member.encoding) return detectFormat(await stored.peek(PREFIX_BYTES)) !== undefined;
  // A stream that is corrupt from its start is reported when it is decompressed.
  const prefix = await search.codec
    .decompressDeflatePrefix(await stored.peek(STREAM_PREFIX_BYTES))
    .catch(() => undefined);
  if (!prefix || prefix.length < Math.min(PREFIX_BYTES, member.contentSize)) return true;
  return detectFormat(prefix.subarray(0, PREFIX_BYTES)) !== undefined;
}

async function readLaunchMember(search: Search, zip: ZipFile, member: ZipMember): Promise<LaunchSettings | undefined> {
  if (Math.max(member.contentSize, member.storedSize) > LIMITS.sidecarBytes || member.unsupportedReason)
    return undefined;
  const content = await readMemberContent(zip, member, search.codec);
  return await readLaunchSettings(new ByteRange(bytesSource(content, `${zip.range.source.name} (${member.name})`)));
}

/** Yields one error for each reason why members cannot be read. */
function* reportUnsupportedMembers(
  { range, members }: ZipFile,
  { path }: Nesting,
): Generator<ReturnType<typeof createReadError>> {
  const unsupportedMembers = members.filter(
    ({ unsupportedReason, contentSize }) => unsupportedReason && contentSize > 0,
  );
  const groups = [...Map.groupBy(unsupportedMembers, ({ unsupportedReason }) => unsupportedReason)];
  for (const [reason, group] of groups.slice(0, LIMITS.errors)) {
    const { name, headerOffset } = group[0]!;
    const others = group.length > 1 ? `, like ${formatCount(group.length - 1, "other member")}` : "";
    const message = `zip member ${quoteName(name)} is ${reason}${others}; unpack the file with another tool first`;
    yield createReadError(message, range.sliceFrom(headerOffset), path);
  }
}

/** Searches the members of a zip file, such as a Python wheel. */
export async function* searchZip(search: Search, range: ByteRange, outerNesting: Nesting): SearchResults {
  const zip = await readZip(range);
  const nesting = {
    ...outerNesting,
    entryId: undefined,
    hasKpackArchives: zip.members.some(({ name }) => name.endsWith(".kpack")),
  };
  const launchMembers = new Map(
    zip.members.filter(({ name }) => name.endsWith(".json")).map((member) => [member.name, member]),
  );
  yield* reportUnsupportedMembers(zip, nesting);
  let errorCount = 0;
  for (const member of zip.members) {
    if (member.unsupportedReason || member.contentSize === 0) continue;
    const memberNesting = enterContainer(nesting, { kind: "zip", zip, member }, member.name);
    const launchMember = launchMembers.get(findLaunchFileName(member.name) ?? "");
    let launch: LaunchSettings | undefined;
    try {
      // Each is read once, even if names are repeated.
      if (launchMember && launchMembers.delete(launchMember.name))
        launch = await readLaunchMember(search, zip, launchMember);
    } catch (error) {
      yield toReadWarning([...nesting.path, launchMember!.name], error);
    }
    try {
      const stored = await getStoredRange(zip, member);
      if (!(await mayHoldDeviceCode(search, member, stored))) continue;
      if (!member.encoding) await verifyStoredMember(stored, member, search.codec);
      yield* search.searchContent(stored, member.encoding, { ...memberNesting, launch });
    } catch (error) {
      yield toReadError(memberNesting.path, error);
      if (++errorCount === LIMITS.errors) return;
    }
  }
}
