// The unseeded 64-bit XXH3 hash, written from its specification. LLD orders merged strings by this hash, so addresses
// in linked code depend on it. `hash-wasm` has XXH3 too, but only behind an asynchronous call, and layout is synchronous.

import { createDataView } from "@hsaco/core";

const SECRET_HEX =
  "b8fe6c3923a44bbe7c01812cf721ad1cded46de9839097db7240a4a4b7b3671fcb79e64eccc0e578825ad07dccff7221" +
  "b8084674f743248ee03590e6813a264c3c2852bb91c300cb88d0658b1b532ea371644897a20df94e3819ef46a9deacd8" +
  "a8fa763fe39c343ff9dcbbc7c70b4f1d8a51e04bcdb45931c89f7ec9d9787364eac5ac8334d3ebc3c581a0fffa1363eb" +
  "170ddd51b7f0da49d316552629d4689e2b16be587d47a1fc8ff8b8d17ad031ce45cb3a8f95160428afd7fbcabb4b407e";
const SECRET_SIZE = SECRET_HEX.length / 2;
const STRIPE_SIZE = 64;
const STRIPES_PER_BLOCK = (SECRET_SIZE - STRIPE_SIZE) / 8;

const PRIME32 = [0x9e3779b1n, 0x85ebca77n, 0xc2b2ae3dn] as const;
const PRIME64 = [
  0x9e3779b185ebca87n,
  0xc2b2ae3d27d4eb4fn,
  0x165667b19e3779f9n,
  0x85ebca77c2b2ae63n,
  0x27d4eb2f165667c5n,
] as const;
const MIXERS = [0x165667919e3779f9n, 0x9fb21c651e98df25n] as const;

const SECRET = createDataView(Uint8Array.fromHex(SECRET_HEX));

const readSecret = (offset: number): bigint => SECRET.getBigUint64(offset, true);
const truncateTo64 = (value: bigint): bigint => BigInt.asUintN(64, value);
const truncateTo32 = (value: bigint): bigint => BigInt.asUintN(32, value);
const rotateLeft = (value: bigint, bits: bigint): bigint => truncateTo64(value << bits) | (value >> (64n - bits));
const xorShift = (value: bigint, bits: bigint): bigint => value ^ (value >> bits);
const applyAvalanche = (value: bigint): bigint =>
  xorShift(truncateTo64(xorShift(truncateTo64(value), 37n) * MIXERS[0]), 32n);

function applyXxh64Avalanche(value: bigint): bigint {
  return xorShift(truncateTo64(xorShift(truncateTo64(xorShift(value, 33n) * PRIME64[1]), 29n) * PRIME64[2]), 32n);
}

function multiplyAndFold(left: bigint, right: bigint): bigint {
  const product = left * right;
  return truncateTo64(product) ^ (product >> 64n);
}

function hashShort(input: DataView, length: number): bigint {
  if (length === 0) return applyXxh64Avalanche(readSecret(56) ^ readSecret(64));
  if (length <= 3) {
    const packed = input.getUint8(length - 1) | (length << 8) | (input.getUint8(0) << 16);
    return applyXxh64Avalanche(
      BigInt(packed + input.getUint8(length >> 1) * 2 ** 24) ^ truncateTo32(readSecret(0) ^ readSecret(4)),
    );
  }
  if (length <= 8) {
    const packed = BigInt(input.getUint32(length - 4, true)) | (BigInt(input.getUint32(0, true)) << 32n);
    const keyed = packed ^ readSecret(8) ^ readSecret(16);
    const mixed = truncateTo64((keyed ^ rotateLeft(keyed, 49n) ^ rotateLeft(keyed, 24n)) * MIXERS[1]);
    return xorShift(truncateTo64((mixed ^ ((mixed >> 35n) + BigInt(length))) * MIXERS[1]), 28n);
  }
  const first = input.getBigUint64(0, true) ^ readSecret(24) ^ readSecret(32);
  const last = input.getBigUint64(length - 8, true) ^ readSecret(40) ^ readSecret(48);
  const swapped = new DataView(new ArrayBuffer(8));
  swapped.setBigUint64(0, first, true);
  return applyAvalanche(BigInt(length) + swapped.getBigUint64(0) + last + multiplyAndFold(first, last));
}

function hashMedium(input: DataView, length: number): bigint {
  const mixBlock = (inputOffset: number, secretOffset: number): bigint =>
    multiplyAndFold(
      input.getBigUint64(inputOffset, true) ^ readSecret(secretOffset),
      input.getBigUint64(inputOffset + 8, true) ^ readSecret(secretOffset + 8),
    );
  let sum = BigInt(length) * PRIME64[0];
  if (length <= 128) {
    for (let round = 0; round <= (length - 1) >> 5; round++) {
      sum += mixBlock(16 * round, 32 * round) + mixBlock(length - 16 * (round + 1), 32 * round + 16);
    }
    return applyAvalanche(sum);
  }
  for (let round = 0; round < 8; round++) sum += mixBlock(16 * round, 16 * round);
  sum = applyAvalanche(sum);
  for (let round = 8; round < length >> 4; round++) sum += mixBlock(16 * round, 16 * (round - 8) + 3);
  return applyAvalanche(sum + mixBlock(length - 16, 119));
}

function hashLong(input: DataView, length: number): bigint {
  const lanes = BigUint64Array.of(PRIME32[2], ...PRIME64.slice(0, 4), PRIME32[1], PRIME64[4], PRIME32[0]);
  const accumulateStripe = (inputOffset: number, secretOffset: number): void => {
    for (let lane = 0; lane < lanes.length; lane++) {
      const word = input.getBigUint64(inputOffset + 8 * lane, true);
      const keyed = word ^ readSecret(secretOffset + 8 * lane);
      lanes[lane ^ 1]! += word;
      lanes[lane]! += truncateTo32(keyed) * (keyed >> 32n);
    }
  };
  for (let stripe = 0; stripe < Math.floor((length - 1) / STRIPE_SIZE); stripe++) {
    accumulateStripe(stripe * STRIPE_SIZE, 8 * (stripe % STRIPES_PER_BLOCK));
    if ((stripe + 1) % STRIPES_PER_BLOCK !== 0) continue;
    lanes.set(
      lanes.map(
        (value, lane) => (xorShift(value, 47n) ^ readSecret(SECRET_SIZE - STRIPE_SIZE + 8 * lane)) * PRIME32[0],
      ),
    );
  }
  accumulateStripe(length - STRIPE_SIZE, SECRET_SIZE - STRIPE_SIZE - 7);
  let sum = BigInt(length) * PRIME64[0];
  for (let lane = 0; lane < lanes.length; lane += 2) {
    sum += multiplyAndFold(lanes[lane]! ^ readSecret(11 + 8 * lane), lanes[lane + 1]! ^ readSecret(19 + 8 * lane));
  }
  return applyAvalanche(sum);
}

export function hashXxh3(bytes: Uint8Array): bigint {
  const hash = bytes.length <= 16 ? hashShort : bytes.length <= 240 ? hashMedium : hashLong;
  return hash(createDataView(bytes), bytes.length);
}
