import { expect, test } from 'vitest';
import { seededDice } from '../../../src/engine/core/dice';
import { ironsprueDuels } from '../../../src/games/ironsprue/trials/duels';
import { overchargeDuels } from '../../../src/games/overcharge/trials/duels';
import { standardPack as overchargePack } from '../../../src/games/overcharge/files/standardPack';
import { standardPack as tandemPack } from '../../../src/games/tandem/files/standardPack';
import { tandemDuels } from '../../../src/games/tandem/trials/duels';
import type { Unit } from '../../../src/sim/search/catalogue';
import { searchFaults, searchStudy } from '../../../src/sim/search/search';
import { randomCopies, varied } from '../../../src/sim/search/variation';
import type { Duels } from '../../../src/sim/studies/duels';
import { portionPlayer } from '../../../src/sim/studies/portionPlayer';
import { samplePack } from '../../support/samplePack';

const GAMES: [string, Duels, any, number][] = [
  ['Ironsprue', ironsprueDuels, samplePack, 0],
  ['Tandem', tandemDuels, tandemPack, 0],
  ['Tandem at its top level', tandemDuels, tandemPack, 4],
  ['Overcharge', overchargeDuels, overchargePack, 0],
];

test.each(GAMES)(
  '%s: every roster that a search can reach is legal, and is read back from its file',
  (_, duels, pack, level) => {
    const [catalogue, dice] = [duels.catalogue(pack, level), seededDice('walk')];
    const seen = new Set<unknown>();
    for (let walk = 0; walk < 40; walk++) {
      let units: Unit[] = randomCopies(catalogue, dice);
      const mate = randomCopies(catalogue, dice);
      for (let step = 0; step < 20; step++) {
        units = varied(catalogue, units, mate, dice);
        expect(duels.rosterFaults(pack, catalogue.rosterOf('Found', units))).toEqual([]);
        for (const id of units.flatMap(Object.values)) seen.add(id);
      }
      const roster = catalogue.rosterOf('Found', units);
      expect(duels.readRoster(duels.writeRoster(roster))).toEqual({ value: roster, ignored: [] });
      expect(catalogue.rosterOf('Found', catalogue.unitsOf(roster))).toEqual(roster);
    }
    const items = catalogue.slots.filter(({ follows }) => !follows).flatMap((slot) => slot.items);
    expect(items.filter(({ id }) => !seen.has(id))).toEqual([]);
  },
);

test.each(GAMES)('%s: the ready-made rosters are legal, and have different names', (_, duels, pack, level) => {
  const rosters = duels.readyMade(pack, level);
  expect(rosters.flatMap((roster) => duels.rosterFaults(pack, roster))).toEqual([]);
  expect(new Set(rosters.map(({ name }) => name)).size).toBe(rosters.length);
  expect(rosters).not.toEqual([]);
});

const planted = (pack: any, list: string, like: string, more: object) => {
  const model = pack[list].find(({ id }: { id: string }) => id === like);
  return { ...pack, [list]: [...pack[list], { ...model, id: 'planted', name: 'Planted', ...more }] };
};

/** With few other weapons, so that a small budget will do. */
function ironsprueExploit() {
  const kept = samplePack.kits.flatMap(({ rightHand, leftHand }) => [rightHand, leftHand]);
  const pack = planted(samplePack, 'equipment', 'pistol', { accuracy: 6, pen: 9, damage: '6d6+20', range: 12 });
  return {
    ...pack,
    equipment: pack.equipment.filter(({ id, hands }: any) => hands === 0 || [...kept, 'planted'].includes(id)),
  };
}

function tandemExploit() {
  const pack = planted(tandemPack, 'weapons', 'precision-laser', {
    damage: '6d6+30',
    range: 20,
    heat: 0,
    speed: 'swift',
  });
  const kept = [...tandemPack.chassis.flatMap(({ primary, auxiliary }) => [primary, auxiliary]), 'planted'];
  const unstocked = (weapon: any) =>
    weapon.supply !== 'stock' || kept.includes(weapon.id) ? weapon : { ...weapon, supply: 'enemy' };
  return { ...pack, weapons: pack.weapons.map(unstocked) };
}

test.each<[string, Duels, any, any, number]>([
  ['Ironsprue', ironsprueDuels, ironsprueExploit(), samplePack, 0],
  ['Tandem', tandemDuels, tandemExploit(), tandemPack, 2],
  [
    'Overcharge',
    overchargeDuels,
    planted(overchargePack, 'weapons', 'rivet-gun', { damage: '6d6+20', range: 20 }),
    overchargePack,
    0,
  ],
])('%s: bot games find a weapon that was planted in the pack', async (_, duels, pack, plainPack, level) => {
  const opponents = duels.readyMade(plainPack).slice(0, 1);
  const question = { pack, opponents, level, bot: 'veteran', games: 200, seed: 'planted' };
  expect(searchFaults(duels, question)).toEqual([]);
  const player = portionPlayer(duels.trials);
  const { roster, fresh } = await searchStudy(duels).run(question, {
    play: async (portions) => player(portions),
    report() {},
  });
  expect(duels.rosterFaults(pack, roster)).toEqual([]);
  expect(duels.writeRoster(roster)).toContain('"planted"');
  expect(fresh).toMatchObject({ games: 50, failed: 0 });
  expect(fresh!.winRate).toBeGreaterThan(0.75);
});
