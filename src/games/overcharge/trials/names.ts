import { ACTION_TYPES } from '../../../engine/overcharge/model/commands';
import type { EventOf } from '../../../engine/overcharge/model/events';
import { damageCause } from '../../../engine/overcharge/model/terms';
import type { Pack } from '../../../engine/overcharge/pack/pack';
import { recordOf } from '../../../sim/arithmetic';
import { type Subject, subjectsOf } from '../../../sim/standings';
import { ACTIONS, DAMAGE_CAUSES } from '../words/labels';
import type { Batch, Mode } from './batch';

export const ACTION_NAMES = recordOf(ACTION_TYPES, (action) => ACTIONS[action].label);
export const DAMAGE_NAMES = recordOf(damageCause.options, (cause) => DAMAGE_CAUSES[cause].label);

export const CAUSE_NAMES = { ...DAMAGE_NAMES, trauma: 'Trauma' };

/** What may turn up in a game, or not. */
export const SIGHT_NAMES = {
  trauma: 'Trauma',
  dodge: 'A dodge',
  onFoot: 'A pilot on foot',
  meltdown: 'A meltdown',
  rodeo: 'A Rodeo',
  theft: 'A mech taken',
  fall: 'A fall that hurts',
  reaction: 'A Reaction',
};
export type Sight = keyof typeof SIGHT_NAMES;
export const SIGHTS = Object.keys(SIGHT_NAMES) as Sight[];

const BATTLE_ENDINGS: Record<EventOf<'battleEnded'>['cause'], string> = {
  goalMet: 'Goal met',
  cleared: 'No enemy left',
  roundLimit: 'Out of rounds',
  goalLost: 'Goal lost',
  routed: 'Squad routed',
};

/** How a duel ends, and how a sortie's battles do. */
export const ENDING_NAMES: Record<Mode, Record<string, string>> = {
  duel: { score: 'On points', routed: 'By a rout', hpShare: 'On HP', draw: 'Draw' },
  sortie: BATTLE_ENDINGS,
};

const EITHER = { kills: 'Mechs destroyed', traumas: 'Traumas', rounds: 'Rounds', decisions: 'Decisions' };

/** The means that are taken over whole games. */
export const PER_GAME_NAMES: Record<Mode, Record<string, string>> = {
  duel: { points: 'Points', ...EITHER },
  sortie: { battlesWon: 'Battles won', ...EITHER },
};

export const FIRST_SIDE: Subject = { id: 'firstSide', name: 'The side that opens' };
export const FIRST_LOSS: Subject = { id: 'firstLoss', name: 'The side that loses a mech first' };

export const gearSubjects = ({ weapons, systems, directives }: Pack): Subject[] =>
  subjectsOf([...weapons, ...systems, ...directives]);

export function mapSubjects({ mode, maps }: Pick<Batch, 'mode' | 'maps'>, pack: Pack): Subject[] {
  const played = mode === 'duel' ? maps : pack.battles.map(({ map }) => map);
  return subjectsOf(pack.maps).filter(({ id }) => played.includes(id));
}
