import { anyOf, type Dice } from '../../src/engine/core/dice';
import type { Command } from '../../src/engine/overcharge/model/commands';
import type { Pack } from '../../src/engine/overcharge/pack/pack';
import { frozen } from './frozen';
import { frozenOverchargePack, mapOf } from './overchargeGame';
import { enemyOf } from './overchargeStage';
import { PLAYERS as players } from './scriptedGame';

const { numbers, frames } = frozenOverchargePack;

const TERRAIN = [
  'E.....r..WiiW.',
  '.11...r..WiiW.',
  '.11..w.....22.',
  '.11..w.x...22.',
  '.11....y...22.',
  '.11..z...w.22.',
  '.11......w.22.',
  '.......r...22.',
  'E......r......',
];
const HEIGHT = TERRAIN.map((_, row) => (row < 5 ? '00000000000000' : row < 7 ? '00000012300000' : '00000124400000'));
const thing = (kind: string, column: number, row: number, onFoot = false) => ({ kind, column, row, ap: 1, onFoot });
const THINGS = [
  thing('door', 10, 1, true),
  thing('terminal', 11, 0, true),
  thing('terminal', 4, 4),
  thing('works', 3, 7),
  thing('cargo', 4, 0),
];

const force = (enemy: string, column: number, row: number, role = 'enemy', round = 1) => ({
  enemy,
  column,
  row,
  role,
  round,
});
const battle = (kind: string, ...more: object[]): any => ({
  ...{ id: kind, name: kind, briefing: '', won: '', lost: '', danger: 0, map: 'raid', goal: { kind, count: 1 } },
  forces: [force('mech', 6, 3), force('drone', 6, 1, 'enemy', 2), force('infantry', 4, 6), ...more],
});

/** The frozen items with frail frames on a cramped map, and short games, so that random play meets everything quickly. */
export const overchargeSamplePack: Pack = frozen({
  ...frozenOverchargePack,
  numbers: { ...numbers, duel: { ...numbers.duel, rounds: 3 }, sortie: { battles: 2, battlesToWin: 1, rounds: 2 } },
  frames: frames.map((frame) => ({ ...frame, hp: frame.hp >> 1 })),
  enemies: [
    enemyOf('mech', { kind: 'mech', size: 2, weapons: ['pile-driver', 'howitzer'] }),
    { ...enemyOf('drone', { systems: ['lift-jets'] }), pilotWeapons: undefined },
    { id: 'infantry', name: 'Infantry', kind: 'infantry', pilotWeapons: ['carbine'] },
  ].map((enemy) => JSON.parse(JSON.stringify(enemy))),
  battles: [
    battle('hold'),
    battle('sabotage', force('mech', 8, 7, 'parked')),
    battle('rescue', force('infantry', 1, 0, 'captive')),
    battle('escape'),
  ],
  maps: [
    mapOf(TERRAIN, { id: 'yard', name: 'Yard', height: HEIGHT, things: THINGS.slice(0, 3) }),
    mapOf(TERRAIN, { id: 'raid', name: 'Raid', use: 'sortie', height: HEIGHT, things: THINGS }),
  ],
});

/** A duel, or one time in three a sortie, of ready-made squads. */
export function anyBeginning(pack: Pack, dice: Dice): Command {
  const squad = () => anyOf(pack.squads, dice).builds;
  if (dice.roll(3, 'choice') === 1) return { type: 'beginSortie', players, squad: squad(), battles: null };
  const map = anyOf(
    pack.maps.filter(({ use }) => use === 'duel'),
    dice,
  ).id;
  return { type: 'beginDuel', players, map, duels: anyOf([1, 1, 2] as const, dice), squads: [squad(), squad()] };
}

/** A type of command first, or the many hexes would swamp all else. Fights are the likeliest. */
export function anyOption(options: Command[], dice: Dice): Command {
  const types = [...new Set(options.map(({ type }) => type))];
  const type = anyOf(
    [
      ...types,
      ...types.filter((each) => ['fight', 'walk', 'fly'].includes(each)).flatMap((each) => [each, each, each]),
    ],
    dice,
  );
  return anyOf(
    options.filter((option) => option.type === type),
    dice,
  );
}
