/** Works a value out once for each object, and keeps it as long as that object lives. */
export function onceEach<Key extends object, Value>(of: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => known.get(key) ?? (known.set(key, of(key)).get(key) as Value);
}
