import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { freshUnit } from '../../../../src/engine/overcharge/model/unit';
import { mechSpec } from '../../../../src/engine/overcharge/unit/specs';
import * as drawings from '../../../../src/games/overcharge/art/drawings';
import { piecesOf } from '../../../../src/games/overcharge/art/machines/assemble';
import { bodyArt, directiveArt, systemArt, weaponArt } from '../../../../src/games/overcharge/art/machines/lookup';
import { Portrait } from '../../../../src/games/overcharge/art/Portrait';
import { standardPack } from '../../../../src/games/overcharge/files/standardPack';
import { buildOf, frozenOverchargePack as pack } from '../../../support/overchargeGame';

const weapon = (id: string) => pack.weapons.find((each) => each.id === id)!;

test('all that the standard pack holds has a drawing of its own, or borrows one', () => {
  const undrawn = (items: { id: string; drawing?: string }[], known: string[]) =>
    items.filter(({ id, drawing = id }) => !known.includes(drawing));
  const { frames, enemies, weapons, systems, directives } = standardPack;
  expect([
    ...undrawn(frames, drawings.FRAME_DRAWINGS),
    ...undrawn(enemies, [...drawings.ENEMY_DRAWINGS, ...drawings.FRAME_DRAWINGS]),
    ...undrawn(weapons, drawings.WEAPON_DRAWINGS),
    ...undrawn(systems, drawings.SYSTEM_DRAWINGS),
    ...undrawn(directives, drawings.DIRECTIVE_DRAWINGS),
  ]).toEqual([]);
});

test.for([...drawings.FRAME_DRAWINGS, 'sentry', 'dreadnought'])(
  'the %s shows twelve weapons and twelve systems, each in its own place',
  (drawing) => {
    const gear = [...Array(12).fill('rivet-gun'), ...pack.systems.slice(0, 12).map(({ id }) => id)];
    const fitted = piecesOf(pack, { kind: 'mech', drawing, size: 1, gear }).filter(({ slot }) => slot !== null);
    expect(new Set(fitted.map(({ spot }) => spot.join())).size).toBe(24);
  },
);

test('what is destroyed or thrown leaves the drawing, and its twin stays', () => {
  const spec = mechSpec(
    pack,
    buildOf({ weapons: ['rivet-gun', 'rivet-gun', 'trench-knife'], systems: ['heat-sinks'] }),
  );
  const unit = freshUnit(0, 0, spec);
  const drawn = () =>
    [
      ...renderToStaticMarkup(<Portrait pack={pack} spec={spec} side={0} unit={unit} />).matchAll(
        /data-item="([^"]*)"/g,
      ),
    ]
      .map(([, id]) => id)
      .sort();
  expect(drawn()).toEqual(['heat-sinks', 'rivet-gun', 'rivet-gun', 'trench-knife']);
  unit.gear[1]!.destroyed = unit.gear[3]!.destroyed = true;
  unit.gear[2]!.thrownTo = 0;
  expect(drawn()).toEqual(['rivet-gun']);
});

test('a new item borrows the drawing that it names, or else one that suits it', () => {
  const novel = { ...weapon('howitzer'), id: 'constructor' };
  expect(weaponArt({ ...novel, drawing: 'heat-axe' })).toBe(weaponArt(weapon('heat-axe')));
  expect(weaponArt({ ...novel, drawing: 'nothing' })).toBe(weaponArt(weapon('howitzer')));
  for (const system of pack.systems) expect(systemArt({ ...system, id: 'new' }), system.id).toBe(systemArt(system));
  for (const each of pack.directives) expect(directiveArt({ ...each, id: 'new' }), each.id).toBe(directiveArt(each));
  const look = { kind: 'mech' as const, size: 4, gear: [] };
  expect(bodyArt({ ...look, drawing: 'toString' })).toBe(bodyArt({ ...look, drawing: 'mammoth' }));
});
