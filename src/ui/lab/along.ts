/** A share as a CSS length. */
export const along = (share: number): string => `${(100 * Math.min(1, Math.max(0, share))).toFixed(2)}%`;
