/** One little-endian field. `start` is the offset of its record in `view`. */
export interface Field<Value> {
  readonly offset: number;
  readonly size: number;
  read(view: DataView, start: number): Value;
  write(view: DataView, start: number, value: Value): void;
}

type FieldType<Value> = (offset: number) => Field<Value>;

const HIGH_WORD_SCALE = 2 ** 32;

export const u8: FieldType<number> = (offset) => ({
  offset,
  size: 1,
  read: (view, start) => view.getUint8(start + offset),
  write: (view, start, value) => view.setUint8(start + offset, value),
});

export const u16: FieldType<number> = (offset) => ({
  offset,
  size: 2,
  read: (view, start) => view.getUint16(start + offset, true),
  write: (view, start, value) => view.setUint16(start + offset, value, true),
});

export const u32: FieldType<number> = (offset) => ({
  offset,
  size: 4,
  read: (view, start) => view.getUint32(start + offset, true),
  write: (view, start, value) => view.setUint32(start + offset, value, true),
});

/** An offset, address or size. Values up to 2^53 are exact; larger ones fail every bounds check. */
export const u64: FieldType<number> = (offset) => ({
  offset,
  size: 8,
  read(view, start) {
    const lowWord = view.getUint32(start + offset, true);
    const highWord = view.getUint32(start + offset + 4, true);
    // Optimized code keeps the sum as a float, which would make V8 migrate every object that stores such a field.
    return highWord === 0 ? lowWord : lowWord + highWord * HIGH_WORD_SCALE;
  },
  write: (view, start, value) => {
    view.setUint32(start + offset, value >>> 0, true);
    view.setUint32(start + offset + 4, Math.floor(value / HIGH_WORD_SCALE), true);
  },
});

export const bigU64: FieldType<bigint> = (offset) => ({
  offset,
  size: 8,
  read: (view, start) => view.getBigUint64(start + offset, true),
  write: (view, start, value) => view.setBigUint64(start + offset, value, true),
});

export const bigI64: FieldType<bigint> = (offset) => ({
  offset,
  size: 8,
  read: (view, start) => view.getBigInt64(start + offset, true),
  write: (view, start, value) => view.setBigInt64(start + offset, value, true),
});

/** The layout of a fixed-size record. `fields` reads and writes single fields without allocating an object. */
export interface RecordLayout<Values> {
  readonly size: number;
  readonly fields: { readonly [Name in keyof Values]: Field<Values[Name]> };
  read(view: DataView, start: number): Values;
  /** Writes the fields in `values`. The bytes of other fields are unchanged. */
  write(view: DataView, start: number, values: Partial<Values>): void;
}

export type RecordValues<Layout> = Layout extends RecordLayout<infer Values> ? Values : never;

/** Defines a record whose fields are consecutive, in the order of `types`, with no padding. */
export function defineRecord<Values>(types: {
  readonly [Name in keyof Values]: FieldType<Values[Name]>;
}): RecordLayout<Values> {
  const names = Object.keys(types) as (keyof Values)[];
  const fields = {} as { [Name in keyof Values]: Field<Values[Name]> };
  let size = 0;
  for (const name of names) {
    fields[name] = types[name](size);
    size += fields[name].size;
  }
  return {
    size,
    fields,
    read(view, start) {
      const values = {} as Values;
      for (const name of names) values[name] = fields[name].read(view, start);
      return values;
    },
    write(view, start, values) {
      for (const name of names) {
        const value = values[name];
        if (value !== undefined) fields[name].write(view, start, value);
      }
    },
  };
}
