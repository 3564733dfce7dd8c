// Correct kernels for which a compiler leaves registers, lanes or bits undefined.
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#define ID __builtin_amdgcn_workitem_id_x()

typedef struct { char tag; double value; } Padded;
typedef struct { char tag; short half_word; long wide; char last; } Holes;
typedef union { char small; int4 large; } Variant;

__attribute__((noinline)) Padded scale(Padded item, float3 factor) { item.value *= factor.x + factor.z; return item; }
__attribute__((noinline)) void fill(Holes *item, int value) { item->tag = value; item->wide = value; }

kernel void vectors(global float3 *floats, global half3 *halves, global char3 *chars, global double3 *doubles, global short3 *shorts) {
  floats[ID] = floats[ID + 64] * 2 + (float3)(ID);
  halves[ID] = halves[ID + 64] * (half)3 + (half3)(ID);
  chars[ID] = chars[ID + 64] + (char3)(1, 2, ID);
  doubles[ID] = (double3)(ID, 1, 2);
  shorts[ID] = (short3)(ID, 1, ID * 3);
}

kernel void partial_vectors(global float4 *floats, global short2 *shorts, global double2 *doubles, global long16 *longs, global char4 *chars) {
  float4 some; some.x = ID; some.z = 1; floats[ID] = some;
  short2 low; low.y = ID; shorts[ID] = low;
  double2 first; first.x = ID; doubles[ID] = first;
  long16 sparse; sparse.s0 = ID; sparse.s9 = 3; longs[ID] = sparse;
  char4 one; one.z = ID; chars[ID] = one;
}

kernel void structures(global Padded *padded, global Holes *holes, global Variant *variants, local Padded *shared) {
  Padded item; item.tag = ID; item.value = ID; padded[ID] = item; shared[ID] = item;
  padded[ID + 64] = scale(shared[ID ^ 1], (float3)(1, 2, ID));
  Holes other; other.tag = 1; other.wide = ID; holes[ID] = other;
  fill(&other, ID); holes[ID + 64] = other;
  Variant variant; variant.small = ID; variants[ID] = variant;
}

kernel void guarded(global int *data, int count) {
  int found; bool isFound = false; long sum;
  for (int index = ID; index < count; index += 64) {
    if (index == ID) sum = 0;
    sum += data[index];
    if (data[index] == 7) { found = index; isFound = true; if (data[index + 1]) break; }
    else if (data[index] < 0) continue;
    data[index] = sum >> 32;
  }
  if (isFound) data[found] = sum;
}

kernel void narrow_products(global uint *data, global ushort *words, uint factor) {
  data[ID] = data[ID] * factor + data[ID + 64];
  words[ID] = (ulong)data[ID + 1] * data[ID + 2] + words[ID + 3];
}

kernel void indexed(global float *data, int position, int count) {
  float16 values;
  for (int index = 0; index < count; index++) values[index & 15] = data[index + ID];
  data[ID] = values[position & 15] + values[(position + ID) & 15];
}

kernel void lanes(global int *data, global half2 *halves) {
  int value = data[ID];
  value += __builtin_amdgcn_ds_swizzle(value, 0x1f) + __builtin_amdgcn_readlane(value, 3);
#ifndef __GFX7__
  int old;
  value += __builtin_amdgcn_mov_dpp(value, 0x111, 0xf, 0xf, false) + __builtin_amdgcn_update_dpp(old, value, 0xb1, 0xf, 0xf, false);
#endif
  half2 pair; pair.x = halves[ID].y; halves[ID + 64].x = (pair * pair).x;
  data[ID] = value;
}

kernel void sum(global float *data, int count) {
  float total = 0;
#pragma nounroll
  for (int index = 0; index < 100; index++) total += data[index * count + ID];
  data[ID] = total;
}
