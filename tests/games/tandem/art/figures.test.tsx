import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { additionsIn } from '../../../../src/engine/tandem/crew/legality';
import { Face } from '../../../../src/games/tandem/art/Face';
import { figureOf } from '../../../../src/games/tandem/art/machines/assemble';
import { bodyArt, orderArt, systemArt } from '../../../../src/games/tandem/art/machines/lookup';
import { MechFigure } from '../../../../src/games/tandem/art/MechFigure';
import { standardPack } from '../../../../src/games/tandem/files/standardPack';
import { bounds } from '../../../../src/ui/ink/shapes';
import { frozenTandemPack as pack } from '../../../support/tandemGame';

const drawnItems = (systems: string[], unit?: object, drawing = 'bear') =>
  [
    ...renderToStaticMarkup(<MechFigure pack={pack} spec={{ drawing, systems }} side={0} unit={unit} />).matchAll(
      /data-item="([^"]*)"( data-disabled)?/g,
    ),
  ].map(([, id, disabled]) => (disabled ? `${id} (disabled)` : id));

test.for(pack.chassis)('the $name shows its two weapons, six of any addition and a custom module', (chassis) => {
  for (const { id } of additionsIn(pack)) {
    for (const custom of pack.modules.filter((module) => module.custom)) {
      const systems = [chassis.primary, chassis.auxiliary, ...Array(6).fill(id), custom.id];
      const { pieces } = figureOf(pack, { drawing: chassis.id, systems });
      const drawn = pieces.filter(({ system }) => system !== null);
      expect(new Set(drawn.map(({ spot }) => spot.join())).size, id).toBe(9);
      // A portrait shows so much beyond the figure's square.
      const { left, right, top } = bounds(pieces.flatMap(({ drawing }) => drawing));
      expect.soft(Math.max(-10 - left, right - 210, -14 - top), id).toBeLessThanOrEqual(0);
    }
  }
});

test('no two weapons, modules or Orders share a drawing', () => {
  const systems = [...additionsIn(pack), ...pack.modules.filter(({ custom }) => custom), { id: 'punch' }];
  const drawings = [
    ...systems.map(({ id }) => systemArt(pack, id).drawing),
    ...pack.orders.map(({ id }) => orderArt(pack, id)),
  ];
  expect(new Set(drawings).size).toBe(14 + 9 + 7);
});

test('every enemy of the standard pack has a drawing of its own', () => {
  const drawings = standardPack.enemies.map(({ id, drawing = id }) => bodyArt(standardPack, { drawing, systems: [] }));
  expect(new Set(drawings).size).toBe(standardPack.enemies.length);
});

test('T18: an enemy looks the same before and after a Scan', () => {
  expect(drawnItems(['sniper-rifle'], {}, 'picket')).toEqual([]);
});

test('a new item borrows the drawing that it names, or else one that suits its effect', () => {
  const [hammer, sniper] = ['warhammer', 'sniper-rifle'].map((id) => pack.weapons.find((weapon) => weapon.id === id));
  const thrusters = pack.modules.find(({ id }) => id === 'thrusters');
  const cheetah = pack.chassis.find(({ id }) => id === 'cheetah');
  const custom = {
    ...pack,
    weapons: [
      { ...hammer, id: 'flail', drawing: 'electric-whip' },
      { ...sniper, id: 'constructor', drawing: 'nothing' },
    ],
    modules: [{ ...thrusters, id: 'jets' }],
    orders: [{ ...pack.orders.find(({ id }) => id === 'smoke-screen'), id: 'fog' }],
    chassis: [{ ...cheetah, id: 'hare' }],
  };
  expect(systemArt(custom, 'flail').drawing).toBe(systemArt(pack, 'electric-whip').drawing);
  expect(systemArt(custom, 'constructor').drawing).toBe(systemArt(pack, 'sniper-rifle').drawing);
  expect(systemArt(custom, 'jets')).toBe(systemArt(pack, 'thrusters'));
  expect(systemArt(custom, 'missing')).toBeNull();
  expect(orderArt(custom, 'fog')).toBe(orderArt(pack, 'smoke-screen'));
  const body = (drawing: string, seats?: any) => bodyArt(custom, { drawing, systems: [], seats });
  expect(body('hare')).toBe(body('cheetah'));
  expect(body('silo', [])).toBe(body('pump'));
  expect(body('baron', ['operator', 'pilot'])).toBe(body('warden'));
});

test('a harpoon marks one of two systems alike', () => {
  const items = drawnItems(['beam-sword', 'thrusters', 'thrusters'], { harpoons: [{ system: 'thrusters', turns: 1 }] });
  expect(items.sort()).toEqual(['beam-sword', 'thrusters', 'thrusters (disabled)']);
});

test.for(['pilot', 'operator'] as const)('two hundred faces in a row all differ, for the %s', (seat) => {
  const faces = Array.from({ length: 200 }, (_, face) => renderToStaticMarkup(<Face face={face} seat={seat} />));
  expect(new Set(faces).size).toBe(200);
});
