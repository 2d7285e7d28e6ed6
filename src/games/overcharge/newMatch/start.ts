import { anyOf, type Dice, seededDice } from '../../../engine/core/dice';
import type { Side } from '../../../engine/core/sides';
import { pendingDecision } from '../../../engine/overcharge/flow/decision';
import type { Command } from '../../../engine/overcharge/model/commands';
import { GM, SQUAD, type State } from '../../../engine/overcharge/model/state';
import type { Pack } from '../../../engine/overcharge/pack/pack';
import { duelMaps } from '../../../engine/overcharge/pack/playableMaps';
import type { Build } from '../../../engine/overcharge/pack/squad';
import type { Scene } from '../../../engine/overcharge/scene';
import type { Overcharge } from '../../../engine/overcharge/types';
import type { Match } from '../../../saves/match';
import { randomId } from '../../../saves/uniqueId';
import { AGAINST_A_BOT, SAME_NAMES, type Seats, TWO_PEOPLE } from '../../../store/match/seats';
import { notify } from '../../../store/notice';
import { beginMatch, openAnswered, openAtTable } from '../../../store/startMatch';
import { suggestDeployment } from '../bots/suggest';
import { overcharge } from '../files/game';
import { sideName } from '../words/names';
import { withPlayablePack } from '../workshop/packs';
import { defaultName } from './seats';
import { sizedTo } from './squads';

/** All that is chosen before a duel or a sortie begins. */
export interface Setup {
  mode: State['mode'];
  /** An empty one is filled in. */
  names: readonly string[];
  seats: Seats;
  /** Empty for a random one. */
  seed: string;
  /** Each side's. One that has none is dealt a ready-made squad. */
  squads: readonly (readonly Build[] | undefined)[];
  /** A duel's. Without a playable map, one is drawn. */
  duels: 1 | 2;
  map: string | null;
  /** A sortie's. Without battles, they are drawn. */
  pilots: number;
  battles?: string[];
}

export const USUAL_SETUP: Setup = {
  mode: 'duel',
  names: ['', ''],
  seats: TWO_PEOPLE,
  seed: '',
  squads: [],
  duels: 1,
  map: null,
  pilots: 3,
};

/** The first command, or why there can be none. */
export function opening(pack: Pack, setup: Setup, dice: Dice): Command | string {
  const { mode, names, seats, squads, duels, pilots, battles = null } = setup;
  const nameOf = (side: Side): string => names[side]?.trim() || defaultName(mode, seats, side);
  if (nameOf(0) === nameOf(1)) return SAME_NAMES;
  const players: [{ name: string }, { name: string }] = [{ name: nameOf(0) }, { name: nameOf(1) }];
  const dealt = (rival: Setup['squads'][number]): Build[] => {
    const others = pack.squads.filter(({ builds }) => builds !== rival);
    return anyOf(others.length > 0 ? others : pack.squads, dice).builds;
  };
  if (mode === 'sortie')
    return { type: 'beginSortie', players, squad: sizedTo(pack, squads[SQUAD] ?? dealt(undefined), pilots), battles };
  const maps = duelMaps(pack);
  if (maps.length === 0) return 'These rules have no map that a duel can be played on.';
  const first = squads[0] ?? dealt(squads[1]);
  const second = squads[1] ?? dealt(first);
  const { squad } = pack.numbers.duel;
  const map = (maps.find(({ id }) => id === setup.map) ?? anyOf(maps, dice)).id;
  return {
    type: 'beginDuel',
    players,
    map,
    duels,
    squads: [sizedTo(pack, first, squad), sizedTo(pack, second, squad)],
  };
}

/** What is dealt and drawn follows from the seed too. */
function begin(pack: Pack, choices: Partial<Setup>): Match<Overcharge> | null {
  const setup = { ...USUAL_SETUP, ...choices };
  const seed = setup.seed.trim() || randomId();
  const first = opening(pack, setup, seededDice(`${seed} deal`));
  if (typeof first === 'string') notify(first);
  return typeof first === 'string' ? null : beginMatch(overcharge, pack, first, { seats: setup.seats, seed });
}

/** Says whether it began. */
export function startMatch(pack: Pack, choices: Partial<Setup>): boolean {
  const match = begin(pack, choices);
  if (match) openAtTable(match);
  return match !== null;
}

/** A single duel of two ready-made squads, deployed: by default on a random map. The pack must be sound. */
export function playDealtDuel(pack: Pack, choices: Partial<Pick<Setup, 'map' | 'seats'>>): void {
  const begun = begin(pack, choices);
  if (!begun) return;
  openAnswered(begun, (match): Command | null => {
    const decision = pendingDecision(match);
    if (decision?.kind === 'end') return { type: 'chooseEnd', end: decision.side };
    return decision?.kind === 'deploy' ? suggestDeployment(match, decision) : null;
  });
}

export const startQuickGame = (seats: Seats): void => withPlayablePack((pack) => playDealtDuel(pack, { seats }));

/** A sortie of a ready-made squad against the bot: of these battles, or else of drawn ones. The pack must be sound. */
export const playDealtSortie = (pack: Pack, battles?: string[]): void =>
  void startMatch(pack, { mode: 'sortie', seats: AGAINST_A_BOT, battles });

/** O33. A new sortie of the same players by the same rules, with the squad as refitted. */
export function goOutAgain({ pack, state }: Scene, builds: readonly Build[], seats: Seats): void {
  const names = [sideName(state, SQUAD), sideName(state, GM)];
  startMatch(pack, { mode: 'sortie', names, seats, squads: [builds], pilots: builds.length });
}
