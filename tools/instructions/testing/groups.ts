import { MEMORY_SAMPLING } from "../memory/sampling.ts";
import { SCALAR_SAMPLING } from "../scalar/sampling.ts";
import { VECTOR_SAMPLING } from "../vector/sampling.ts";
import type { Sampling } from "./random-statements.ts";

export const SAMPLINGS: readonly Sampling[] = [SCALAR_SAMPLING, VECTOR_SAMPLING, MEMORY_SAMPLING];
