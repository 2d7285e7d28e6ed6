import { copyPlain } from '../../core/copy';
import { present } from '../../core/inconsistency';
import type { Side } from '../../core/sides';
import type { Build } from '../pack/squad';
import type { Battle } from './battle';
import type { EventOf } from './events';
import type { UnitId } from './terms';
import type { Unit } from './unit';

/** A squad's pilot and the mech that they brought. */
export interface Member {
  side: Side;
  build: Build;
  mech: UnitId;
  pilot: UnitId;
}

export interface State {
  decisions: number;
  mode: 'duel' | 'sortie';
  phase: 'unbegun' | 'battle' | 'repairs' | 'over';
  players: { name: string }[];
  /** A duel's map, and how many duels there are. */
  map: string | null;
  duels: number;
  /** A sortie's, in order. */
  battles: string[];
  members: Member[];
  /** The members' mechs and pilots, and after them the others of this battle. */
  units: Unit[];
  /** The one being played, or else the last. */
  battle: Battle | null;
  duelResults: Omit<EventOf<'duelEnded'>, 'type'>[];
  battleResults: Omit<EventOf<'battleEnded'>, 'type'>[];
  result: Omit<EventOf<'matchEnded'>, 'type'> | null;
}

export const emptyState = (): State => ({
  decisions: 0,
  mode: 'duel',
  phase: 'unbegun',
  players: [],
  map: null,
  duels: 0,
  battles: [],
  members: [],
  units: [],
  battle: null,
  duelResults: [],
  battleResults: [],
  result: null,
});

/** These are only ever replaced, so a copy shares them. */
const SHARED = new Set(['spec', 'ground', 'players', 'members', 'battles', 'gear', 'effects']);

export const copyState = (state: State): State => copyPlain(state, SHARED);

export const battleOf = (state: State): Battle => state.battle ?? present<Battle>(null, 'battle');
export const unitOf = (state: State, id: UnitId): Unit => state.units[id] ?? present<Unit>(null, `unit ${id}`);

/** O2. What a character acts through: the mech that they are in, or else themselves. */
export const bodyOf = (state: State, character: Unit): Unit =>
  character.spec.kind === 'pilot' && character.partner !== null ? unitOf(state, character.partner) : character;

/** The character that acts through a unit. An empty mech has none. */
export function characterOf(state: State, body: Unit): Unit | null {
  if (body.spec.kind !== 'mech') return body;
  return body.partner === null ? null : unitOf(state, body.partner);
}

/** O1. In a sortie, the squad is the first side. */
export const SQUAD: Side = 0;
export const GM: Side = 1;
