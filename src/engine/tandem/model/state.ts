import { copyPlain } from '../../core/copy';
import { present } from '../../core/inconsistency';
import type { Side } from '../../core/sides';
import type { CrewPlan } from '../pack/crewPlan';
import type { Battle } from './battle';
import type { EventOf } from './events';
import type { RolledCharacter, UnitId } from './terms';
import type { Unit } from './unit';

/** A crew outlasts its battles. Its mech is the unit with the same place in `state.units`. */
export interface Crew {
  side: Side;
  plan: CrewPlan;
  /** The Pilot's and the Operator's, as rolled. */
  prowess: number;
  precision: number;
  /** The Orders that it was dealt or last chose. */
  loadout: string[] | null;
  /** Its own mech has been destroyed in this mission. */
  lost: boolean;
  /** What its own mech has salvaged and fitted in this mission. */
  salvaged: string[];
  /** T28. The system that was damaged in this mission, and the one that is out of it. */
  damaged: string | null;
  out: string | null;
}

export interface State {
  decisions: number;
  mode: 'duel' | 'career';
  phase: 'unbegun' | 'muster' | 'loadout' | 'battle' | 'repairs' | 'refit' | 'over';
  players: { name: string }[];
  level: number;
  /** The map of a duel. */
  map: string | null;
  /** The mission or the duel being played, from 0, and how many there are. */
  mission: number;
  missions: number;
  rolls: [RolledCharacter, RolledCharacter][];
  crews: Crew[];
  /** The crews' mechs, and after them the others of this battle. */
  units: Unit[];
  /** The sides that have yet to choose Orders. */
  toChoose: Side[];
  /** The one being played, or else the last. */
  battle: Battle | null;
  /** The unit whose failed Quick Repairs await a choice. */
  repairing: UnitId | null;
  /** T11. Salvage that is not fitted. */
  stores: string[];
  duelResults: (Omit<EventOf<'duelEnded'>, 'type'> & { tieWinner: Side })[];
  /** How each battle of this mission ended. */
  battleResults: Omit<EventOf<'battleEnded'>, 'type'>[];
  /** Whether each mission was won. */
  missionResults: boolean[];
  result: Omit<EventOf<'matchEnded'>, 'type'> | null;
}

export const emptyState = (): State => ({
  decisions: 0,
  mode: 'duel',
  phase: 'unbegun',
  players: [],
  level: 0,
  map: null,
  mission: 0,
  missions: 0,
  rolls: [],
  crews: [],
  units: [],
  toChoose: [],
  battle: null,
  repairing: null,
  stores: [],
  duelResults: [],
  battleResults: [],
  missionResults: [],
  result: null,
});

/** These are only ever replaced, so a copy shares them. */
const SHARED = new Set(['spec', 'veil', 'ground', 'plan', 'players', 'rolls', 'marks', 'ranking', 'loadout']);

export const copyState = (state: State): State => copyPlain(state, SHARED);

export const battleOf = (state: State): Battle => state.battle ?? present<Battle>(null, 'battle');
export const unitOf = (state: State, id: UnitId): Unit => state.units[id] ?? present<Unit>(null, `unit ${id}`);

/** T30. In a career, the players are the first side. */
export const PLAYERS: Side = 0;
export const GM: Side = 1;
