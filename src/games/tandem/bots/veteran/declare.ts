import { memo } from '../../../../engine/core/memo';
import { distance, type Square } from '../../../../engine/core/square';
import { offersOf } from '../../../../engine/tandem/actions/actions';
import type { Offer } from '../../../../engine/tandem/actions/types';
import type { CommandOf } from '../../../../engine/tandem/model/commands';
import { battleOf } from '../../../../engine/tandem/model/state';
import { itemOf } from '../../../../engine/tandem/pack/lookup';
import { type Seat, type Speed, SPEEDS } from '../../../../engine/tandem/pack/terms';
import { declarersOf } from '../../../../engine/tandem/turn/order';
import { slowness } from '../../../../engine/tandem/turn/speeds';
import { bestOf } from '../../../../sim/choose';
import { ambushWorth, seatThreat, sees } from './danger';
import { fitsIn, operatorChoices } from './operator';
import type { Fighter, Outlook } from './outlook';
import { movedTo, optionsOf, planFor } from './pilot';
import type { Choice } from './stance';
import { WEIGHTS } from './weights';

/** How likely an enemy who has yet to declare is to choose each speed. */
const USUAL: Record<Speed, number> = { swift: 0.2, normal: 0.45, slow: 0.35 };

/** T5. The chance that an enemy character goes before one of this mech's who declares `speed`. */
function goesFirst({ scene }: Outlook, me: Fighter, { unit }: Fighter, seat: Seat, speed: Speed): number {
  const { ranking } = battleOf(scene.state);
  const outranks = ranking.indexOf(unit.id) < ranking.indexOf(me.unit.id);
  const isBefore = (theirs: Speed): boolean => slowness(theirs) < slowness(speed) + Number(outranks);
  const { declared } = unit[seat];
  return declared
    ? Number(isBefore(declared))
    : SPEEDS.reduce((total, each) => total + (isBefore(each) ? USUAL[each] : 0), 0);
}

/** What comes of waiting until a speed. */
interface Wait {
  /** The share of a plan that is left: the mech may be destroyed first, or its target be gone. */
  kept: number;
  /** What a blade or a gun might find, of the enemies who will have come nearer. */
  prospects: Record<Seat, number>;
}

function waitFor(outlook: Outlook, me: Fighter, speed: Speed): Wait {
  const { scene, foes, friends } = outlook;
  const { unit, might } = me;
  const prospects = { pilot: 0, operator: 0 };
  let [damage, ahead] = [0, 0];
  for (const foe of foes) {
    const gap = distance(foe.unit.square, unit.square);
    const inSight = sees(scene, foe, foe.unit.square, unit.square);
    for (const seat of foe.unit.spec.seats) {
      const chance = goesFirst(outlook, me, foe, seat, speed);
      const threat = seatThreat(scene, foe, seat, gap, inSight);
      damage += chance * threat;
      if (threat > 0) ahead += chance;
      if (seat === 'operator' || foe.beacon === 'there') continue;
      const near = Math.max(1, gap - foe.might.move + 1);
      const blade =
        near <= might.move + might.reach && (speed === 'slow' || (speed === 'normal' && near === 1)) ? might.blade : 0;
      prospects.pilot = Math.max(prospects.pilot, 0.5 * chance * foe.perPoint * blade);
      if (speed !== 'swift')
        prospects.operator = Math.max(
          prospects.operator,
          0.4 * chance * foe.perPoint * (might.guns.operator[near] ?? 0),
        );
    }
  }
  const blows = (damage * (0.5 + 0.5 / friends.length)) / me.metal;
  const lost = Math.min(0.9, Math.max(0, 0.7 * (blows - 0.35)));
  return { kept: (1 - lost) * Math.max(0.5, 1 - WEIGHTS.delay * ahead), prospects };
}

/** An Operator's best Action at a speed, from a square. What reaches far is weighed once, from where the mech is now. */
function operatorWorths(outlook: Outlook, me: Fighter): (square: Square, speed: Speed) => number {
  const { scene } = outlook;
  const offers = offersOf(scene, me.unit, 'operator');
  const isFar = ({ type, item }: Offer): boolean =>
    type === 'jump' ||
    type === 'callSpare' ||
    (type === 'callOrder' && itemOf(scene.pack, 'orders', item ?? '').range > 12);
  const far = operatorChoices(outlook, me, me.unit, offers.filter(isFar));
  const near = offers.filter((offer) => !isFar(offer));
  const known = new Map<Square, Choice[]>();
  return (square, speed) => {
    const choices = memo(known, square, () => [
      ...far,
      ...operatorChoices(outlook, me, movedTo(me.unit, square), near),
    ]);
    return Math.max(0, ...choices.map(({ offer, worth }) => (fitsIn(speed, offer) ? worth : 0)));
  };
}

/** The pair of speeds whose plans are worth most. An Operator who is slower than the Pilot acts from the end of the move. */
function speedsFor(outlook: Outlook, me: Fighter): Record<Seat, Speed> {
  const fresh = { acted: null, moved: null };
  const options = optionsOf(outlook, me, fresh);
  const waits = SPEEDS.map((speed) => ({ speed, ...waitFor(outlook, me, speed) }));
  const worthOf = me.unit.spec.seats.includes('operator') ? operatorWorths(outlook, me) : () => 0;
  const hasStrike = outlook.foes.some((foe) => ambushWorth(outlook, foe) > 0);
  const idle = options.here.worth + options.here.marked;
  const pairs = waits.flatMap((pilot) => {
    const plan = planFor(outlook, me, options, { ...fresh, declared: pilot.speed });
    const gain = pilot.kept * (plan.worth - idle + Math.max(0, pilot.prospects.pilot - plan.action));
    return waits.map((operator) => {
      const from = slowness(operator.speed) > slowness(pilot.speed) ? plan.end : me.unit.square;
      // An Operator who waits can call a strike on whoever the Pilot pins.
      const ambush = plan.pins && hasStrike && operator.speed === 'slow' && pilot.speed !== 'slow' ? plan.action : 0;
      const action = Math.max(worthOf(from, operator.speed), operator.prospects.operator) + ambush;
      return { pilot: pilot.speed, operator: operator.speed, worth: gain + operator.kept * action };
    });
  });
  return bestOf(pairs, ({ worth }) => worth) ?? { pilot: 'normal', operator: 'normal' };
}

/** T4. The Operator of a lost mech declares Slow, for a spare. */
export function declaration(outlook: Outlook): CommandOf<'declare'> {
  const actors = declarersOf(outlook.scene.state, outlook.side);
  const movers = outlook.friends.filter(({ unit }) => unit.spec.seats.length > 0);
  const speeds = new Map(movers.map((me) => [me.unit.id, speedsFor(outlook, me)]));
  return {
    type: 'declare',
    declarations: actors.map((actor) => ({ ...actor, speed: speeds.get(actor.unit)?.[actor.seat] ?? 'slow' })),
  };
}
