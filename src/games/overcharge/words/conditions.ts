import { isEmpty, isPresent, type Unit } from '../../../engine/overcharge/model/unit';
import { isOverCap } from '../../../engine/overcharge/attack/meltdown';
import type { LastingEffect } from '../../../engine/overcharge/pack/terms';
import type { Scene } from '../../../engine/overcharge/scene';
import { hasDisengaged, isEngaged } from '../../../engine/overcharge/unit/engagement';
import { counted, type Label } from '../../../saves/words';
import { EFFECT_NAMES } from './labels';

const EFFECTS: Record<LastingEffect, (amount: number) => string> = {
  slowed: (amount) => `It has ${amount} less Speed.`,
  exposed: () => 'Its Hull counts for nothing.',
  jammed: () => 'It cannot use ranged weapons.',
  burning: (amount) => `It takes ${amount} Heat as each of its turns begins.`,
  shielded: (amount) => `All damage to it is ${amount} less.`,
};

/** O29. What a lasting tech effect does to its bearer. */
export const effectText = (kind: LastingEffect, amount: number): string => EFFECTS[kind](amount);

export interface Condition extends Label {
  kind:
    | 'overheated'
    | 'downed'
    | 'captive'
    | 'shutDown'
    | 'stunned'
    | 'stunProof'
    | 'prone'
    | 'falling'
    | 'flying'
    | 'engaged'
    | 'disengaged'
    | 'braced'
    | 'empty'
    | 'stolen'
    | LastingEffect;
  /** What it means. */
  text: string;
}

/** All that is the matter with a unit on the board, or in its favour, the gravest first. */
export function conditionsOf(scene: Scene, unit: Unit): Condition[] {
  if (!isPresent(unit)) return [];
  const when = (holds: unknown, kind: Condition['kind'], label: string, rule: string, text: string): Condition[] =>
    holds ? [{ kind, label, rule, text }] : [];
  const { costs, ground } = scene.pack.numbers;
  const { downed, altitude, fallen, braced } = unit;
  const until = downed?.until ?? null;
  const dies = `They die if damaged again${until === null ? '' : `, or as round ${until} ends`}, unless an ally gets them up.`;
  const effects = unit.effects.map(({ kind, amount, turns }): Condition => ({
    kind,
    label: EFFECT_NAMES[kind],
    rule: 'O29',
    text: `${effectText(kind, amount)} It lasts ${counted(turns, 'more turn')}.`,
  }));
  const canFight = !downed && !isEmpty(unit);
  return [
    ...when(isOverCap(scene, unit), 'overheated', 'Over its Heat Cap', 'O17', 'It melts down if it ends its turn so.'),
    ...when(downed, 'downed', 'Downed', 'O22', dies),
    ...when(unit.captive, 'captive', 'Captive', 'O34', 'They must be got up, and leave by an exit.'),
    ...when(
      unit.shutDown,
      'shutDown',
      'Shut Down',
      'O21',
      `It cannot dodge, and takes no Heat. Its pilot may only Boot Up, for ${costs.bootUp} AP, or Dismount.`,
    ),
    ...when(
      unit.stunned,
      'stunned',
      'Stunned',
      'O20',
      'It loses its next turn, cannot dodge, and loses every contest.',
    ),
    ...when(
      unit.prone,
      'prone',
      'Prone',
      'O19',
      `A step costs ${ground.proneCost} times the Speed. Standing costs ${costs.stand} AP.`,
    ),
    ...when(
      fallen > 0,
      'falling',
      `Falling, at ${altitude}`,
      'O10',
      'It falls on as its next turn ends, unless it flies again.',
    ),
    ...when(
      altitude > 0 && fallen === 0,
      'flying',
      `Flying at ${altitude}`,
      'O9',
      'It falls unless it moves a hex or lands in each of its turns.',
    ),
    ...when(
      canFight && isEngaged(scene, unit),
      'engaged',
      'Engaged',
      'O18',
      'It cannot Fight with a ranged weapon over size 1. A mech that breaks away may be Fought.',
    ),
    ...when(hasDisengaged(scene, unit), 'disengaged', 'Disengaged', 'O25', 'Nothing engages it until its turn ends.'),
    ...when(braced > 0, 'braced', 'Braced', 'O24', `All damage to it is ${braced} less until its next turn.`),
    ...effects,
    ...when(
      unit.stunProof && !unit.stunned,
      'stunProof',
      'Recovering',
      'O20',
      'It cannot be Stunned again until it has had a free turn.',
    ),
    ...when(isEmpty(unit), 'empty', 'Empty', 'O30', 'It takes no turn, and anyone may Mount it.'),
    ...when(!isEmpty(unit) && unit.side !== unit.owner, 'stolen', 'Stolen', 'O30', 'The other side has taken it.'),
  ];
}
