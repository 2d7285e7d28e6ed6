import { NO_SQUARE } from '../../../../engine/core/square';
import { aimRefusal, offersOf } from '../../../../engine/tandem/actions/actions';
import { spareSquares } from '../../../../engine/tandem/actions/templates';
import type { Offer } from '../../../../engine/tandem/actions/types';
import type { Command } from '../../../../engine/tandem/model/commands';
import { freshUnit, heatLeft, type Unit } from '../../../../engine/tandem/model/unit';
import { itemOf } from '../../../../engine/tandem/pack/lookup';
import type { Speed } from '../../../../engine/tandem/pack/terms';
import { slowness } from '../../../../engine/tandem/turn/speeds';
import { stockSpec } from '../../../../engine/tandem/unit/specs';
import { bestOf } from '../../../../sim/choose';
import { choicesFor } from './choices';
import { threatTo } from './danger';
import { mightOf } from './might';
import { type Fighter, heatCost, type Outlook } from './outlook';
import { optionsOf, planFor } from './pilot';
import { surveyor } from './places';
import type { Choice, Idea } from './stance';
import { leapsOf } from './ways';
import { WEIGHTS } from './weights';

/** T29. The sturdiest chassis, where it is most use. A mech that still stands is given up only when it is nearly lost. */
export function spareIdea(outlook: Outlook, unit: Unit, me?: Fighter): Idea | undefined {
  const { scene, foes, horizon } = outlook;
  const { pack, state } = scene;
  const crew = state.crews[unit.id];
  const chassis = bestOf(pack.chassis, ({ metal, move }) => metal + move / 2);
  if (!crew || !chassis || (me && me.metal > 0.45 * unit.spec.metal && heatLeft(unit) > 0)) return undefined;
  const fresh = {
    ...freshUnit(unit.id, unit.side, stockSpec(pack, crew, chassis.id, state.level)),
    square: unit.square,
  };
  const might = mightOf(pack, fresh, false);
  const spare: Fighter = {
    unit: fresh,
    might,
    metal: fresh.spec.metal,
    stake: -fresh.spec.metal,
    perPoint: -1,
    beacon: null,
  };
  const squares = spareSquares(scene, unit);
  if (unit.square === NO_SQUARE) fresh.square = squares[0] ?? NO_SQUARE;
  const friends = [...outlook.friends.filter((friend) => friend !== me), spare];
  const survey = surveyor({ ...outlook, friends }, spare);
  const place = bestOf(squares.map(survey), ({ worth, promise }) => worth + WEIGHTS.later * promise);
  if (!place) return undefined;
  const action = { type: 'callSpare', chassis: chassis.id, square: place.square } as const;
  if (!me) return { action, worth: WEIGHTS.crew };
  const doom = Math.min(1, (0.5 * threatTo(scene, foes, unit.square) + Number(heatLeft(unit) === 0)) / me.metal);
  const lost = Math.min(3, horizon) * (me.might.output - might.output);
  const gained = Math.min(1, horizon) * 0.5 * (spare.metal - me.metal) - doom * me.stake;
  return { action, worth: 0.7 * gained + place.worth - survey(unit.square).worth - lost - Math.min(3, horizon) };
}

/** T29. What the Pilot's next turn would gain by a leap in place of a walk. */
function jumpIdea(outlook: Outlook, me: Fighter, id: string): Idea | undefined {
  const jump = itemOf(outlook.scene.pack, 'modules', id);
  const action = { type: 'jump', module: id } as const;
  const { unit } = me;
  // A mech in the air does not hold the beacon.
  if (jump.effect !== 'jump' || (unit.pilot.taken && (me.beacon === 'there' || outlook.roundsLeft === 0)))
    return undefined;
  if (aimRefusal(outlook.scene, unit, 'operator', action)) return undefined;
  const turn = { declared: (!unit.pilot.taken && unit.pilot.declared) || 'normal', acted: null, moved: null } as const;
  const leaps = leapsOf(outlook, me, surveyor(outlook, me), jump);
  const [walking, leaping] = [undefined, leaps].map(
    (ways) => planFor(outlook, me, optionsOf(outlook, me, turn, ways), turn).worth,
  );
  return { action, worth: ((leaping ?? 0) - (walking ?? 0)) * (unit.pilot.taken ? WEIGHTS.later : 0.9) };
}

/** An Operator's best Action of each kind, with the mech as `unit` has it. Their worth is net of Heat. */
export function operatorChoices(outlook: Outlook, me: Fighter, unit: Unit, offers: readonly Offer[]): Choice[] {
  const choices = choicesFor({ outlook, me, unit, seat: 'operator', charge: 0 }, offers);
  for (const offer of offers) {
    const { type, item } = offer;
    const idea =
      type === 'jump' ? jumpIdea(outlook, me, item ?? '') : type === 'callSpare' && spareIdea(outlook, me.unit, me);
    if (idea) choices.push({ ...idea, offer });
  }
  for (const choice of choices) choice.worth -= heatCost(outlook, me, choice.offer.heat);
  return choices.filter(({ worth }) => worth > 0);
}

export const fitsIn = (declared: Speed, { speed }: Offer): boolean => slowness(speed) <= slowness(declared);

export function operatorStep(outlook: Outlook, me: Fighter, declared: Speed): Command {
  const offers = offersOf(outlook.scene, me.unit, 'operator').filter((offer) => fitsIn(declared, offer));
  return bestOf(operatorChoices(outlook, me, me.unit, offers), ({ worth }) => worth)?.action ?? { type: 'endTurn' };
}
