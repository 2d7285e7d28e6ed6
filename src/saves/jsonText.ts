/** As a file holds it: indented, so that a person can read it and diff it. */
export const jsonText = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;
