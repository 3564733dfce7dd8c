import { runTool, tryTool } from "@hsaco/tools/reference/run";
import { getScratchPath } from "@hsaco/testing/scratch";
import { parse } from "yaml";

export interface SymbolRow {
  readonly name: string;
  readonly type: string;
  readonly address: number;
  readonly size: number;
}

export interface ArgumentRow {
  readonly ".offset": number;
  readonly ".size": number;
  readonly ".value_kind": string;
}

export type KernelRow = Readonly<Record<`.${string}_${"size" | "count" | "align"}`, number>> & {
  readonly ".name": string;
  readonly ".symbol": string;
  readonly ".args": readonly ArgumentRow[];
};

/** An address computed by `s_getpc_b64` and the two additions that follow it. */
export interface PcRelativeUse {
  /** The address that `s_getpc_b64` yields; the literals are at 4 and 12 bytes after it. */
  readonly pcAddress: number;
  readonly target: number;
}

/** The properties of a loadable code object, parsed from the output of LLVM's tools. */
export interface LlvmView {
  readonly flags: string;
  readonly kernels: readonly KernelRow[];
  readonly symbols: ReadonlyMap<string, SymbolRow>;
  readonly pcRelativeUses: readonly PcRelativeUse[];
  getSymbolBytes(symbol: SymbolRow): Buffer;
}

const parseHex = (digits: string | undefined): number => Number.parseInt(digits!, 16);

function findPcRelativeUses(path: string): PcRelativeUse[] {
  const listing = String(runTool("llvm-objdump-22", ["-d", path]));
  const sequence = /s_getpc_b64 .*\n\ts_add_u32 .*\/\/ (\w+): \w+ (\w+)\n\ts_addc_u32 .*: \w+ (\w+)\n/g;
  const uses = Array.from(listing.matchAll(sequence), ([, pcAddress, low, high]) => ({
    pcAddress: parseHex(pcAddress),
    target: parseHex(pcAddress) + Number(BigInt.asIntN(64, BigInt(`0x${high}${low}`))),
  }));
  if (uses.length !== listing.split("s_getpc_b64").length - 1)
    throw new Error("an s_getpc_b64 is not followed by the two expected additions");
  return uses;
}

/** Throws if `llvm-readelf` has any warning about the file. */
export function viewWithLlvm(bytes: Uint8Array): LlvmView {
  const path = getScratchPath("viewed.hsaco", bytes);
  const { status, stdout, stderr } = tryTool("llvm-readelf-22", ["--all", "--wide", "--hash-symbols", path]);
  if (status !== 0 || stderr) throw new Error(`llvm-readelf reported: ${stderr}`);
  const text = String(stdout);
  const rows = text.matchAll(/^ +\d+: (\w{16}) +(\d+) (\w+) +\w+ +\w+ +\d+ (.+)$/gm);
  const segments = Array.from(text.matchAll(/^ +LOAD +(\w+) (\w+)/gm), ([, offset, address]) => ({
    offset: parseHex(offset),
    address: parseHex(address),
  }));
  const document = /^ +---\n(amdhsa.*?)^\.\.\.$/ms.exec(text)?.[1];
  return {
    flags: /Flags: +(.*)/.exec(text)![1]!,
    kernels: document ? (parse(document) as { "amdhsa.kernels": KernelRow[] })["amdhsa.kernels"] : [],
    symbols: new Map(
      Array.from(rows, ([, address, size, type, name]) => [
        name!,
        { name: name!, type: type!, address: parseHex(address), size: Number(size) },
      ]),
    ),
    get pcRelativeUses() {
      return findPcRelativeUses(getScratchPath("disassembled.hsaco", bytes));
    },
    getSymbolBytes({ address, size }) {
      const segment = segments.findLast((candidate) => candidate.address <= address)!;
      const start = segment.offset + address - segment.address;
      return Buffer.from(bytes.subarray(start, start + size));
    },
  };
}
