import type { Command } from '../../src/engine/tandem/model/commands';
import type { State } from '../../src/engine/tandem/model/state';
import type { Pack } from '../../src/engine/tandem/pack/pack';
import type { Tandem } from '../../src/engine/tandem/types';
import { tandem } from '../../src/games/tandem/files/game';
import { type Match, newMatch, submit } from '../../src/saves/match';
import { frozenTandemPack, mapOf, planOf, PLAYERS } from './tandemGame';
import { enemyOf } from './tandemStage';

const { numbers, modules } = frozenTandemPack;

const battle = (name: string, kind: any, forces: any[]) => ({
  name,
  text: `The way to ${name} is clear.`,
  map: 'yard',
  goal: { kind, count: 1 },
  rounds: 1,
  forces: forces.map(([enemy, role], index) => ({ enemy, role, column: 7, row: 1 + 3 * index, round: 1 })),
  crates: [],
});
const mission = (name: string, ...battles: any[]) => ({
  id: name.toLowerCase(),
  name,
  briefing: `${name} is briefed.\n\nMind the gate.`,
  won: `${name} went well.`,
  lost: `${name} went badly.`,
  battles,
});
const guard = (name: string) =>
  battle(name, 'protect', [
    ['sleeper', 'enemy'],
    ['pump', 'ally'],
  ]);
const harmless = { move: 0, weapons: [] };

/**
 * Two missions of one-round battles against enemies that do nothing. Every stat is over 20, so every check passes. Only
 * the first battle asks anything of the crews, which is to Scan the Lookout.
 */
export const shortCareerPack: Pack = {
  ...frozenTandemPack,
  numbers: { ...numbers, crew: { ...numbers.crew, statDice: '3d6+20' } },
  modules: [
    ...modules,
    { id: 'mirror-baffle', name: 'Mirror Baffle', custom: false, effect: 'seeThroughSmoke' },
    { id: 'owl-glass', name: 'Owl Glass', custom: false, effect: 'seeThroughSmoke' },
  ],
  enemies: [
    enemyOf('lookout', { ...harmless, name: 'Lookout', metal: 87, modules: ['mirror-baffle'] }),
    enemyOf('sleeper', { ...harmless, name: 'Sleeper', metal: 93, modules: ['owl-glass'], secret: 'spikes' }),
    enemyOf('pump', { ...harmless, name: 'Pump', rank: 'structure' }),
  ],
  missions: [
    mission(
      'Survey',
      battle('The Gate', 'scan', [
        ['lookout', 'target'],
        ['sleeper', 'enemy'],
      ]),
      guard('The Pump'),
    ),
    mission('Vigil', guard('The Tank')),
  ],
  maps: [
    mapOf(['......', '1....2', '1.BB.2', '1.BB.2', '1....2', '......'], { id: 'pit', name: 'Pit' }),
    mapOf(['E.......', '1.......', '1.......', '1.......', '1.......', 'E.......'], {
      id: 'yard',
      name: 'Yard',
      use: 'mission',
    }),
  ],
};

export function begun(command: Command, pack = shortCareerPack): Match<Tandem> {
  const outcome = newMatch(tandem, pack, command, { id: 'short', seed: 'short', begunAt: '2026-01-01T00:00:00.000Z' });
  if (outcome.refusal) throw new Error(outcome.refusal.message);
  return outcome.match;
}

const chameleons = [1, 2].map((crew) => ({
  ...planOf({ chassis: 'chameleon', pilot: { name: `Pia ${crew}`, face: crew } }),
  orders: ['airstrike'],
}));

export const shortCareer = (dealt = false, pack = shortCareerPack) =>
  begun({ type: 'beginCareer', players: PLAYERS, crews: 2, dealt: dealt ? chameleons : null }, pack);

export function given(match: Match<Tandem>, command: Command): Match<Tandem> {
  const outcome = submit(match, match.state.decisions, command);
  if (outcome.refusal) throw new Error(outcome.refusal.message);
  return outcome.match;
}

/** Plays on to a state, giving the first of the `liked` commands that there is, or else the least that can be done. */
export function playedTo(from: Match<Tandem>, reached: (state: State) => boolean, liked = ['scan', 'camouflage']) {
  let match = from;
  while (!reached(match.state)) {
    const options = tandem.rules.options(match, tandem.rules.pending(match)!);
    const [best] = [...liked, 'endTurn', 'pass'].flatMap((type) => options.filter((each) => each.type === type));
    match = given(match, best ?? options[0]!);
  }
  return match;
}

export const inPhase = (phase: State['phase']) => (state: State) => state.phase === phase;
