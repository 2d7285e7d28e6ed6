/** An ID is a designer's text, so it may be a word such as "constructor". */
export const own = <T>(table: Record<string, T>, id = ''): T | undefined =>
  Object.hasOwn(table, id) ? table[id] : undefined;

/** The drawing that an item borrows, or else its own. */
export const drawn = <T>(table: Record<string, T>, item: { id: string; drawing?: string }): T | undefined =>
  own(table, item.drawing) ?? own(table, item.id);
