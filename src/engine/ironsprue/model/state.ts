import { copyPlain } from '../../core/copy';
import type { End } from '../board/ends';
import type { Hex } from '../../core/hex';
import type { Location, Mount } from '../pack/build';
import type { Spec } from './spec';
import type {
  Action,
  Ammo,
  AttackAction,
  BattleAction,
  Defence,
  GameResult,
  MechId,
  Player,
  PoolDie,
  Share,
  TeamPick,
  VolleyOrder,
  Watch,
} from './terms';
import type { Side } from '../../core/sides';
import type { BattleSetup } from '../battle/setup';

export interface Mech {
  id: MechId;
  readonly side: Side;
  rosterPlace: number;
  readonly spec: Spec;
  /** D3. The ally that makes the pilot's Ability work. */
  abilityThrough: MechId | null;
  /** L3. One that has `exited` has left a battle by its exit. */
  status: 'undeployed' | 'standing' | 'destroyed' | 'exited';
  /** Off the board until it is deployed. A wreck keeps its last hex. */
  hex: Hex;
  durability: Record<Location, number>;
  criticals: Location[];
  heat: number;
  enemyHeat: { amount: number; by: MechId } | null;
  loadUses: Record<Mount, number>;
  initiative: number | null;
  acted: boolean;
  reaction: boolean;
  locked: boolean;
  braced: boolean;
  prone: boolean;
  prepared: boolean;
  overwatch: Watch | null;
  /** E11. Its next activation is an Enraged one. */
  enraged: boolean;
  /** G2. Its next activation is short of actions. */
  slowed: boolean;
  /** G2. Its Armor is 0 until this many of its activations have begun. */
  exposed: number;
}

export interface ActivationFrame {
  kind: 'activation';
  mech: MechId;
  start: Hex;
  mp: number;
  actionsLeft: number;
  taken: Action[];
  /** Actions that an Ability has paid for. */
  freed: Action[];
  moved: boolean;
  enraged: boolean;
  reroll: boolean;
  /** The player has finished, and only what happens at the end is left. */
  closed: boolean;
  /** L5. It has used core power in this activation. */
  powered?: true;
}

export interface MoveFrame {
  kind: 'move';
  mech: MechId;
  /** The declared route, from the starting hex. */
  path: Hex[];
  /** The mover's place on `path`. */
  step: number;
  budget: number | null;
  asked: MechId[];
  shots: { mech: MechId; step: number; ammo: Ammo }[];
}

export interface AttackFrame {
  kind: 'attack';
  mech: MechId;
  action: AttackAction;
  targets: MechId[];
  volleys: VolleyOrder[];
  /** Before this is set Guard and Evade are asked for; after it, Backup Fire. */
  committed: boolean;
  /** E9. The Charge's move did not reach its end. */
  cutShort: boolean;
  asked: MechId[];
  defences: (Defence & { by: MechId })[];
}

export interface Fighter {
  mech: MechId;
  share: Share | null;
  pool: (PoolDie & { spent: boolean })[];
  grapple: 'unused' | 'used' | 'won';
}

export interface MeleeFrame {
  kind: 'melee';
  /** The initiator first. */
  fighters: [Fighter, Fighter];
  rolled: boolean;
  turn: MechId;
  /** A strike that waits for its answer. A null `part` is a Grapple. */
  strike: { mech: MechId; die: number; part: Location | null } | null;
}

export type Frame = ActivationFrame | MoveFrame | AttackFrame | MeleeFrame;

export type Phase = 'unbegun' | 'picks' | 'ends' | 'deployment' | 'round' | 'scored' | 'over';

/** L1. What a game has only if it is a battle. */
export interface Battle {
  readonly setup: BattleSetup;
  used: { mech: MechId; action: BattleAction }[];
  /** L6. Where Deployable Shields stand. */
  shields: Hex[];
  meltdowns: MechId[];
}

/** Plain JSON, and nothing but the fold of the events so far. */
export interface State {
  decisions: number;
  phase: Phase;
  players: readonly Player[];
  length: 1 | 3;
  /** It began from a situation that someone set up, and is no fair game. */
  staged: boolean;
  /** The map of each game of the match. */
  maps: string[];
  results: GameResult[];
  matchWinner: Side | null;
  matchConcededBy: Side | null;
  picks: [TeamPick | 'hidden' | null, TeamPick | 'hidden' | null];
  /** The game on the table. A finished one stays there until the next teams are revealed. */
  map: string | null;
  rollOffWinner: Side | null;
  topSide: Side | null;
  mechs: readonly Mech[];
  order: MechId[];
  /** Who last placed or activated a mech. */
  lastSide: Side | null;
  round: number;
  score: [number, number];
  /** How much of the score came from each source. A staged game's opening score came from neither. */
  zoneScore: [number, number];
  killScore: [number, number];
  /** What is in progress, outermost first. */
  frames: Frame[];
  battle?: Battle;
}

export function emptyState(): State {
  return {
    decisions: 0,
    phase: 'unbegun',
    players: [],
    length: 1,
    staged: false,
    maps: [],
    results: [],
    matchWinner: null,
    matchConcededBy: null,
    picks: [null, null],
    map: null,
    rollOffWinner: null,
    topSide: null,
    mechs: [],
    order: [],
    lastSide: null,
    round: 0,
    score: [0, 0],
    zoneScore: [0, 0],
    killScore: [0, 0],
    frames: [],
  };
}

/** Specs, players and set-ups are only ever replaced, so a copy shares them. */
const SHARED = new Set(['spec', 'players', 'setup']);

export const copyState = (state: State): State => copyPlain(state, SHARED);

export const endOf = (state: State, side: Side): End => (state.topSide === side ? 'top' : 'bottom');
