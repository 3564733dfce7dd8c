/** `Value` without its `readonly` modifiers, for use while it is being built. */
export type Mutable<Value> = { -readonly [Key in keyof Value]: Value[Key] };
