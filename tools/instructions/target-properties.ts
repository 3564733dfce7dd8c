import { memoize } from "@hsaco/core";
import { RegisterTable, SPECIAL_REGISTER_CLASSES } from "../../packages/instructions/src/forms/register-table.ts";
import { getLlvmMcClient } from "./llvm-mc-client.ts";
import { listIndices } from "./indices.ts";
import { createNamedValueEntries, type Entry } from "./table-writer.ts";
import type { Target } from "./targets.ts";

type NamedValueLists = ReadonlyMap<string, ReadonlyMap<string, number>>;

/**
 * Probes a target's properties and special register codes: the table lists `features`, `registers` and `register-pairs`.
 */
const probeNamedValueLists = memoize(async (target: Target): Promise<NamedValueLists> => {
  const llvmMc = getLlvmMcClient(target);
  const names = [...SPECIAL_REGISTER_CLASSES.keys()];
  const probeSourceCodes = async (prefix: string, sources: readonly string[]): Promise<[string, number][]> => {
    const results = await llvmMc.assemble(sources.map((source) => `${prefix}, ${source}`));
    return results.flatMap((words, index) => (words?.length === 1 ? [[sources[index]!, words[0]! & 0xff]] : []));
  };
  const [
    sgprs,
    ttmps,
    singleRegisters,
    registerPairs,
    inverseTwoPi,
    [agpr, tuplePastV255, literal64, negative],
    messages,
  ] = await Promise.all([
    probeSourceCodes(
      "v_mov_b32 v0",
      listIndices(128).map((index) => `s${index}`),
    ),
    probeSourceCodes(
      "v_mov_b32 v0",
      listIndices(32).map((index) => `ttmp${index}`),
    ),
    probeSourceCodes("v_mov_b32 v0", names),
    probeSourceCodes("s_mov_b64 s[0:1]", names),
    probeSourceCodes("v_mov_b32 v0", ["0.15915494"]),
    llvmMc.assemble([
      "v_accvgpr_read_b32 v0, a0",
      "v_mqsad_u32_u8 v[254:257], v[0:1], v2, v[4:7]",
      "s_mov_b64 s[0:1], 0x123456789",
      "v_add_u16 v0, -1000, v0",
    ]),
    llvmMc.assemble(listIndices(256).map((id) => `s_sendmsg sendmsg(${id})`)),
  ]);
  const properties = new Map([
    ["sgprs", sgprs.length],
    ["ttmps", ttmps.length],
    ["firstTtmp", ttmps[0]![1]],
    ["largestMessage", messages.findLastIndex(Boolean)],
  ]);
  if (inverseTwoPi.length > 0) properties.set("inverseTwoPi", 1);
  if (tuplePastV255) properties.set("vgprBanks", 1);
  if (literal64) properties.set("literal64", 1);
  if (negative && negative.at(-1)! <= 0xffff) properties.set("unsignedShorts", 1);
  if (agpr) properties.set("agprs", 256);
  return new Map([
    ["features", properties],
    ["registers", new Map(singleRegisters)],
    ["register-pairs", new Map(registerPairs)],
  ]);
});

export async function createPropertyEntries(target: Target): Promise<Entry[]> {
  return [...(await probeNamedValueLists(target))].flatMap(([list, values]) => createNamedValueEntries(list, values));
}

export const getRegisterTable = memoize(async (target: Target): Promise<RegisterTable> => {
  const lists = await probeNamedValueLists(target);
  return new RegisterTable(target.processor, (list) => lists.get(list)!);
});
