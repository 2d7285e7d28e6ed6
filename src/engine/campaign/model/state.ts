import { copyPlain } from '../../core/copy';
import type { MechOutcome } from '../../ironsprue/battle/setup';
import type { Band } from '../pack/catalogue';
import type { Attempt, Briefing, Called, Fight, Held, Page, Pilot, PilotId, Plan, Round, ShownScene } from './terms';

/** N18, N20. */
export type Phase = 'unbegun' | 'briefing' | 'preparation' | 'reserves' | 'play' | 'debrief' | 'downtime' | 'over';

export interface OpenCheck extends Called {
  /** The last roll of a single check. */
  attempt: Attempt | null;
  /** The rounds of a challenge so far. */
  rounds: Round[];
}

/** A mission or a battle that is over. `id` is its ID in the operation. */
export interface Finished {
  id: string | null;
  title: string;
  won: boolean;
}

/** Plain JSON, and nothing but the fold of the events so far. */
export interface State {
  decisions: number;
  phase: Phase;
  company: string;
  /** Null with a GM. */
  operation: string | null;
  death: boolean;
  /** A designer began it in the middle. */
  trial: boolean;

  pilots: Pilot[];
  /** The last to roll alone, whom the story's text names. */
  lead: PilotId;
  /** The names of the dead. */
  fallen: string[];
  /** Every pilot's LL. */
  level: number;
  /** N13. What has been added to the kits' parts. */
  stock: string[];
  reserves: Held[];
  /** How many reserves have ever been gained, which is the next one's key. */
  gained: number;

  /** From 1. It goes up as a downtime ends. */
  mission: number;
  briefing: Briefing | null;
  /** The operation's mission that follows the downtime. */
  nextMission: string | null;
  longDowntime: boolean;
  missions: Finished[];

  scene: ShownScene | null;
  /** N5. Approaches and tasks that cannot be tried now. */
  closed: { tried: string; why: 'failed' | 'done' }[];
  /** Pairs and not an object, since a mark's name is a designer's text. */
  marks: [string, number][];
  check: OpenCheck | null;
  /** What comes before the story goes on, first first. */
  pauses: ('rest' | 'refit')[];
  /** N20. A downtime action that has been rolled, whose reward is still to choose. */
  reward: { pilot: PilotId; action: string; band: Band } | null;

  plan: Plan | null;
  fight: Fight | null;
  /** How many battles have been begun. */
  fights: number;
  battles: Finished[];
  /** How each of an operation's mechs ended its last battle. */
  others: [string, MechOutcome][];

  ending: Page | null;
}

export function emptyState(): State {
  return {
    decisions: 0,
    phase: 'unbegun',
    company: '',
    operation: null,
    death: true,
    trial: false,
    pilots: [],
    lead: 0,
    fallen: [],
    level: 0,
    stock: [],
    reserves: [],
    gained: 0,
    mission: 0,
    briefing: null,
    nextMission: null,
    longDowntime: false,
    missions: [],
    scene: null,
    closed: [],
    marks: [],
    check: null,
    pauses: [],
    reward: null,
    plan: null,
    fight: null,
    fights: 0,
    battles: [],
    others: [],
    ending: null,
  };
}

/** These are only ever replaced, so a copy shares them. */
const SHARED = new Set(['briefing', 'scene', 'terms', 'plan', 'fight', 'loadout', 'ownLoadout', 'wear']);

export const copyState = (state: State): State => copyPlain(state, SHARED);
