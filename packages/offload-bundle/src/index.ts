export * from "./bundle.ts";
export * from "./compressed-bundle.ts";
export * from "./container.ts";
export * from "./offload-binary.ts";
export {
  compress,
  type CompressionName,
  MAX_DEFLATE_RATIO,
  MAX_ZSTD_RATIO,
  readZstdFrameHeader,
} from "./compression.ts";
export * from "./fields.ts";
export * from "./portable-codec.ts";
