import "./tokens.ts";
import { inject, injectable } from "tsyringe";
import {
  fail,
  quoteName,
  formatUnknownName,
  type CodeObject,
  type DiagnosticList,
  type Streamer,
  toArrayBufferView,
} from "@hsaco/core";
import { findByExtension, formatExtensions } from "./file-extensions.ts";
import { PluginRegistry } from "./plugin-registry.ts";

/** Selects a streamer, and serializes a code object with it. */
@injectable()
export class WriteStage {
  constructor(@inject(PluginRegistry) private readonly registry: PluginRegistry) {}

  getStreamer(name: string): Streamer {
    const names = this.registry.streamers.map((streamer) => streamer.name);
    return this.registry.streamers[names.indexOf(name)] ?? fail(formatUnknownName("output format", name, names));
  }

  streamerForFile(fileName: string): Streamer {
    return (
      findByExtension(this.registry.streamers, fileName) ??
      fail(
        `cannot infer the output format from ${quoteName(fileName)}; use one of the extensions ${formatExtensions(this.registry.streamers)}, or specify a format`,
      )
    );
  }

  async write(object: CodeObject, streamer: Streamer, diagnostics?: DiagnosticList): Promise<Uint8Array<ArrayBuffer>> {
    const bytes = await streamer.write(object, this.registry.services, (message) =>
      diagnostics?.warning(message, object.location),
    );
    if (!(bytes instanceof Uint8Array))
      fail(`streamer plugin ${quoteName(streamer.name)}: "write" must return a Uint8Array`);
    return toArrayBufferView(bytes);
  }
}
