import { SIDES } from '../../../../engine/core/sides';
import { battleOf, type State, unitOf } from '../../../../engine/tandem/model/state';
import type { Actor, Declaration, Mark } from '../../../../engine/tandem/model/terms';
import { type Speed, SPEEDS } from '../../../../engine/tandem/pack/terms';
import { declarersOf, rankUnits, takesTurns, turnOrder } from '../../../../engine/tandem/turn/order';
import { isSameActor } from '../draft/draftOf';

export interface Place extends Actor {
  /** A `planned` declaration has not been made yet, and one who is `out` has lost their turn with their mech. */
  standing: 'planned' | 'waiting' | 'now' | 'done' | 'out';
}

export interface Track {
  speeds: Record<Speed, Place[]>;
  undeclared: Place[];
  /** T29. Those who came into the round after its declarations, as the Pilot of a spare does. */
  sittingOut: Place[];
  /** T30. Those that land after this round's Normal turns, and those of a later round. */
  landing: Mark[];
  later: Mark[];
}

/** T5. The round's order of play, with `proposed` declarations as if they were made. */
export function trackOf(state: State, proposed: readonly Declaration[] = []): Track {
  const { turn, marks, round, stage } = battleOf(state);
  const order = turnOrder(state, proposed);
  const standingOf = (actor: Actor): Place['standing'] => {
    const unit = unitOf(state, actor.unit);
    if (isSameActor(turn, actor)) return 'now';
    if (round > 0 && unit[actor.seat].taken) return 'done';
    if (unit.status !== 'waiting' && !takesTurns(unit, actor.seat)) return 'out';
    return proposed.some((each) => isSameActor(each, actor)) ? 'planned' : 'waiting';
  };
  const place = ({ unit, seat }: Actor): Place => ({ unit, seat, standing: standingOf({ unit, seat }) });
  const [swift = [], normal = [], slow = []] = SPEEDS.map((speed) =>
    order.filter((each) => each.speed === speed).map(place),
  );
  // Before the first round nobody declares, and the order within a speed is still worth knowing.
  const everyone =
    round > 0
      ? SIDES.flatMap((side) => declarersOf(state, side))
      : rankUnits(state).flatMap((unit) => unitOf(state, unit).spec.seats.map((seat) => ({ unit, seat })));
  const rest = everyone.filter((actor) => !order.some((each) => isSameActor(each, actor))).map(place);
  const tooLate = ['turns', 'scoring', 'over'].includes(stage);
  return {
    speeds: { swift, normal, slow },
    undeclared: tooLate ? [] : rest,
    sittingOut: tooLate ? rest : [],
    landing: marks.filter((mark) => mark.round <= round),
    later: marks.filter((mark) => mark.round > round),
  };
}
