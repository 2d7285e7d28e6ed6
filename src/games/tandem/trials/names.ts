import { ACTION_TYPES } from '../../../engine/tandem/model/commands';
import type { EventOf } from '../../../engine/tandem/model/events';
import { damageCause } from '../../../engine/tandem/model/terms';
import type { Pack } from '../../../engine/tandem/pack/pack';
import { recordOf } from '../../../sim/arithmetic';
import { type Subject, subjectsOf } from '../../../sim/standings';
import { ACTIONS, DAMAGE_CAUSES } from '../words/labels';
import type { Batch, Mode } from './batch';

export const ACTION_NAMES = recordOf(ACTION_TYPES, (action) => ACTIONS[action].label);
export const DAMAGE_NAMES = recordOf(damageCause.options, (cause) => DAMAGE_CAUSES[cause].label);

const BATTLE_ENDINGS: Record<EventOf<'battleEnded'>['cause'], string> = {
  cleared: 'No enemy left',
  withdrew: 'Left by the exits',
  roundLimit: 'Out of rounds',
  goalLost: 'Goal lost',
  wipedOut: 'Every mech lost',
};

/** How a duel ends, and how a career's battles do. */
export const ENDING_NAMES: Record<Mode, Record<string, string>> = {
  duel: { score: 'On points', metalShare: 'On Metal', draw: 'Draw' },
  career: BATTLE_ENDINGS,
};

export type PerGame = 'kills' | 'mechsLost' | 'points' | 'missionsWon' | 'orders' | 'rounds' | 'decisions';

const EITHER = { orders: 'Orders called', rounds: 'Rounds', decisions: 'Decisions' };

/** The means that are taken over whole games. */
export const PER_GAME_NAMES: Record<Mode, Partial<Record<PerGame, string>>> = {
  duel: { kills: 'Kills', points: 'Points', ...EITHER },
  career: { missionsWon: 'Missions won', kills: 'Kills', mechsLost: 'Mechs lost', ...EITHER },
};

export const FIRST_SIDE: Subject = { id: 'firstSide', name: 'The side that wins ties' };
export const FIRST_LOSS: Subject = { id: 'firstLoss', name: 'The side that loses a mech first' };

export const battleId = (mission: string, number: number): string => `${mission}/${number + 1}`;

export const battleSubjects = ({ missions }: Pack): Subject[] =>
  subjectsOf(missions.flatMap(({ id, battles }) => battles.map(({ name }, at) => ({ id: battleId(id, at), name }))));

export const additionSubjects = ({ weapons, modules }: Pack): Subject[] => subjectsOf([...weapons, ...modules]);

export function mapSubjects({ mode, maps }: Batch, pack: Pack): Subject[] {
  const played = mode === 'duel' ? maps : pack.missions.flatMap(({ battles }) => battles.map(({ map }) => map));
  return subjectsOf(pack.maps).filter(({ id }) => played.includes(id));
}
