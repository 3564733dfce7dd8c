// One statement for each matrix instruction of a processor.

import { formatRegisters, type InstructionSet, Register } from "@hsaco/instructions";
import { loadCatalog } from "../../../packages/instructions/src/forms/load-catalog.ts";
import { canEncode } from "./statements.ts";

const TUPLE_SIZES = [1, 2, 4, 8, 16, 32];
const formatVgprs = (first: number, count: number): string => formatRegisters(Register.vgpr0 + first, count);

/** Tries tuple sizes until the statement is valid. Its result starts at `firstResult`. */
function findStatement(isa: InstructionSet, mnemonic: string, firstResult: number): string | undefined {
  const scales = mnemonic.includes("scale16")
    ? ", v[130:131], v[132:133]"
    : mnemonic.includes("scale")
      ? ", v130, v131"
      : "";
  const isSparse = /^v_s(mfmac|wmmac)/.test(mnemonic);
  for (const resultSize of TUPLE_SIZES.slice(1)) {
    for (const aSize of TUPLE_SIZES.slice(0, -1)) {
      const result = formatRegisters(firstResult, resultSize);
      const operandLists = [aSize, aSize / 2, aSize * 2]
        .filter(Number.isInteger)
        .flatMap((bSize) =>
          (isSparse ? ["v128", "v[128:129]"] : ["0", result]).map((third) => [
            result,
            formatVgprs(64, aSize),
            formatVgprs(96, bSize),
            third,
          ]),
        );
      const statements = operandLists.map((operands) => `${mnemonic} ${operands.join(", ")}${scales}`);
      const statement = statements.find((candidate) => canEncode(isa, candidate));
      if (statement) return statement;
    }
  }
  return undefined;
}

export async function listMatrixStatements(isa: InstructionSet, firstResult: number): Promise<string[]> {
  const { rows } = await loadCatalog(isa.processor, isa.wavefrontSize);
  const mnemonics = new Set(
    rows.map(({ mnemonic }) => mnemonic).filter((name) => /^v_s?(mfma|wmma)c?_(?!ld_)/.test(name)),
  );
  return Array.from(mnemonics, (mnemonic) => {
    const statement = findStatement(isa, mnemonic, firstResult);
    if (!statement) throw new Error(`found no valid operands for ${mnemonic} on ${isa.processor}`);
    return statement;
  });
}
