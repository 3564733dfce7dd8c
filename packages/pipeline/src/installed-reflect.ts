/** The members of `Reflect` before hsaco loads its polyfill, which include those of an application's own polyfill. */
export const INSTALLED_REFLECT_MEMBERS: PropertyDescriptorMap = Object.getOwnPropertyDescriptors(Reflect);
