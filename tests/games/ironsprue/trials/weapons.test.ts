import { produce } from 'immer';
import { expect, test } from 'vitest';
import { sum } from '../../../../src/engine/core/sum';
import { eventsOf } from '../../../../src/saves/match';
import { standardPack } from '../../../../src/games/ironsprue/files/standardPack';
import { usualMaps } from '../../../../src/games/ironsprue/trials/batch';
import { recordGame } from '../../../../src/sim/playGame';
import { summaryText } from '../../../../src/games/ironsprue/trials/text';
import { ironsprueTrials } from '../../../../src/games/ironsprue/trials/trials';
import { PACK } from '../../../support/pack';
import { batchOf, played, SHORT } from './batches';

test("a weapon's record is what the saves of its games say", () => {
  const batch = batchOf({
    pack: produce(standardPack, ({ equipment }) => equipment.forEach(reachFar)),
    maps: usualMaps(standardPack),
  });
  const events = [1, 2, 3, 4].flatMap((game) => eventsOf(recordGame(ironsprueTrials, batch, game).save!.record));
  const mechs = events.flatMap((event) => (event.type === 'teamsRevealed' ? event.mechs : []));
  const { weapons } = played(batch);
  expect(weapons.filter(({ damage }) => damage > 0).length).toBeGreaterThan(1);
  for (const { id, name, carried, damage, uses, damagePerUse, margin } of weapons) {
    const dealt = sum(events.map((e) => (e.type === 'partDamaged' && e.cause.weapon === name ? e.amount : 0)));
    const used = events.filter(
      (e) => (e.type === 'volleyBegan' || (e.type === 'strikeDeclared' && e.part)) && e.weapon === name,
    ).length;
    expect(carried).toBe(mechs.filter(({ spec }) => Object.values(spec.gear).some((g) => g.item.id === id)).length);
    expect(damage).toBeCloseTo(dealt / carried, 3);
    expect(uses).toBeCloseTo(used / carried, 3);
    expect(damagePerUse ?? 0).toBeCloseTo(used && dealt / used, 3);
    expect(margin).toBeNull();
  }
});

/** So that even random bots find targets. */
function reachFar(item: (typeof PACK.equipment)[number]): void {
  if (item.kind === 'ranged') item.range = 20;
}

test('a comparison names the edits that no mech tried, and has no row that repeats another', () => {
  const against = produce(SHORT, ({ pilots, maps }) => {
    pilots.find(({ id }) => id === PACK.kits[0]!.pilot)!.initiative++;
    pilots.push({ ...pilots[0]!, id: 'spare', name: 'Spare' });
    maps.push({ ...maps[0]!, id: 'moat', name: 'Moat' });
  });
  const batch = batchOf({ pack: SHORT, against, games: 2 });
  const summary = played(batch);
  expect(summaryText(batch, summary)).toContain('Not in these games: Added pilot: Spare; Added map: Moat.');
  const rows = summary.comparison!.changes.map(({ table, id }) => `${table} ${id}`).join('\n');
  expect(rows).toMatch(/^weaponDamage /m);
  expect(rows).not.toMatch(/^(pilots|parts|wins 0)/m);
  expect(played({ ...batch, rosters: 'random' }).comparison?.untried).toEqual(['Added map: Moat']);
});
