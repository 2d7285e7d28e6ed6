import { expect, test } from 'vitest';
import { rosterFaults, teamWeight, TRIOS } from '../../../../src/engine/ironsprue/build/legality';
import { packFaults } from '../../../../src/engine/ironsprue/build/packFaults';
import { seededDice } from '../../../../src/engine/core/dice';
import type { Pack } from '../../../../src/engine/ironsprue/pack/pack';
import { batchFaults, usualMaps } from '../../../../src/games/ironsprue/trials/batch';
import { randomRoster } from '../../../../src/games/ironsprue/trials/randomRoster';
import { samplePack } from '../../../support/samplePack';
import { batchOf, played } from './batches';

/** Only the lightest three kits fit, the first map is unfinished, and links lead nowhere. */
const uneven: Pack = structuredClone(samplePack);
uneven.numbers.game.rounds = 2;
uneven.numbers.game.teamCap = Math.min(...TRIOS.map((team) => teamWeight(samplePack, samplePack.kits, team)));
uneven.maps[0].zones.push([0, 0]);
uneven.pilots[0].bond = 'nobody';
uneven.heads[0].runner = 'nobody';
uneven.loads.push({ ...uneven.loads[0], id: 'stray', weapon: 'nothing' });
uneven.backs.push({ ...uneven.backs[0], id: 'bare', weapon: 'nothing' });

test.each([
  ['kits', 'drawn'],
  ['kits', 'bots'],
  ['random', 'bots'],
] as const)('bots play a pack that only misses aims, with %s and teams by %s', (rosters, teams) => {
  const bots = [{ name: 'veteran' }, { name: 'random' }] as const;
  const batch = batchOf({ pack: uneven, maps: usualMaps(uneven), rosters, teams, bots: [...bots], games: 2 });
  expect([...packFaults(uneven), ...batchFaults(batch)]).toEqual([]);
  expect(batch.maps).not.toContain(uneven.maps[0].id);
  expect(played(batch)).toMatchObject({ games: 2, failed: 0 });
});

test('a batch on a barred map is refused with the cause', () => {
  expect(batchFaults(batchOf({ pack: uneven, maps: [uneven.maps[0].id] }))).toEqual([
    expect.stringMatching(/^The map Quarry cannot be played. Zone E .* runs off the edge/),
  ]);
});

test('random builds are found even where nearly every part is too heavy', () => {
  const leaden = (list: 'heads' | 'arms') => [
    ...samplePack[list],
    ...Array.from({ length: 400 }, (_, at) => ({ ...samplePack[list][0], id: `lead-${at}`, weight: 900 })),
  ];
  const pack = { ...samplePack, heads: leaden('heads'), arms: leaden('arms') } as Pack;
  const roster = randomRoster(pack, seededDice('lead'));
  expect(rosterFaults(pack, roster)).toEqual([]);
  expect(roster).not.toEqual(pack.kits);
});
