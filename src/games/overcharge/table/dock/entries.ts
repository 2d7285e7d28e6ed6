import type { Refusal } from '../../../../engine/core/refusal';
import { offersOf } from '../../../../engine/overcharge/actions/actions';
import type { Offer } from '../../../../engine/overcharge/actions/types';
import { activeUnit } from '../../../../engine/overcharge/turn/current';
import { choiceHelp, choiceName } from '../../words/choices';
import { ACTION_KEYS } from '../controls';
import { flightRefusal, offerPlan } from '../intents';
import type { TableView } from '../tableView';

/** One of the dock's buttons. */
export interface Entry {
  offer: Offer;
  name: string;
  shortcut?: string;
  help: string;
  refusal: Refusal | null;
  /** Its own, and that of any Overcharge that it needs. */
  heat: number;
}

/** What the character has the means for, as it would stand after any planned move. Walking needs no button. */
export function entriesOf(view: Pick<TableView, 'scene' | 'plan'>): Entry[] {
  const { scene } = view;
  const offers = offersOf(scene).filter(({ type }) => type !== 'walk');
  const numbered = offers.filter(({ item }) => item !== null).slice(0, 9);
  return offers.map((offer) => {
    const planned = offer.type === 'fly' ? undefined : offerPlan(view, offer);
    const refusal = planned ? planned.refusal : activeUnit(scene).altitude > 0 ? null : flightRefusal(view);
    const overcharged = !refusal && planned?.steps.overcharged;
    const notes = [
      planned?.plan.approach && 'It needs a move first, which is planned for you.',
      overcharged && 'It needs Overcharge.',
    ];
    return {
      offer,
      name: choiceName(scene.pack, offer),
      shortcut: numbered.includes(offer) ? `${numbered.indexOf(offer) + 1}` : ACTION_KEYS[offer.type],
      help: [choiceHelp(scene, offer), ...(refusal ? [] : notes)].filter(Boolean).join(' '),
      refusal,
      heat: offer.heat + (overcharged ? scene.pack.numbers.actions.overchargeHeat : 0),
    };
  });
}
