import type { BattleMech, BattleSide } from '../../../../engine/ironsprue/battle/setup';
import { lookUp } from '../../../../engine/ironsprue/build/assemble';
import { BATTLE_ACTION_NAMES } from '../../../../engine/ironsprue/model/names';
import { type Mount, MOUNTS } from '../../../../engine/ironsprue/pack/build';
import type { Build } from '../../../../engine/ironsprue/pack/buildSchema';
import type { Pack } from '../../../../engine/ironsprue/pack/pack';
import { battleActionHelp } from '../../words/actions';
import { conditionDice } from '../../words/conditionDice';

/** Those that the whole side has, and those that one of its mechs carries. */
export const SIDE_RESERVES = ['corePower', 'reinforce', 'bombard', 'orbitalDrop', 'slagShielded'] as const;
export const MECH_RESERVES = [
  'battery',
  'shield',
  'redundantRepair',
  'ammo',
  'smartAmmo',
  'accuracyBonus',
  'boostedServos',
  'jumpJets',
] as const;
export type Reserve = (typeof SIDE_RESERVES)[number] | (typeof MECH_RESERVES)[number];

const MORE_LOADS = 2;

export function reserveLabels({ numbers }: Pack): Record<Reserve, [name: string, tip: string]> {
  const [help, names] = [battleActionHelp(numbers), BATTLE_ACTION_NAMES];
  return {
    corePower: [names.corePower, `Once for each mech. ${help.corePower}`],
    reinforce: [
      names.reinforce,
      `A Quick action. ${help.reinforce} It is the first of the roster that is not fielded, or else a kit.`,
    ],
    bombard: [names.bombard, `Once, as a Full action. ${help.bombard}`],
    orbitalDrop: [
      'Orbital Drop',
      `Deploy last, anywhere ${numbers.battle.dropDistance} or more hexes from every enemy.`,
    ],
    slagShielded: ['Environmental Shielding', 'Slag does the side no harm.'],
    battery: ['Core Battery', 'One more use of core power.'],
    shield: [names.shield, `Once, as a Quick action. ${help.shield}`],
    redundantRepair: [names.redundantRepair, `Once. ${help.redundantRepair}`],
    ammo: ['Ammo', `${MORE_LOADS} more uses of each Limited load.`],
    smartAmmo: ['Smart Ammo', 'Its guns ignore cover, and need no sight within Sensors.'],
    accuracyBonus: [
      'Accuracy Bonus',
      `${conditionDice(numbers.battle.accuracyBonus)} when it Fires, or in Melee if it has no gun.`,
    ],
    boostedServos: ['Boosted Servos', 'It never Limps, and loses no action to Stress.'],
    jumpJets: ['Jump Jets', 'Every hex costs it 1 MP, over walls, mechs and slag.'],
  };
}

function mountsOf(pack: Pack, build: Build): Record<'guns' | 'loaded', Mount[]> {
  const { gear } = lookUp(pack, build);
  return {
    guns: MOUNTS.filter((mount) => gear[mount]?.item.kind === 'ranged'),
    loaded: MOUNTS.filter((mount) => gear[mount]?.load?.limited !== undefined),
  };
}

/** Why a reserve would do nothing for the mech that carries it. */
export function whyUseless(pack: Pack, build: Build, reserve: Reserve): string | undefined {
  const { guns, loaded } = mountsOf(pack, build);
  if (reserve === 'ammo' && loaded.length === 0) return `${build.name} has no Limited load.`;
  return reserve === 'smartAmmo' && guns.length === 0 ? `${build.name} has no gun.` : undefined;
}

function fitted(pack: Pack, build: Build, reserves: readonly Reserve[]): BattleMech {
  const has = (reserve: Reserve): boolean => reserves.includes(reserve) && !whyUseless(pack, build, reserve);
  const { guns, loaded } = mountsOf(pack, build);
  const uses = {
    corePower: Number(has('corePower')) + Number(has('battery')),
    shield: Number(has('shield')),
    redundantRepair: Number(has('redundantRepair')),
  };
  return {
    build,
    ...(Object.values(uses).some(Boolean) && { uses }),
    ...(has('ammo') && { ammo: Object.fromEntries(loaded.map((mount) => [mount, MORE_LOADS])) }),
    ...(has('smartAmmo') && { smartAmmo: guns }),
    ...(has('accuracyBonus') && { accuracyBonus: [guns.length > 0 ? 'fire' : 'melee'] }),
    ...(has('boostedServos') && { boostedServos: true }),
    ...(has('jumpJets') && { jumpJets: true }),
  };
}

/** One side of a scenario, with every choice made. */
export interface Force {
  builds: Build[];
  reserves: readonly Reserve[];
  /** The place in `builds` of the mech that carries `MECH_RESERVES`. */
  carrier: number;
  /** What Reinforcements would bring. */
  spare: Build | undefined;
}

export function sideOf(pack: Pack, name: string, { builds, reserves, carrier, spare }: Force): BattleSide {
  const shared = SIDE_RESERVES.filter((reserve) => reserves.includes(reserve));
  return {
    name,
    mechs: builds.map((build, place) => fitted(pack, build, place === carrier ? reserves : shared)),
    ...(shared.includes('reinforce') && spare && { reinforcement: { build: spare } }),
    ...(shared.includes('bombard') && { bombardments: 1 }),
    ...(shared.includes('orbitalDrop') && { orbitalDrop: true }),
    ...(shared.includes('slagShielded') && { slagShielded: true }),
  };
}
