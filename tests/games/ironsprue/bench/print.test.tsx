import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { present } from '../../../../src/engine/core/inconsistency';
import type { Build } from '../../../../src/engine/ironsprue/pack/buildSchema';
import type { Pack } from '../../../../src/engine/ironsprue/pack/pack';
import { samplePack } from '../../../support/samplePack';
import { RecordSheets } from '../../../../src/games/ironsprue/bench/print/RecordSheets';

const first = <T,>(list: readonly T[]): T => present(list[0], 'entry');
const named = (name: string): { id: string; name: string; runner: string } => ({
  id: name.toLowerCase(),
  name,
  runner: 'any',
});
const PLATE = { weight: 4, size: 3, armor: 3, durability: 6 };
const VOLLEY = {
  weight: 5,
  hands: 1,
  accuracy: 1,
  pen: 2,
  damage: '2d6',
  shots: 1,
  range: 7,
  heat: 2,
  onHitHeat: 0,
} as const;

/** Parts of its own, so that balancing the catalogue breaks nothing here. */
const PACK: Pack = {
  ...samplePack,
  chassis: [
    {
      ...named('Hulk'),
      ...PLATE,
      weight: 20,
      size: 5,
      durability: 22,
      class: 'medium',
      weightCap: 55,
      speed: 5,
      evasion: 8,
      sensors: 10,
      eDef: 9,
      reactor: 6,
    },
  ],
  heads: [{ ...named('Eye'), ...PLATE, accuracy: 1, sensors: 2, eDef: 1 }],
  arms: [{ ...named('Grip'), ...PLATE, capacity: 6, handling: 1 }],
  legs: [{ ...named('Stilts'), ...PLATE, speed: 1, evasion: 1, capacityBonus: 2, jump: true }],
  backs: [{ ...named('Tank'), ...PLATE, sensors: 0, eDef: 0, reactor: 2 }],
  equipment: [
    { ...named('Gun'), ...VOLLEY, kind: 'ranged', tags: ['ballistic'] },
    { ...named('Ray'), ...VOLLEY, kind: 'ranged', tags: ['energy'], overdrive: { extraHeat: 3, damage: '3d6' } },
    {
      ...named('Club'),
      kind: 'melee',
      tags: [],
      weight: 8,
      hands: 1,
      accuracy: 0,
      pen: 1,
      damage: '1d6+2',
      dice: 2,
      parryCost: 2,
    },
  ],
  loads: [{ id: 'darts', kind: 'armorPiercing', weapon: 'gun', weight: 1, limited: 2, pen: 4 }],
  pilots: [{ ...first(samplePack.pilots), id: 'ace', gunnery: 2, piloting: 3, systems: 1, initiative: 1 }],
};
const GUNNER: Build = {
  name: 'Gunner',
  pilot: 'ace',
  chassis: 'hulk',
  head: 'eye',
  rightArm: 'grip',
  leftArm: 'grip',
  legs: 'stilts',
  back: 'tank',
  rightHand: 'gun',
  leftHand: 'ray',
  loads: { rightHand: 'darts' },
};
const BRAWLER: Build = { ...GUNNER, name: 'Brawler', leftHand: 'club' };

const markup = (builds: Build[], pack = PACK): string =>
  renderToStaticMarkup(<RecordSheets pack={pack} rosterName="Test" builds={builds} />);
const words = (build: Build): string =>
  markup([build])
    .replace(/<[^>]*>/g, ' ')
    .replace(/\s+/g, ' ')
    .replaceAll('&#x27;', "'");

test('each mech has one sheet, under its name', () => {
  const names = [...markup([GUNNER, BRAWLER]).matchAll(/<article [^>]*aria-label="(\w+)"/g)];
  expect(names.map(([, name]) => name)).toEqual(['Gunner', 'Brawler']);
});

test('C8, I3: the derived stats and the Initiative roll', () => {
  expect(words(GUNNER)).toContain('Speed 6 Jump Evasion 12 Sensors 12 E-Def 11 Reactor Cap 8 Hull 52 Weight 51 of 57');
  expect(words(GUNNER)).toContain('Initiative roll: d20 −4');
});

test('C7, F7: a part has its faces, its Armor, a box for each Durability and the cost of losing it', () => {
  expect(words(GUNNER)).toContain('1–5 Core Hulk Armor 3');
  expect(words(GUNNER)).toContain('18–20 Back Tank Armor 3');
  expect(markup([GUNNER])).toMatch(/"Durability 22">(<i [^>]*><\/i>){22}<\/span>/);
  expect(words(GUNNER)).toContain('Lost: no Jump, Speed 2, Evasion 11.');
  expect(words(GUNNER)).toContain('−1 Accuracy, −2 Sensors, −1 E-Def.');
});

test.each([
  [46, 46],
  [52, 52],
  [125, 125],
  [126, 13],
  [999, 100],
])('a Core of Durability %i has %i boxes', (durability, boxes) => {
  const pack = { ...PACK, chassis: [{ ...first(PACK.chassis), durability }] };
  const rest = boxes === durability ? '</span>' : `<small>10 a box.*? of ${durability}`;
  expect(markup([GUNNER], pack)).toMatch(new RegExp(`"Durability ${durability}">(<i [^>]*></i>){${boxes}}${rest}`));
});

test('F12: a weapon has a row for Standard rounds, and one for its load or its Overdrive', () => {
  expect(words(GUNNER)).toContain('Ballistic Standard +4 2 2d6 1 7 / 10 2 Armor-piercing +4 4 2d6 1 7 / 10 2');
  expect(words(GUNNER)).toContain('Overdrive +4 2 3d6 1 7 / 10 5');
  expect(markup([GUNNER])).toContain('aria-label="Limited 2"');
});

test('F11: melee dice count Handling, and the dice to share count class and Piloting', () => {
  expect(words(BRAWLER)).toContain('Club Left hand 3 +4 1 1d6+2 2');
  expect(words(BRAWLER)).toContain('2 more dice to share');
});

test('only an illegal build is stamped as a draft, with its reasons', () => {
  expect(words(GUNNER)).not.toContain('Draft');
  expect(words(BRAWLER)).toMatch(/Draft .* Club weighs 8, which is 2 over a Capacity of 6\. \(B4\)/);
});
