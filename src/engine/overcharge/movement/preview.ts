import { NO_DICE } from '../../core/dice';
import type { Hex } from '../../core/hex';
import { present } from '../../core/inconsistency';
import { type AttackPlan, planAttack } from '../attack/plan';
import { footprintOf } from '../board/footprint';
import { battleOf, unitOf } from '../model/state';
import type { UnitId } from '../model/terms';
import { emit, playOn, type Scene } from '../scene';
import { activeUnit } from '../turn/current';
import { fallDamage } from './falling';
import { hazardAmong, type HazardMet, hexesEntered } from './hazards';
import { beginMove, stretchAhead, takeStretch } from './move';
import { type Movement, type MovePrice, priceOf } from './price';
import { attackOnMover, type Cause, nextReaction, reactionArms } from './reactions';

export interface ReactionPreview {
  /** The mech that may Fight, and where the mover then is. */
  unit: UnitId;
  at: Hex;
  cause: Cause;
  /** The attacks that it could make, and the scene to ask their odds of. */
  attacks: AttackPlan[];
  scene: Scene;
}

export interface MovePreview extends MovePrice {
  /** Each mech once, at the first chance that it would have. */
  reactions: ReactionPreview[];
  hazard: HazardMet | null;
  /** The longest fall on the way, and its damage before any Brace. */
  fall: { hexes: number; damage: number } | null;
  /** The scene at its end if nothing on the way does any harm, for planning what comes next. */
  after: Scene;
}

/** Takes the real steps of a legal walk or flight on a copy of the state. */
export function previewMove(scene: Scene, movement: Movement): MovePreview {
  const price = priceOf(scene, activeUnit(scene), movement);
  const play = playOn(scene, NO_DICE);
  const { pack, state } = play;
  const unit = activeUnit(play);
  const preview: MovePreview = { ...price, reactions: [], hazard: null, fall: null, after: { pack, state } };
  emit(play, { type: 'acted', unit: unit.id, action: movement.type, item: null, ap: price.ap });
  beginMove(play, unit, movement);
  for (const move = present(battleOf(state).move, 'move'); ;) {
    for (let reaction = nextReaction(play); reaction; reaction = nextReaction(play)) {
      const { unit: id, cause } = reaction;
      if (!preview.reactions.some((each) => each.unit === id)) {
        const [then, mech] = [playOn(play, NO_DICE), unitOf(state, id)];
        const attacks = reactionArms(play, mech, unit, cause).map((arm) =>
          planAttack(then, mech, arm, attackOnMover(mech, arm, unit, true)),
        );
        preview.reactions.push({ unit: id, at: unit.hex, cause, attacks, scene: { pack, state: then.state } });
      }
      emit(play, { type: 'reactionPassed', unit: id });
    }
    const stretch = stretchAhead(play, unit, move);
    if (!stretch) break;
    const entered = hexesEntered(unit, unit.hex, stretch);
    const hexes = takeStretch(play, unit, move, stretch);
    if (hexes > (preview.fall?.hexes ?? 0)) preview.fall = { hexes, damage: fallDamage(pack, hexes) };
    if (unit.altitude === 0)
      preview.hazard ??= hazardAmong(play, unit, move.altitude === null ? entered : footprintOf(unit));
  }
  emit(play, { type: 'moveEnded', unit: unit.id, halted: false });
  return preview;
}
