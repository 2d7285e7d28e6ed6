import { describe, expect, test } from 'vitest';
import { packAdvice } from '../../../../src/engine/ironsprue/build/packAdvice';
import { packFaults } from '../../../../src/engine/ironsprue/build/packFaults';
import { diceSum } from '../../../../src/engine/core/dice';
import { totalChances } from '../../../../src/engine/core/chances';
import { present } from '../../../../src/engine/core/inconsistency';
import { meanDamage } from '../../../../src/engine/ironsprue/odds/figures';
import { CLASSES, type Profile, type RangedWeapon } from '../../../../src/engine/ironsprue/pack/catalogue';
import type { Pack } from '../../../../src/engine/ironsprue/pack/pack';
import { profileOf } from '../../../../src/engine/ironsprue/shot/weapons';
import { standardPack as pack } from '../../../../src/games/ironsprue/files/standardPack';

const ranged = pack.equipment.filter((item) => item.kind === 'ranged');
const melee = pack.equipment.filter((item) => item.kind === 'melee');
const shields = pack.equipment.filter((item) => item.kind === 'shield');
const heldGuns = ranged.filter(({ hands }) => hands > 0);

test('the pack is sound', () => {
  expect([...packFaults(pack), ...packAdvice(pack)]).toEqual([]);
});

describe('the range on offer', () => {
  test.each([
    ['heads', 6, pack.heads],
    ['arms', 8, pack.arms],
    ['legs', 6, pack.legs],
    ['backs', 8, pack.backs],
    ['hand-held ranged weapons', 12, heldGuns],
    ['melee weapons', 5, melee],
    ['shields', 2, shields],
  ])('%s: at least %i', (_, least, list) => {
    expect(list.length).toBeGreaterThanOrEqual(least);
  });

  test.each(CLASSES)('at least 2 %s chassis', (name) => {
    expect(pack.chassis.filter((chassis) => chassis.class === name).length).toBeGreaterThanOrEqual(2);
  });

  test('each of 4 runners makes every kind of part, and equipment', () => {
    expect(pack.runners).toHaveLength(4);
    for (const list of [pack.chassis, pack.heads, pack.arms, pack.legs, pack.backs, pack.equipment]) {
      expect(new Set(list.map(({ runner }) => runner))).toEqual(new Set(pack.runners.map(({ id }) => id)));
    }
  });

  test.each(ranged.filter(({ tags }) => tags.includes('ballistic')))('$name has a load of each kind', ({ id }) => {
    const kinds = pack.loads.filter(({ weapon }) => weapon === id).map(({ kind }) => kind);
    expect(new Set(kinds)).toEqual(new Set(['armorPiercing', 'highExplosive']));
  });

  test('C3: every tag is used, and both one and two Hands', () => {
    expect(new Set(pack.equipment.flatMap(({ tags }) => tags))).toEqual(
      new Set(['burst', 'heavy', 'indirect', 'ballistic', 'energy', 'guard']),
    );
    expect(new Set(pack.loads.map(({ limited }) => limited !== undefined))).toEqual(new Set([true, false]));
    for (const list of [heldGuns, melee]) expect(new Set(list.map(({ hands }) => hands))).toEqual(new Set([1, 2]));
  });

  test.each<[string, object[], string[]]>([
    [
      'chassis',
      pack.chassis,
      ['size', 'armor', 'durability', 'weightCap', 'speed', 'evasion', 'sensors', 'eDef', 'reactor'],
    ],
    ['heads', pack.heads, ['size', 'armor', 'durability', 'accuracy', 'sensors', 'eDef']],
    ['arms', pack.arms, ['size', 'armor', 'durability', 'capacity', 'handling']],
    ['legs', pack.legs, ['size', 'armor', 'durability', 'speed', 'evasion', 'capacityBonus', 'jump']],
    ['backs', pack.backs, ['size', 'armor', 'durability', 'sensors', 'eDef', 'reactor', 'weapon', 'support']],
    ['ranged weapons', ranged, ['accuracy', 'pen', 'damage', 'shots', 'range', 'heat', 'onHitHeat', 'overdrive']],
    ['melee weapons', melee, ['accuracy', 'pen', 'damage', 'dice', 'parryCost']],
    ['shields', shields, ['guardBonus']],
    ['pilots', pack.pilots, ['gunnery', 'piloting', 'systems', 'initiative', 'bond']],
  ])('every stat of the %s is used, and not by all alike', (_, list, stats) => {
    const values = (stat: string): Set<unknown> => new Set(list.map((item): unknown => Reflect.get(item, stat)));
    expect(stats.filter((stat) => values(stat).size < 2)).toEqual([]);
  });
});

/**
 * An item's stats, signed so that more is always better; a stat that it lacks is 0. What is an advantage in neither
 * direction is left out, and so can save no item: Size, class, Burst, and Ballistic's loads against Energy's Overdrive.
 */
type Merits = Record<string, number>;
interface Rated {
  name: string;
  merits: Merits;
}

function more<K extends string>(item: Record<NoInfer<K>, number | boolean>, ...stats: K[]): Merits {
  return Object.fromEntries(stats.map((stat) => [stat, Number(item[stat])]));
}

function less<K extends string>(item: Record<NoInfer<K>, number>, ...stats: K[]): Merits {
  return Object.fromEntries(stats.map((stat) => [stat, -item[stat]]));
}

const blow = (item: Pick<Profile, 'accuracy' | 'pen' | 'damage'>): Merits => ({
  ...more(item, 'accuracy', 'pen'),
  damage: meanDamage(totalChances(diceSum(item.damage))),
});
const volley = (profile: Profile): Merits => ({
  ...blow(profile),
  ...more(profile, 'shots', 'range', 'onHitHeat'),
  ...less(profile, 'heat'),
});
const gun = (item: RangedWeapon): Merits => ({
  ...volley(item),
  ...less(item, 'hands'),
  heavy: -Number(item.tags.includes('heavy')),
  indirect: Number(item.tags.includes('indirect')),
});

/** Items that compete for one place. A Back weapon comes only with its Back, and a load only with its weapon. */
function rivals({ chassis, heads, arms, legs, backs, equipment, loads }: Pack): Rated[][] {
  const rate = <T extends { id: string; weight: number }>(list: T[], merits: (item: T) => Merits): Rated[] =>
    list.map((item) => ({ name: item.id, merits: { ...merits(item), ...less(item, 'weight') } }));
  const plate = ['armor', 'durability'] as const;
  const guns = equipment.filter((item) => item.kind === 'ranged');
  return [
    rate(chassis, (item) => more(item, ...plate, 'weightCap', 'speed', 'evasion', 'sensors', 'eDef', 'reactor')),
    rate(heads, (item) => more(item, ...plate, 'accuracy', 'sensors', 'eDef')),
    rate(arms, (item) => more(item, ...plate, 'capacity', 'handling')),
    rate(legs, (item) => more(item, ...plate, 'speed', 'evasion', 'capacityBonus', 'jump')),
    rate(backs, (item) => ({
      ...more(item, ...plate, 'sensors', 'eDef', 'reactor'),
      ...(item.weapon && { [`carries ${item.weapon}`]: 1 }),
      ...(item.support && { [`${item.support.effect.kind} when ${item.support.when.kind}`]: 1 + item.support.radius }),
    })),
    rate(
      guns.filter(({ hands }) => hands > 0),
      gun,
    ),
    rate(
      guns.filter(({ hands }) => hands === 0),
      gun,
    ),
    // A higher Parry cost is the opponent's to pay.
    rate(
      equipment.filter((item) => item.kind === 'melee'),
      (item) => ({ ...blow(item), ...more(item, 'dice', 'parryCost'), ...less(item, 'hands') }),
    ),
    rate(
      equipment.filter((item) => item.kind === 'shield'),
      (item) => more(item, 'guardBonus'),
    ),
    ...guns.map((item) => [
      { name: `${item.id} with no load`, merits: { ...volley(item), uses: Infinity } },
      ...rate(
        loads.filter(({ weapon }) => weapon === item.id),
        (load) => ({
          ...volley(profileOf({ mount: 'rightHand', item, load }, 'load')),
          uses: load.limited ?? Infinity,
        }),
      ),
    ]),
  ];
}

/** Means are sums of fractions, so two equal ones may differ in the last digit. */
const SLACK = 1e-9;

function dominations(of: Pack): string[] {
  const asGood = (a: Merits, b: Merits): boolean =>
    Object.keys({ ...a, ...b }).every((stat) => (a[stat] ?? 0) + SLACK >= (b[stat] ?? 0));
  return rivals(of).flatMap((group) =>
    group.flatMap((a) =>
      group.filter((b) => a !== b && asGood(a.merits, b.merits)).map((b) => `${a.name} over ${b.name}`),
    ),
  );
}

describe('no item is as good as another in every stat while being no heavier', () => {
  test('in the standard pack', () => {
    expect(dominations(pack)).toEqual([]);
  });

  const arm = present(pack.arms[0], 'arm');
  const weapon = present(heldGuns[0], 'gun');
  const load = present(
    pack.loads.find(({ limited }) => limited),
    'Limited load',
  );

  test.each([
    ['heavier', { weight: arm.weight + 1 }],
    ['frailer and smaller', { durability: arm.durability - 1, size: arm.size - 1 }],
    ['frailer and larger', { durability: arm.durability - 1, size: arm.size + 1 }],
    ['the same', {}],
  ])('a planted arm that is %s is caught', (_, change) => {
    const arms = [arm, { ...arm, ...change, id: 'planted' }];
    expect(dominations({ ...pack, arms })).toContain(`${arm.id} over planted`);
  });

  test.each<[string, Partial<RangedWeapon>, string[]]>([
    ['is hotter', { heat: weapon.heat + 1 }, ['plain over planted']],
    ['has a higher top roll but a lower mean', { damage: '1d12' }, ['plain over planted']],
    ['has a higher mean', { damage: '1d4+6' }, ['planted over plain']],
    ['pays in Weight for its Pen', { pen: weapon.pen + 1, weight: weapon.weight + 1 }, []],
  ])('a planted gun that %s is judged rightly', (_, change, found) => {
    const plain = { ...weapon, id: 'plain', damage: '2d4+2' };
    expect(dominations({ ...pack, equipment: [plain, { ...plain, ...change, id: 'planted' }] })).toEqual(found);
  });

  test('a planted load that never runs out is caught', () => {
    const loads = [load, { ...load, id: 'planted', limited: undefined }];
    expect(dominations({ ...pack, loads })).toEqual([`planted over ${load.id}`]);
  });
});
