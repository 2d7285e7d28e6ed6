import { aimRefusal } from '../../../../engine/tandem/actions/actions';
import type { Offer } from '../../../../engine/tandem/actions/types';
import type { ActionType } from '../../../../engine/tandem/model/commands';
import { ATTACKS } from './attacks';
import { ORDERS } from './orders';
import type { Choice, Stance, Thinkers } from './stance';
import { stealthWorth, TACTICS } from './tactics';
import { WORKS } from './works';

/** A leap and a spare change where the mech is, so `operator.ts` weighs them by the Pilot's plans. */
const THINKERS: Thinkers<ActionType> = {
  ...ATTACKS,
  ...TACTICS,
  ...ORDERS,
  ...WORKS,
  jump: () => [],
  callSpare: () => [],
};

/** For each offer, the best legal way to take it up, if any is worth something. */
export function choicesFor(stance: Stance, offers: readonly Offer[]): Choice[] {
  const { outlook, unit, seat } = stance;
  const stealth = stealthWorth(stance);
  const choices: Choice[] = [];
  for (const offer of offers) {
    const { type, item } = offer;
    const lost = type === 'attack' || type === 'callOrder' ? stealth : 0;
    const ideas = THINKERS[type](stance, item ?? '');
    if (ideas.length > 1) ideas.sort((a, b) => b.worth - a.worth);
    const best = ideas.find(({ action, worth }) => worth > lost && !aimRefusal(outlook.scene, unit, seat, action));
    if (best) choices.push({ action: best.action, worth: best.worth - lost, offer });
  }
  return choices;
}
