import type { EncodingGroup } from "../../forms/encoding.ts";
import { getVectorEncodings } from "./encodings.ts";

/** The vector ALU and matrix instructions. */
export const VECTOR_GROUP: EncodingGroup = {
  getEncodings: getVectorEncodings,
  tableLoaders: {
    gfx6: () => import("../../generated/vector/gfx6.ts"),
    gfx7: () => import("../../generated/vector/gfx7.ts"),
    gfx8: () => import("../../generated/vector/gfx8.ts"),
    gfx9: () => import("../../generated/vector/gfx9.ts"),
    gfx10: () => import("../../generated/vector/gfx10.ts"),
    gfx11: () => import("../../generated/vector/gfx11.ts"),
    gfx12: () => import("../../generated/vector/gfx12.ts"),
    gfx125: () => import("../../generated/vector/gfx125.ts"),
  },
};
