import { expect, test } from 'vitest';
import { squareAt } from '../../../../src/engine/core/square';
import { cuesOf } from '../../../../src/games/tandem/table/feel/cues';
import { lookOf } from '../../../../src/games/tandem/table/feel/looks';
import { LESSONS } from '../../../../src/games/tandem/tutorial/lessons';
import { eventsOf } from '../../../../src/saves/match';
import { playScript } from '../../../../src/store/tutorial/lesson';
import { frozenTandemPack } from '../../../support/tandemGame';

function cues(place: number, ...kinds: string[]) {
  const start = LESSONS[place]!.stage();
  const all = cuesOf(eventsOf(playScript(start, LESSONS[place]!.steps).save.record));
  const first = eventsOf(start.save.record).length;
  return all.filter(({ kind, at }) => at >= first && (kinds.length === 0 || kinds.includes(kind)));
}

test('a walk stops where it is shot at, and each attack leaves from where its mech has come to', () => {
  const [rim, end, enemy] = [4, 7, 8].map((column) => squareAt(column, 3));
  expect(cues(1, 'walk', 'attack', 'wreck')).toMatchObject([
    { kind: 'walk', from: squareAt(1, 3), route: { length: 3 } },
    { kind: 'attack', from: enemy, square: rim, result: 'directHit' },
    { kind: 'walk', from: rim, route: { length: 3 } },
    { kind: 'attack', from: end, square: enemy, weapon: 'beam-sword', result: 'directHit' },
    { kind: 'attack', weapon: 'plasma-cannon', result: 'graze' },
    { kind: 'wreck', square: enemy },
  ]);
});

test('the words go up over whoever they befell', () => {
  const said = cues(1).flatMap(({ words }) => (words?.square === squareAt(8, 3) ? words.text : []));
  expect(said).toEqual(['Overwatch', 'Direct Hit', '−7', 'Graze', '−2', 'Destroyed']);
});

test('a marked Order is first only called, and its dice are no attack', () => {
  const last = cues(2, 'call', 'strike', 'attack', 'harm').slice(-4);
  expect(last).toMatchObject([
    { kind: 'call', order: 'airstrike' },
    { kind: 'strike', order: 'movable-cover' },
    { kind: 'strike', order: 'airstrike' },
    { kind: 'harm', cause: 'order', square: squareAt(8, 4) },
  ]);
});

test('a weapon looks like its drawing, unless that is of the other kind', () => {
  const laser = frozenTandemPack.weapons.find(({ id }) => id === 'precision-laser')!;
  const borrowed = [false, true].map((melee) => ({ ...laser, id: `${melee}`, drawing: 'plasma-cannon', melee }));
  const pack = { ...frozenTandemPack, weapons: [...frozenTandemPack.weapons, ...borrowed] };
  const ids = ['precision-laser', 'rocket-launcher', 'plasma-cutter', 'electric-whip', 'false', 'true'];
  expect(ids.map((id) => lookOf(pack, id))).toEqual(['laser', 'rocket', 'blade', 'whip', 'plasma', 'blade']);
});
