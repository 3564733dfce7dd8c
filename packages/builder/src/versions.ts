import type { VersionPlugin } from "@hsaco/core";
import { v2 } from "@hsaco/hsa-metadata-v2";
import { v3 } from "@hsaco/hsa-metadata-v3";
import { v4 } from "@hsaco/hsa-metadata-v4";
import { v5 } from "@hsaco/hsa-metadata-v5";
import { v6 } from "@hsaco/hsa-metadata-v6";
import { runtimeMetadata } from "@hsaco/runtime-metadata";

export const BUILT_IN_VERSIONS: readonly VersionPlugin[] = Object.freeze([v2, v3, v4, v5, v6, runtimeMetadata]);
