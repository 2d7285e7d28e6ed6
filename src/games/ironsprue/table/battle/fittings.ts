import { BATTLE_ACTION_RULES } from '../../../../engine/ironsprue/battle/actions';
import { quarryOf } from '../../../../engine/ironsprue/battle/goals';
import { type BattleMech, TUNED_STATS } from '../../../../engine/ironsprue/battle/setup';
import { usesGiven, usesLeft } from '../../../../engine/ironsprue/battle/uses';
import { isReinforcement } from '../../../../engine/ironsprue/model/lookup';
import { ACTION_NAMES, BATTLE_ACTION_NAMES, PART_NAMES } from '../../../../engine/ironsprue/model/names';
import type { Mech, State } from '../../../../engine/ironsprue/model/state';
import { LOCATIONS, type Mount, MOUNTS } from '../../../../engine/ironsprue/pack/build';
import type { Scene } from '../../../../engine/ironsprue/scene';
import { counted, listed, signed } from '../../../../saves/words';
import { conditionDice } from '../../words/conditionDice';
import { TUNED_NAMES } from '../../words/tuning';

/** Something that a mech has only in this battle. It is `lit` while it helps. */
interface Fitting {
  name: string;
  text: string;
  rule: string;
  lit: boolean;
}

/** What the set-up says of a mech. It says nothing of a reinforcement. */
export const battleMechOf = ({ battle }: State, { side, rosterPlace }: Mech): BattleMech | undefined =>
  battle?.setup.sides[side].mechs[rosterPlace];

/** L1, L3, L4. Its part in the battle, and how it came to it. */
function history(state: State, mech: Mech): Fitting[] {
  const { tuning = {}, wear } = battleMechOf(state, mech) ?? {};
  const tuned = TUNED_STATS.flatMap((stat) => {
    const by = tuning[stat] ?? 0;
    return by === 0 ? [] : `${signed(stat === 'stress' ? -by : by)} ${TUNED_NAMES[stat]}`;
  });
  const worn = LOCATIONS.flatMap((part) =>
    wear?.damage[part] ? `${wear.damage[part]} to the ${PART_NAMES[part]}` : [],
  );
  return [
    mech.id === quarryOf(state)?.id && {
      name: 'The target',
      text: 'If it falls, its side loses.',
      rule: 'L3',
      lit: false,
    },
    isReinforcement(state, mech) && { name: 'Reinforcement', text: 'It acts last.', rule: 'L4', lit: false },
    tuned.length > 0 && { name: 'Pilot’s skills', text: `${listed(tuned)}, counted in.`, rule: 'L1', lit: true },
    worn.length > 0 && { name: 'Damage carried in', text: `${listed(worn)}.`, rule: 'L1', lit: false },
  ].filter((fitting) => fitting !== false);
}

/** L5, L6. The uses that are the mech's own. */
function uses(state: State, mech: Mech): Fitting[] {
  return (['corePower', 'redundantRepair', 'shield'] as const)
    .filter((action) => usesGiven(state, mech, action) > 0)
    .map((action) => {
      const left = usesLeft(state, mech, action);
      const text = left > 0 ? `${counted(left, 'use')} left.` : 'Spent.';
      return { name: BATTLE_ACTION_NAMES[action], text, rule: BATTLE_ACTION_RULES[action].rule, lit: left > 0 };
    });
}

/** L8. The reserves that work by themselves. */
function passives({ pack, state }: Scene, mech: Mech): Fitting[] {
  const { gear, perks = {} } = mech.spec;
  const { smartAmmo = [], accuracyBonus = [] } = perks;
  const ammo = battleMechOf(state, mech)?.ammo ?? {};
  const nameOf = (mount: Mount): string => `the ${gear[mount]?.item.name ?? 'weapon'}`;
  const loads = MOUNTS.flatMap((mount) =>
    ammo[mount] ? `${counted(ammo[mount], 'more load')} for ${nameOf(mount)}` : [],
  );
  const smart = [...new Set(smartAmmo.filter((mount) => gear[mount]).map(nameOf))];
  const texts = {
    Ammo: loads.length > 0 && `${listed(loads)}.`,
    'Smart Ammo': smart.length > 0 && `For ${listed(smart)}: it ignores cover, and needs no sight within Sensors.`,
    'Accuracy Bonus':
      accuracyBonus.length > 0 &&
      `${conditionDice(pack.numbers.battle.accuracyBonus)} on ${listed(accuracyBonus.map((kind) => ACTION_NAMES[kind]))}.`,
    'Boosted Servos': perks.boostedServos && 'It never Limps, and loses no action to Stress.',
    'Jump Jets': perks.jumpJets && 'Every hex costs 1 MP, over walls, mechs and slag.',
    'Environmental Shielding': perks.slagShielded && 'Slag does it no harm.',
  };
  return Object.entries(texts).flatMap(([name, text]) => (text ? { name, text, rule: 'L8', lit: true } : []));
}

export const fittingsOf = (scene: Scene, mech: Mech): Fitting[] => [
  ...history(scene.state, mech),
  ...uses(scene.state, mech),
  ...passives(scene, mech),
];
