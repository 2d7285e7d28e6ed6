import { expect, test } from 'vitest';
import { seededDice } from '../../../../src/engine/core/dice';
import { ACTION_TYPES, type Command } from '../../../../src/engine/overcharge/model/commands';
import type { GameEvent } from '../../../../src/engine/overcharge/model/events';
import type { Pack } from '../../../../src/engine/overcharge/pack/pack';
import { overchargeRules } from '../../../../src/engine/overcharge/rules';
import type { Overcharge } from '../../../../src/engine/overcharge/types';
import { botAnswer } from '../../../../src/games/overcharge/bots/bots';
import type { BotName } from '../../../../src/games/overcharge/bots/names';
import { standardPack } from '../../../../src/games/overcharge/files/standardPack';
import { type BotPlayer, carryOut, playOut } from '../../../../src/sim/playOut';
import { overchargeSamplePack } from '../../../support/overchargeSamplePack';
import { PLAYERS as players } from '../../../support/scriptedGame';

const seeds = (count: number) => [...Array(count).keys()];
const squad = (pack: Pack, seed: number) => pack.squads[seed % pack.squads.length]!.builds;

function duel(pack: Pack, seed: number): Command {
  const maps = pack.maps.filter(({ use }) => use === 'duel');
  const map = maps[seed % maps.length]!.id;
  return { type: 'beginDuel', players, map, duels: 1, squads: [squad(pack, seed), squad(pack, seed + 1)] };
}
const sortie = (pack: Pack, seed: number): Command => ({
  type: 'beginSortie',
  players,
  squad: squad(pack, seed),
  battles: null,
});

/** It throws at an illegal command. */
function wholeGame(pack: Pack, begin: typeof duel, [first, second]: BotName[], seed: number, copying = false) {
  const play = { pack, state: overchargeRules.empty(), dice: seededDice(`${seed}`), events: [] };
  const [commands, events]: [Command[], GameEvent[]] = [[], []];
  const seat = (name: BotName): BotPlayer<Overcharge> => ({
    answer: (scene, ...rest) =>
      botAnswer(name, copying ? { pack, state: structuredClone(scene.state) } : scene, ...rest),
  });
  carryOut(overchargeRules, play, begin(pack, seed));
  playOut(
    overchargeRules,
    play,
    { players: [seat(first!), seat(second!)], mostDecisions: 5000 },
    `${seed}`,
    (command, told) => {
      commands.push(command);
      events.push(...told);
    },
  );
  return { commands, events, winner: play.state.result!.winner };
}

const VETERANS: BotName[] = ['veteran', 'veteran'];

test('random gives every kind of command', () => {
  const given = new Set<string>();
  const wanted = [
    ...ACTION_TYPES,
    'chooseEnd',
    'deploy',
    'pick',
    'endTurn',
    'react',
    'pass',
    'repairHp',
    'repairGear',
    'rebuild',
  ];
  for (let seed = 0; seed < 2000 && !wanted.every((type) => given.has(type)); seed++)
    for (const { type } of wholeGame(overchargeSamplePack, seed % 5 ? sortie : duel, ['random', 'random'], seed)
      .commands)
      given.add(type);
  expect([...given].sort()).toEqual(wanted.sort());
});

test('veteran beats random', () => {
  const winners = seeds(9).map((seed) => wholeGame(standardPack, duel, ['veteran', 'random'], seed).winner);
  expect(winners.filter((winner) => winner === 0).length).toBeGreaterThanOrEqual(8);
});

test.each([
  ['standard', standardPack],
  ['cramped', overchargeSamplePack],
])('veteran plays legal duels and sorties under the %s pack, against both bots', (_, pack) => {
  for (const seed of seeds(3)) {
    const bots: BotName[] = seed % 3 ? VETERANS : ['random', 'veteran'];
    for (const begin of [duel, sortie])
      expect(wholeGame(pack, begin, bots, seed).events.at(-1)!.type).toBe('matchEnded');
  }
});

test('veteran plays a pack whose mechs are unarmed, or cannot move', () => {
  const frames = standardPack.frames.map((frame, index) => ({ ...frame, speed: index % 2 ? 0 : 12 }));
  const squads = standardPack.squads.map((each) => ({
    ...each,
    builds: each.builds.with(0, { ...each.builds[0]!, weapons: [] }),
  }));
  const pack = { ...standardPack, frames, squads };
  for (const seed of seeds(4)) expect(wholeGame(pack, duel, VETERANS, seed).events.at(-1)!.type).toBe('matchEnded');
});

test('veteran remembers nothing, so it plays a copy of the state as it plays the state', () => {
  for (const seed of seeds(2))
    expect(wholeGame(standardPack, duel, VETERANS, seed, true)).toEqual(wholeGame(standardPack, duel, VETERANS, seed));
});

test('veteran plays the same when every item has another ID and name', () => {
  const lists = ['frames', 'weapons', 'systems', 'directives', 'enemies'] as const;
  const ids = lists.flatMap((list) => standardPack[list].map(({ id }) => id));
  const renamed = JSON.parse(JSON.stringify(standardPack), (key, value) => {
    if (key === 'name') return 'Thing';
    return ids.includes(value) && !['effect', 'trait', 'kind', 'role', 'result'].includes(key)
      ? `item-${999 - ids.indexOf(value)}`
      : value;
  });
  for (const [seed, begin] of [duel, duel, duel, sortie].entries()) {
    const story = (pack: Pack) =>
      wholeGame(pack, begin, VETERANS, seed).events.map((event: any) => [event.type, event.unit, event.route]);
    expect(story(renamed)).toEqual(story(standardPack));
  }
});
