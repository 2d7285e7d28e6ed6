/** Every game has two sides. Where there is a GM, the GM is one of them. */
export const SIDES = [0, 1] as const;
export type Side = (typeof SIDES)[number];
export const opponent = (of: Side): Side => (of === 0 ? 1 : 0);
