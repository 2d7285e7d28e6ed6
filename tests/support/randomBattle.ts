import { anyOf, type Dice } from '../../src/engine/core/dice';
import { battleRefusal } from '../../src/engine/ironsprue/battle/begin';
import {
  ATTACK_KINDS,
  type BattleMech,
  type BattleSetup,
  type BattleSide,
  type Goal,
} from '../../src/engine/ironsprue/battle/setup';
import { LOCATIONS, MOUNTS } from '../../src/engine/ironsprue/pack/build';
import type { Build } from '../../src/engine/ironsprue/pack/buildSchema';
import type { Pack } from '../../src/engine/ironsprue/pack/pack';
import { randomMatch } from '../../src/games/ironsprue/trials/randomMatch';
import { oneIn } from '../../src/sim/choose';

const upTo = (most: number, dice: Dice) => dice.roll(most + 1, 'choice') - 1;

function randomMech(build: Build, dice: Dice): BattleMech {
  return {
    build,
    ...(oneIn(2, dice) && { pilotName: 'Wren', tuning: { core: upTo(6, dice), speed: 1, initiative: 2, stress: 1 } }),
    ...(oneIn(2, dice) && {
      wear: {
        damage: { core: 3, [anyOf(LOCATIONS.slice(1), dice)]: 99 },
        criticals: [anyOf(LOCATIONS, dice)],
        loadUses: { rightHand: 9 },
      },
    }),
    uses: { corePower: upTo(2, dice), shield: upTo(1, dice), redundantRepair: upTo(1, dice) },
    ammo: { rightHand: upTo(2, dice) },
    smartAmmo: MOUNTS.filter(() => oneIn(3, dice)),
    accuracyBonus: ATTACK_KINDS.filter(() => oneIn(3, dice)),
    boostedServos: oneIn(3, dice),
    jumpJets: oneIn(3, dice),
  };
}

/** A short battle between near neighbours, with random options, mechs, goal and reserves. */
export function randomBattle(base: Pack, dice: Dice) {
  for (;;) {
    const { pack, begin } = randomMatch(base, dice);
    const builds = begin.players.flatMap(({ roster }) => roster);
    const sideAt = (name: string, row: number): BattleSide => ({
      name,
      mechs: Array.from({ length: anyOf([1, 1, 2, 2, 3, 5], dice) }, () => randomMech(anyOf(builds, dice), dice)),
      ...(!oneIn(5, dice) && { deployment: { from: [12, row], to: [19, row + 1] } }),
      ...(oneIn(2, dice) && {
        reinforcement: { build: anyOf(builds, dice), ...(oneIn(2, dice) && { round: dice.roll(2, 'choice') }) },
      }),
      bombardments: upTo(1, dice),
      slagShielded: oneIn(2, dice),
      orbitalDrop: oneIn(5, dice),
    });
    const goals: Goal[] = [
      { kind: 'score' },
      { kind: 'destroy', mech: upTo(1, dice) },
      { kind: 'hold', zone: upTo(3, dice) },
      { kind: 'reach', exit: { from: [0, 9], to: [31, 13] }, mechs: dice.roll(3, 'choice') },
      { kind: 'survive' },
    ];
    const setup: BattleSetup = {
      sides: [sideAt('First', 7), sideAt('Second', 11)],
      end: 'top',
      rounds: anyOf([2, 3], dice),
      goal: anyOf(goals, dice),
    };
    const map = anyOf(begin.pool, dice);
    if (!battleRefusal(pack, setup, map)) return { pack, begin: { type: 'beginBattle' as const, setup, map } };
  }
}
