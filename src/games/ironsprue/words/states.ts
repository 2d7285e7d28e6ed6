import type { Numbers } from '../../../engine/ironsprue/pack/numbers';
import { CRITICAL_NAMES, PART_NAMES } from '../../../engine/ironsprue/model/names';
import type { Mech } from '../../../engine/ironsprue/model/state';
import type { Location } from '../../../engine/ironsprue/pack/build';
import type { Scene } from '../../../engine/ironsprue/scene';
import { activationOf } from '../../../engine/ironsprue/model/lookup';
import { counted } from '../../../saves/words';
import { conditionDice } from './conditionDice';

export type StateKind =
  'locked' | 'braced' | 'prepared' | 'overwatch' | 'prone' | 'enraged' | 'slowed' | 'exposed' | 'critical';

export interface StateNote {
  kind: StateKind;
  label: string;
  rule: string;
  meaning: string;
}

function criticalMeaning({ pack: { numbers } }: Scene, part: Location): string {
  if (part === 'core') return `+${numbers.damage.coolantLeakHeat} Heat as each of its activations ends.`;
  if (part === 'head') return 'No Lock On, and no Accuracy from the Head.';
  if (part === 'legs') return `${numbers.damage.limpSpeed} less Speed.`;
  if (part === 'back') return "The Back's weapon and support effect have stopped.";
  return `${conditionDice(-numbers.conditions.jam)} with what the ${PART_NAMES[part]} holds.`;
}

function enragedText({ enragedMp, enragedDice, enragedCooling }: Numbers['activation']): string {
  const gains = [
    `${enragedMp} more MP`,
    enragedDice > 0 && `${conditionDice(enragedDice)} to attack`,
    enragedCooling > 0 && `${enragedCooling} less Heat`,
  ];
  return `${gains.filter(Boolean).join(', ')}, and its first failed attack die is rolled again.`;
}

/** Every state and critical effect that a mech is under, with what it means. */
export function statesOf(scene: Scene, mech: Mech): StateNote[] {
  const { activation, conditions, stress } = scene.pack.numbers;
  const spent = mech.reaction ? '' : ' Its Reaction is spent until the round is scored.';
  const enraged = mech.enraged || activationOf(scene.state, mech)?.enraged;
  const notes: [unknown, StateKind, string, string, string][] = [
    [
      mech.locked,
      'locked',
      'Locked',
      'E3',
      `Shots at it gain ${conditionDice(conditions.locked)} until the round is scored.`,
    ],
    [mech.braced, 'braced', 'Braced', 'E3', `+${activation.braceArmor} Armor on every part until it next activates.`],
    [mech.prepared, 'prepared', 'Prepared', 'E2', `It may Evade, Guard or give Backup Fire.${spent}`],
    [mech.overwatch, 'overwatch', 'Overwatch', 'E7', `It may fire at an enemy that moves through its cone.${spent}`],
    [
      mech.prone,
      'prone',
      'Prone',
      'F9',
      `Attacks on it gain ${conditionDice(conditions.prone)}, and it must stand before it moves.`,
    ],
    [enraged, 'enraged', 'Enraged', 'E11', enragedText(activation)],
    [
      mech.slowed,
      'slowed',
      'Action lost',
      'G2',
      `Its next activation has only ${counted(stress.slowedActions, 'Quick action')}.`,
    ],
    [
      mech.exposed,
      'exposed',
      'No Armor',
      'G2',
      `Armor 0 until its next activation${mech.exposed > 1 ? ' but one' : ''} begins.`,
    ],
  ];
  return [
    ...notes.filter(([applies]) => applies).map(([, kind, label, rule, meaning]) => ({ kind, label, rule, meaning })),
    ...mech.criticals.map((part): StateNote => ({
      kind: 'critical',
      label: CRITICAL_NAMES[part],
      rule: 'F8',
      meaning: criticalMeaning(scene, part),
    })),
  ];
}
