import type { Origin } from "@hsaco/analysis";

/** The first element of a code object's `path` in such a file is the name of a member. */
const ARCHIVE_EXTENSION = /\.(whl|zip|a|kpack)$/i;

/** Returns a label for the file or archive member of each origin, without the directories that all of them share. */
export function listFileLabels(origins: readonly Pick<Origin, "file" | "path">[]): string[] {
  const segmentLists = origins.map(({ file, path: [member] }) =>
    (member !== undefined && ARCHIVE_EXTENSION.test(file) ? `${file}/${member}` : file).split(/[/\\]/),
  );
  const isSharedDirectory = (index: number): boolean =>
    segmentLists.every((segments) => index < segments.length - 1 && segments[index] === segmentLists[0]![index]);
  let sharedCount = 0;
  while (origins.length > 0 && isSharedDirectory(sharedCount)) sharedCount++;
  return segmentLists.map((segments) => segments.slice(sharedCount).join("/"));
}
