import { reactorCap } from '../../../../engine/ironsprue/mech/stats';
import { mechOf } from '../../../../engine/ironsprue/model/lookup';
import { gunOf, profileOf } from '../../../../engine/ironsprue/shot/weapons';
import { counted } from '../../../../saves/words';
import type { AttackRow } from './attackSheet';
import { isRanged, planOf } from './trials/drills';
import { KILL_RUNS, type Kills } from './trials/kills';
import { SHOOTER, TARGET } from './trials/lane';
import { leftOutText } from './wording';

/** Where each figure of a row comes from, line by line. `risk` is Critical, or Taken in melee. */
export type Explanations = Record<'hits' | 'damage' | 'risk' | 'heat' | 'kill', string[]>;

const term = (value: number): string => `${value < 0 ? '−' : '+'} ${Math.abs(value)}`;

function hitLines({ rolls, conditions, drill }: AttackRow): string[] {
  const stat = isRanged(drill) ? 'Accuracy' : 'to attack';
  return [
    ...rolls.map(({ name, modifier, evasion }) => `${name}: d20 ${term(modifier)} ${stat} against Evasion ${evasion}.`),
    conditions.length > 0
      ? `With bonus or penalty dice for: ${conditions.map(({ name }) => name).join(', ')}.`
      : 'No bonus or penalty dice.',
  ];
}

/** For a row that is not refused. */
export function explanationsOf(row: AttackRow, kills: Kills | undefined): Explanations {
  const { scene, drill, heat } = row;
  const cap = `The attacker's Reactor Cap is ${reactorCap(mechOf(scene.state, SHOOTER))}.`;
  const hits = hitLines(row);
  const kill = [
    `Mean activations to destroy a Core of ${mechOf(scene.state, TARGET).durability.core}, cooling included, ` +
      `over up to ${KILL_RUNS} runs of the policy below. Only runs that end in a kill count.`,
    kills ? leftOutText(kills) : '',
  ].filter(Boolean);
  if (!isRanged(drill)) {
    return {
      hits,
      damage: ['Mean Hull that the target loses in one exchange, after parries and Armor.'],
      risk: ['Mean Hull that the attacker loses in the same exchange, as the target strikes back.'],
      heat: [drill.type === 'charge' ? `${heat} for the Charge.` : 'Melee makes no Heat.', cap],
      kill,
    };
  }
  const { volleys, extraHeat } = planOf(scene, drill);
  const { criticalMargin, glancePercent } = scene.pack.numbers.shot;
  const heats = [...volleys.map((one) => `${one.name} ${one.heat}`), ...(extraHeat ? [`Barrage ${extraHeat}`] : [])];
  return {
    hits,
    damage: [
      'Mean Hull that the target loses to one attack, misses included.',
      ...volleys.map(({ name, shots, weapon, ammo, pen }) => {
        const { damage } = profileOf(gunOf(mechOf(scene.state, SHOOTER), weapon), ammo);
        return `${name}: ${counted(shots, 'shot')} of ${damage}, Pen ${pen}.`;
      }),
      `A hit does full damage if d6 + Pen reaches the part's Armor, or on a 6. Otherwise it glances, for ${glancePercent}%.`,
    ],
    risk: [
      `The chance of at least one Critical: a hit whose d6 + Pen beats the part's Armor by ${criticalMargin} or more.`,
      ...volleys.map(({ name, pen, armor }) => {
        const [least, most] = [Math.min(...Object.values(armor)), Math.max(...Object.values(armor))];
        return `${name}: d6 ${term(pen)} against Armor ${least === most ? least : `${least} to ${most}`}.`;
      }),
    ],
    heat: [`${heats.join(' + ')}${heats.length > 1 ? ` = ${heat}` : ''}.`, cap],
    kill,
  };
}
