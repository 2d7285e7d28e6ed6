import { RESERVE_EFFECTS } from '../../src/engine/campaign/pack/catalogue';
import { packSchema } from '../../src/engine/campaign/pack/pack';
import type { Sheet } from '../../src/engine/campaign/pack/sheet';
import { frozen } from './frozen';
import { build, openMap, PACK, pilot } from './pack';

const entry = (id: string, more = {}) => ({ id, name: id, text: `About ${id}.`, ...more });
const reward = (picks: number, more = {}) => ({ text: '{pilot} is back.', picks, ...more });
const price = { text: 'It hurts.', effects: [{ kind: 'harm', grade: 'slight' }] };

const slag = openMap('slag');
slag.terrain = slag.terrain.with(9, `s${'.'.repeat(31)}`).with(10, `${'.'.repeat(31)}s`);

/** The campaign's rule tests have this pack, with no operation. Each reserve is named for its effect. */
export const CAMPAIGN_PACK = frozen(
  packSchema.parse({
    format: 'ironsprue/rules',
    version: 1,
    system: 'campaign',
    id: 'test',
    name: 'Test',
    numbers: {
      check: { target: 10, high: 20 },
      pilot: {
        triggers: 4,
        triggerStep: 2,
        mostTrigger: 6,
        skillPoints: 2,
        mostSkill: 6,
        hp: 6,
        levelsPerHp: 2,
        mostLevel: 12,
        weapons: 2,
        gear: 3,
        armor: 1,
        stockPerLevel: 3,
      },
      harm: { slight: 2, serious: 4, catastrophic: '3d6', standsFrom: 6, diesUpTo: 1, catastrophicDiesUpTo: 4 },
      skills: {
        corePerHull: 1,
        hullPerRepair: 2,
        initiativePerAgility: 1,
        firstEvasionAt: 2,
        secondEvasionAt: 6,
        speedAt: 4,
        eDefPerSystems: 1,
        systemsPerSensors: 2,
        engineeringPerReactorCap: 2,
        engineeringPerStress: 3,
      },
      mission: { repairs: 3, wreckRepairs: 3, corePower: 1, battleRounds: 7 },
      downtime: { actions: 1, longActions: 2 },
      reserves: { ammo: 2, extraRepairs: 2, harnessWeapons: 1, harnessGear: 2 },
    },
    triggers: ['talk', 'sneak', 'climb', 'fight', 'mend', 'lie'].map((id) => entry(id)),
    backgrounds: ['clerk', 'miner'].map((id) => entry(id)),
    kit: [
      entry('vest', { kind: 'armor' }),
      ...['knife', 'club', 'sling', 'bow'].map((id) => entry(id, { kind: 'weapon' })),
      ...['rope', 'lamp', 'chalk', 'flask', 'whistle', 'spade'].map((id) => entry(id, { kind: 'gear' })),
    ],
    reserves: RESERVE_EFFECTS.map((effect) => entry(effect, { kind: 'resource', effect })),
    downtime: [
      entry('forage', {
        triggers: ['climb'],
        reserves: ['resource', 'reinforcements', 'coreBattery'],
        low: reward(1, { price }),
        middle: reward(1),
        high: reward(2),
      }),
      entry('tinker', {
        triggers: ['mend'],
        reserves: ['jumpJets'],
        low: reward(1, { price }),
        middle: reward(1),
        high: reward(2, { effects: [{ kind: 'repairs', by: 1 }] }),
      }),
    ],
    names: { pilots: ['Ash', 'Bel', 'Cor', 'Dun'], companies: ['The Company'] },
    operations: [],
    table: {
      ...PACK,
      pilots: ['W', 'X', 'Y', 'Z', 'U', 'V'].map((id) => pilot(id)),
      kits: [
        build('W', { loads: { rightHand: 'rifle-he' } }),
        build('X', { leftHand: 'pistol' }),
        build('Y', { chassis: 'light', rightHand: 'sword' }),
        build('Z', { chassis: 'heavy' }),
      ],
      maps: [
        openMap('field'),
        slag,
        {
          ...openMap('zoned'),
          zones: [
            [10, 8],
            [21, 11],
          ],
        },
      ],
    },
  }),
);

/** A miner with talk, sneak, climb and fight, two points of Systems, and nothing to carry. */
export const sheet = (name: string, kit: number, more: Partial<Sheet> = {}): Sheet => ({
  name,
  face: kit,
  background: 'miner',
  triggers: ['talk', 'sneak', 'climb', 'fight'].map((trigger) => ({ trigger, bonus: 2 })),
  skills: { hull: 0, agility: 0, systems: 2, engineering: 0 },
  loadout: { mech: CAMPAIGN_PACK.table.kits[kit]!, armor: null, weapons: [], gear: [] },
  ...more,
});

export const SHEETS = frozen([sheet('Ash', 0), sheet('Bel', 1), sheet('Cor', 2)]);
