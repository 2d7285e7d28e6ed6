/** A list with one copy taken out for each of `removed` that it holds. */
export function without<T>(items: readonly T[], removed: readonly unknown[]): T[] {
  const left = [...items];
  for (const each of removed) {
    const place = left.indexOf(each as T);
    if (place >= 0) left.splice(place, 1);
  }
  return left;
}
