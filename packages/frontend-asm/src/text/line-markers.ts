import { computeLineNumber, decodeUtf8, type FileLine, findFloorItem, type Source } from "@hsaco/core";
import { Scanner, StatementError } from "./scanner.ts";

/** States that the physical line `firstLine` is `line` of `file`. */
interface LineMarker extends FileLine {
  readonly firstLine: number;
}

/** Matches `# 7 "file" flags`, which a C preprocessor writes, and `#line 7 "file"`, where the file is optional. */
const LINE_MARKER = /^[ \t]*#[ \t]*(?:line[ \t]+|(?=\d+[ \t]+"))(\d{1,10})(?:[ \t]+(".*")[ \t\d]*|[ \t]*)\r?$/gm;

/** Returns the string as it is written if it has invalid escape sequences, as a Windows path may. */
function unquoteFileName(quotedName: string): string {
  try {
    return decodeUtf8(Object.assign(new Scanner(), { text: quotedName }).readStringBytes());
  } catch (error) {
    if (error instanceof StatementError) return quotedName.slice(1, -1);
    throw error;
  }
}

function parseLineMarkers(source: Source): LineMarker[] {
  if (!source.text.includes("#")) return [];
  let file = source.name;
  return Array.from(source.text.matchAll(LINE_MARKER), ({ 1: line, 2: quotedName, index: offset }) => {
    if (quotedName) file = unquoteFileName(quotedName);
    return { file, line: Number(line), firstLine: computeLineNumber({ source, offset }) + 1 };
  });
}

/** Returns a copy of `source` whose lines follow its line markers. They are parsed only when a line is reported. */
export function applyLineMarkers(source: Source): Source {
  let markers: LineMarker[] | undefined;
  const markedSource: Source = {
    ...source,
    findOriginalLine(line) {
      const marker = findFloorItem((markers ??= parseLineMarkers(markedSource)), line, ({ firstLine }) => firstLine);
      return marker && { file: marker.file, line: marker.line + line - marker.firstLine };
    },
  };
  return markedSource;
}
