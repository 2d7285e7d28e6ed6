import { anyOf } from '../../core/dice';
import { changeCircumstances } from '../checks/closed';
import { damageMech, harm } from '../company/harm';
import { beginRest } from '../company/rest';
import { repairsLeft } from '../company/stats';
import { markOf, standing } from '../model/lookup';
import type { PilotId } from '../model/terms';
import type { Cost, Effect, Who } from '../operation/effects';
import { gainReserve, offerRefit } from '../reserves/gain';
import { dropReserve, heldNow } from '../reserves/held';
import { emit, type Play } from '../scene';
import { fillIn } from './text';

/** Those that an effect may fall on. `roller` is whoever rolled alone. */
export interface Involved {
  pilots: readonly PilotId[];
  roller?: PilotId | undefined;
}

export const everyone = ({ state }: Play): Involved => ({ pilots: standing(state) });

function chosen(play: Play, who: Who, { pilots, roller }: Involved): readonly PilotId[] {
  if (who === 'all') return standing(play.state);
  if (who === 'involved') return pilots;
  if (roller !== undefined) return [roller];
  return pilots.length > 1 ? [anyOf(pilots, play.dice)] : pilots;
}

function befall(play: Play, effect: Extract<Effect, { who: Who }>, pilot: PilotId): void {
  if (effect.kind === 'harm') harm(play, pilot, effect.grade);
  else if (effect.kind === 'damage') damageMech(play, pilot, effect.part, effect.amount);
  else if (effect.kind === 'rattle') emit(play, { type: 'rattled', pilot });
  else {
    const by = Math.max(effect.by, -repairsLeft(play, pilot));
    if (by !== 0) emit(play, { type: 'repairsChanged', pilot, by });
  }
}

function applyEffect(play: Play, effect: Effect, involved: Involved): void {
  const { state } = play;
  switch (effect.kind) {
    case 'harm':
    case 'damage':
    case 'rattle':
    case 'repairs':
      for (const pilot of chosen(play, effect.who, involved)) befall(play, effect, pilot);
      return;
    case 'reserve':
      return gainReserve(play, effect.reserve, effect);
    case 'loseReserve': {
      const held = heldNow(state).find(({ reserve }) => effect.reserve === undefined || reserve === effect.reserve);
      return held && dropReserve(play, held, 'lost');
    }
    case 'mark':
      return emit(play, { type: 'marked', mark: effect.mark, value: markOf(state, effect.mark) + effect.by });
    case 'rest':
      // N14. With nobody standing the mission has already failed.
      return state.phase === 'play' && standing(state).length === 0 ? undefined : beginRest(play);
    case 'refit':
      offerRefit(play);
      return changeCircumstances(play);
    case 'circumstances':
      return emit(play, { type: 'circumstancesChanged' });
  }
}

export function applyEffects(play: Play, effects: readonly Effect[], involved: Involved): void {
  for (const effect of effects) applyEffect(play, effect, involved);
}

/** A consequence or a price, as it was stated. */
export function suffer(play: Play, { text, effects }: Cost, involved: Involved): void {
  emit(play, { type: 'told', by: 'consequence', text: [fillIn(play, text, involved.roller)] });
  applyEffects(play, effects, involved);
}
