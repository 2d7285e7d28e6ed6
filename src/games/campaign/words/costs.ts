import type { Effect, Who } from '../../../engine/campaign/operation/effects';
import type { Scene } from '../../../engine/campaign/scene';
import { capitalise } from '../../../engine/core/text';
import { PART_NAMES } from '../../../engine/ironsprue/model/names';
import { counted } from '../../../saves/words';
import { nameIn } from './sentences/sentence';

const ANYONE: Record<Who, string> = { one: 'one pilot', involved: 'each pilot involved', all: 'every pilot' };

function effectText({ pack }: Scene, effect: Effect, names: Record<Who, string>): string {
  switch (effect.kind) {
    case 'harm':
      return `${capitalise(effect.grade)} harm to ${names[effect.who]}: ${pack.numbers.harm[effect.grade]} HP before armor`;
    case 'damage':
      return `${effect.amount} damage to the mech’s ${PART_NAMES[effect.part]}, for ${names[effect.who]}`;
    case 'rattle':
      return `Rattles ${names[effect.who]}: 1 Difficulty on their next check`;
    case 'repairs':
      return `${counted(Math.abs(effect.by), 'repair')} ${effect.by > 0 ? 'more' : 'fewer'} for ${names[effect.who]}`;
    case 'reserve':
      return `Gain ${nameIn(pack.reserves, effect.reserve)}${effect.next ? ' for the next mission' : ''}`;
    case 'loseReserve':
      return `Lose ${effect.reserve === undefined ? 'the oldest reserve' : nameIn(pack.reserves, effect.reserve)}`;
    case 'mark':
      return 'The story will remember it';
    case 'rest':
      return 'A rest';
    case 'refit':
      return 'A chance to change loadouts';
    case 'circumstances':
      return 'What has failed may be tried again';
  }
}

/** What effects do, in numbers. `names` say on whom they would fall, where that is known. */
export const effectsText = (
  scene: Scene,
  effects: readonly Effect[],
  names: Partial<Record<Who, string>> = {},
): string[] => [...new Set(effects.map((effect) => effectText(scene, effect, { ...ANYONE, ...names })))];
