import { z } from 'zod';
import { COMMON_EVENTS } from '../../core/events';
import { BATTLE_EVENTS } from './battleEvents';
import { MATCH_EVENTS } from './matchEvents';

export const eventSchema = z.discriminatedUnion('type', [...COMMON_EVENTS, ...MATCH_EVENTS, ...BATTLE_EVENTS]);

export type GameEvent = z.infer<typeof eventSchema>;
export type EventOf<T extends GameEvent['type']> = Extract<GameEvent, { type: T }>;
