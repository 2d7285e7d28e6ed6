/** About as many rows as prose takes in a side panel. */
export const linesFor = (text: string): number => Math.max(2, Math.ceil(text.length / 52) + text.split('\n').length);
