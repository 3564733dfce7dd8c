import { fail } from "./diagnostics.ts";
import type { Source } from "./location.ts";
import { formatUnknownName } from "./text.ts";

const KEYS = ["target", "code-object-version", "wavefront-size", "os", "elf-flags"] as const;
const PREFIX = "; hsaco:";
const COMMENT = /^; hsaco:((?:[ \t]+[\w-]+=\S+)+)[ \t\r]*(?:\n|$)/;

/** The settings that llvm-mc takes only as flags. A comment on the first line of a source can provide their defaults. */
export type CommentSettings = { readonly [Key in (typeof KEYS)[number]]?: string };

/** Formats the comment. Returns `undefined` if `settings` is empty. */
export function formatSettingsComment(settings: CommentSettings): string | undefined {
  const assignments = KEYS.flatMap((key) => (settings[key] === undefined ? [] : `${key}=${settings[key]}`));
  return assignments.length > 0 ? [PREFIX, ...assignments].join(" ") : undefined;
}

/** Returns the settings in the first line of `source`, if it is a settings comment. Throws on an unknown key. */
export function parseSettingsComment(source: Source): CommentSettings {
  const assignments = COMMENT.exec(source.text)?.[1]!.trim().split(/\s+/) ?? [];
  const pairs = assignments.map((assignment) => assignment.split(/=(.*)/, 2) as [(typeof KEYS)[number], string]);
  for (const [key] of pairs)
    if (!KEYS.includes(key)) fail(formatUnknownName("setting", key, KEYS), { source, offset: 0 });
  return Object.fromEntries(pairs);
}
