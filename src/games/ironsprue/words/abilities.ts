import { capitalise } from '../../../engine/core/text';
import { ACTION_NAMES } from '../../../engine/ironsprue/model/names';
import type { Ability, Effect, Trigger } from '../../../engine/ironsprue/pack/ability';
import { counted, hexes } from '../../../saves/words';
import { conditionDice } from './conditionDice';

function triggerText(when: Trigger): string | null {
  switch (when.kind) {
    case 'always':
      return null;
    case 'stoodStill':
      return 'In an activation in which it has not moved';
    case 'movedFar':
      return `Once it is ${hexes(when.hexes)} or more from where its activation began`;
    case 'charging':
      return 'When it Charges';
    case 'inZone':
      return 'While it stands in a zone';
    case 'alone':
      return `With no ally within ${hexes(when.hexes)}`;
    case 'hot':
      return `At ${when.heat} Heat or more`;
    case 'maimed':
      return `Once it has lost ${counted(when.parts, 'part')}`;
    case 'behind':
      return when.points === 1 ? 'While its side is behind' : `While its side is ${when.points} points or more behind`;
    case 'foeLocked':
      return 'Against a Locked enemy';
    case 'foeMaimed':
      return 'Against an enemy that has lost a part';
    case 'foeWithin':
      return `Against an enemy within ${hexes(when.hexes)}`;
    case 'foeBeyond':
      return `Against an enemy more than ${hexes(when.hexes)} away`;
  }
}

const PENALTIES = {
  hardCover: 'hard cover',
  foliage: 'foliage',
  adjacent: 'an adjacent enemy',
  aimedShot: 'an Aimed Shot',
  heavy: 'moving with a Heavy weapon',
} as const;

function effectText(effect: Effect): string {
  switch (effect.kind) {
    case 'attackDice':
      return `its attacks gain ${conditionDice(effect.amount)}`;
    case 'defenceDice':
      return `attacks on it take ${conditionDice(-effect.amount)}`;
    case 'meleeDice':
      return `it rolls ${counted(effect.amount, 'more melee die', 'more melee dice')}`;
    case 'pen':
      return `its attacks gain ${effect.amount} Pen`;
    case 'armor':
      return `every part gains ${effect.amount} Armor`;
    case 'mpAfterAttack':
      return `an attack action gives it ${effect.amount} MP afterwards`;
    case 'shedHeat':
      return `it sheds ${effect.amount} Heat as its activation ends`;
    case 'repair':
      return `its weakest damaged part regains ${effect.amount} Durability as its activation ends`;
    case 'freeAction':
      return `one ${ACTION_NAMES[effect.action]} in each activation costs no action`;
    case 'ignorePenalty':
      return `it takes no penalty dice for ${PENALTIES[effect.penalty]}`;
    case 'sureFooted':
      return 'any terrain costs it only as much as Open ground';
    case 'unwatched':
      return 'Overwatch cannot fire at it';
  }
}

/** An Ability or a support effect as a sentence, made from its data so that the two cannot drift. */
export function abilityText({ when, effect, radius }: Ability & { radius?: number }): string {
  const sentence = [triggerText(when), effectText(effect)].filter(Boolean).join(', ');
  const shared = radius ? ` Allies within ${hexes(radius)} share this.` : '';
  return `${capitalise(sentence)}.${shared}`;
}
