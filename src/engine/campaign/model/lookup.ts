import { present } from '../../core/inconsistency';
import type { Wear } from '../../ironsprue/battle/setup';
import type { State } from './state';
import type { Held, Pilot, PilotId } from './terms';

export const NO_WEAR: Wear = { damage: {}, criticals: [], loadUses: {} };

export const pilotOf = (state: State, id: PilotId): Pilot => present(state.pilots[id], 'such pilot');

export const pilotsWho = (state: State, is: (pilot: Pilot) => boolean): PilotId[] =>
  state.pilots.flatMap((pilot, id) => (is(pilot) ? [id] : []));

/** N14. Only they roll, help and deploy. */
export const standing = (state: State): PilotId[] => pilotsWho(state, ({ status }) => status === 'standing');
export const living = (state: State): PilotId[] => pilotsWho(state, ({ status }) => status !== 'dead');

export const heldOf = (state: State, key: number): Held =>
  present(
    state.reserves.find((held) => held.key === key),
    'such reserve',
  );

export const markOf = (state: State, mark: string): number => state.marks.find(([name]) => name === mark)?.[1] ?? 0;

export const hasGm = (state: State): boolean => state.operation === null;

export const isBetweenMissions = ({ phase }: State): boolean => phase === 'debrief' || phase === 'downtime';

export const missionTitle = ({ briefing, mission }: State): string => briefing?.title ?? `Mission ${mission}`;
