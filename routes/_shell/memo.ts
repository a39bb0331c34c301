/** Keeps what was made for each key. Visitors choose the keys, so all are forgotten once their sizes reach `most`. */
export function createMemo<T>(
  most: number,
  sizeOf: (value: T, key: string) => number = () => 1,
): (key: string, make: () => T) => T {
  const kept = new Map<string, T>();
  let size = 0;
  return (key, make) => {
    let value = kept.get(key);
    if (value === undefined) {
      if (size >= most) {
        kept.clear();
        size = 0;
      }
      kept.set(key, value = make());
      size += sizeOf(value, key);
    }
    return value;
  };
}
