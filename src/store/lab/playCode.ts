/** A hash of the engine, the bots and the trials, made by `scripts/playCode.js`. With another, a seed may play other games. */
export const playCode = (): string => String(import.meta.env.VITE_PLAY_CODE);
