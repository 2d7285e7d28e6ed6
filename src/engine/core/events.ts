import { z } from 'zod';
import { side } from './sideSchemas';
import { variant } from './variant';

/** Opens the events of every command. */
const decided = variant('decided', { side });
/** No rule emits it. It closes the last entry that a branch shares with its parent: later dice come from `seed`. */
const reseeded = variant('reseeded', { seed: z.string().max(200) });

/** The events that every game's own list must include. */
export const COMMON_EVENTS = [decided, reseeded] as const;

export const isDecided = (event: { type: string }): event is z.infer<typeof decided> => event.type === 'decided';
export const isReseeded = (event: { type: string }): event is z.infer<typeof reseeded> => event.type === 'reseeded';
