/** The members that every kind of plugin has. */
export interface PluginBase<Kind extends string> {
  readonly kind: Kind;
  readonly name: string;
  /** True to replace the earlier plugin of the same kind and name, whose position in the order it takes. */
  readonly replaces?: boolean;
}
