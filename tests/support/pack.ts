import type { GameMap } from '../../src/engine/ironsprue/board/mapSchema';
import type { Build } from '../../src/engine/ironsprue/pack/buildSchema';
import type { Pilot } from '../../src/engine/ironsprue/pack/catalogue';
import { packSchema } from '../../src/engine/ironsprue/pack/pack';
import { frozen } from './frozen';
import { NUMBERS, OPTIONS } from './numbers';

const item = (id: string, weight: number) => ({ id, name: id, runner: 'works', weight });
const part = (id: string, weight: number, size: number, armor: number, durability: number) => ({
  ...item(id, weight),
  size,
  armor,
  durability,
});

const core = { sensors: 8, eDef: 10, reactor: 6 };
const head = (id: string, more = {}) => ({ ...part(id, 2, 1, 3, 5), accuracy: 0, sensors: 0, eDef: 0, ...more });
const arm = (id: string, more = {}) => ({ ...part(id, 3, 3, 4, 8), capacity: 8, handling: 0, ...more });
const legs = (id: string, more = {}) => ({
  ...part(id, 5, 5, 4, 10),
  speed: 0,
  evasion: 0,
  capacityBonus: 0,
  jump: false,
  ...more,
});
const back = (id: string, more = {}) => ({ ...part(id, 2, 2, 3, 6), sensors: 0, eDef: 0, reactor: 0, ...more });

// Most weapons deal 1d20, so that one scripted die can scratch a part or destroy a Core.
const weapon = { hands: 1, accuracy: 0, damage: '1d20' };
const gun = (id: string, more = {}) => ({
  ...item(id, 4),
  ...weapon,
  kind: 'ranged',
  tags: ['ballistic'],
  pen: 1,
  shots: 1,
  range: 6,
  heat: 1,
  onHitHeat: 0,
  ...more,
});
const blade = (id: string, more = {}) => ({
  ...item(id, 4),
  ...weapon,
  kind: 'melee',
  tags: [],
  pen: 0,
  dice: 1,
  parryCost: 1,
  ...more,
});
const shield = (id: string, guardBonus: number) => ({
  ...item(id, 4),
  kind: 'shield',
  hands: 1,
  tags: ['guard'],
  guardBonus,
});

/** A pilot with nothing to add to any roll, and an Ability that never triggers. */
export const pilot = (id: string, more: Partial<Pilot> = {}): Pilot => ({
  id,
  name: id,
  gunnery: 0,
  piloting: 0,
  systems: 0,
  initiative: 0,
  faction: 'Guild',
  specialty: id,
  ability: { name: 'Dormant', when: { kind: 'hot', heat: 99 }, effect: { kind: 'pen', amount: 1 } },
  ...more,
});

/**
 * The plain mech: a medium with a rifle. Weight 39, Speed 5, Evasion 10, Sensors 8, E-Def 10, Reactor Cap 6, Hull 57.
 * Armor/Durability: Core 5/20, Head 3/5, each Arm 4/8, Legs 4/10, Back 3/6.
 */
export const build = (name: string, more: Partial<Build> = {}): Build => ({
  name,
  pilot: name,
  chassis: 'medium',
  head: 'plain',
  rightArm: 'plain',
  leftArm: 'plain',
  legs: 'plain',
  back: 'plain',
  rightHand: 'rifle',
  leftHand: null,
  loads: {},
  ...more,
});

export const openMap = (id: string): GameMap => ({
  format: 'ironsprue/map',
  version: 1,
  id,
  name: id,
  terrain: new Array<string>(20).fill('.'.repeat(32)),
  height: new Array<string>(20).fill('0'.repeat(32)),
  zones: [],
});

/** The rule tests' own pack, so that balancing the standard one breaks none of them. */
export const PACK = frozen(
  packSchema.parse({
    format: 'ironsprue/rules',
    version: 1,
    id: 'test',
    name: 'Test',
    options: OPTIONS,
    numbers: NUMBERS,
    runners: [
      { id: 'works', name: 'Works' },
      { id: 'rival', name: 'Rival' },
    ],
    chassis: [
      { ...part('light', 10, 6, 4, 16), ...core, class: 'light', weightCap: 37, speed: 6, evasion: 12 },
      { ...part('medium', 20, 6, 5, 20), ...core, class: 'medium', weightCap: 60, speed: 5, evasion: 10 },
      { ...part('heavy', 60, 6, 7, 30), ...core, class: 'heavy', weightCap: 100, speed: 4, evasion: 7 },
    ],
    heads: [head('plain'), head('scope', { accuracy: 2, sensors: 3, eDef: 2 }), head('copy', { runner: 'rival' })],
    arms: [arm('plain'), arm('deft', { handling: 2 }), arm('weak', { capacity: 4 })],
    legs: [
      legs('plain'),
      legs('nimble', { speed: 1, evasion: 2 }),
      legs('jump', { jump: true }),
      legs('treads', { speed: -3, evasion: -1, capacityBonus: 1 }),
    ],
    backs: [back('plain'), back('mast', { sensors: 4, eDef: 1, reactor: 3 }), back('cradle', { weapon: 'mortar' })],
    equipment: [
      gun('rifle'),
      gun('pistol', { range: 3, tags: ['ballistic', 'burst'] }),
      gun('autocannon', { shots: 3, heat: 2, tags: ['ballistic', 'burst'] }),
      gun('cannon', { weight: 8, pen: 3, damage: '2d6+1', heat: 3, tags: ['ballistic', 'heavy'] }),
      gun('longrifle', { weight: 12, hands: 2, accuracy: 3, pen: 2 }),
      gun('laser', { tags: ['energy'], overdrive: { extraHeat: 2, pen: 3, range: 8 } }),
      gun('flamer', { tags: ['energy'], shots: 2, onHitHeat: 2, overdrive: { extraHeat: 1 } }),
      gun('mortar', { hands: 0, tags: ['ballistic', 'indirect'] }),
      blade('sword'),
      blade('axe', { accuracy: 1, pen: 1, parryCost: 2 }),
      blade('maul', { weight: 12, hands: 2, tags: ['heavy'], pen: 2, dice: 2, parryCost: 3 }),
      shield('shield', 0),
      shield('tower', 1),
    ],
    loads: [
      { id: 'rifle-ap', kind: 'armorPiercing', weapon: 'rifle', weight: 1, pen: 3 },
      {
        id: 'rifle-he',
        kind: 'highExplosive',
        weapon: 'rifle',
        weight: 4,
        limited: 1,
        accuracy: 1,
        damage: '2d6',
        shots: 2,
        range: 2,
        heat: 2,
        onHitHeat: 1,
      },
      { id: 'autocannon-ap', kind: 'armorPiercing', weapon: 'autocannon', weight: 1, limited: 2, pen: 3 },
      { id: 'longrifle-ap', kind: 'armorPiercing', weapon: 'longrifle', weight: 1, pen: 4 },
      { id: 'mortar-he', kind: 'highExplosive', weapon: 'mortar', weight: 9, damage: '2d6' },
    ],
    pilots: ['W', 'X', 'Y', 'Z'].map((id) => pilot(id)),
    kits: ['W', 'X', 'Y', 'Z'].map((id) => build(id)),
    maps: ['field', 'moor', 'heath', 'down'].map(openMap),
  }),
);
