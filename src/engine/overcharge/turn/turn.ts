import { settle } from '../attack/aftermath';
import { isOverCap, meltDown, meltdownOf } from '../attack/meltdown';
import { bodyOf, unitOf } from '../model/state';
import { isPresent, type Unit } from '../model/unit';
import { drop } from '../movement/falling';
import { meetHazard } from '../movement/hazards';
import { emit, type Play, type Scene } from '../scene';
import { changeHeat } from '../unit/heat';
import { effectAmount } from '../unit/stats';
import { activeUnit, turnIn } from './current';

/** O5. */
export function beginTurn(play: Play, character: Unit): void {
  const { id: unit, owed } = character;
  const body = bodyOf(play.state, character);
  emit(play, { type: 'turnBegan', unit, ap: Math.max(0, play.pack.numbers.turn.ap - owed), owed });
  changeHeat(play, body, effectAmount(body, 'burning'), 'tech');
}

/** O9, O10. Whether the mech would fall if the turn ended now: it has gone no hex, or it was already falling. */
export function fallsAtTurnEnd(scene: Scene): boolean {
  const unit = activeUnit(scene);
  return (
    isPresent(unit) &&
    unit.altitude > 0 &&
    (unit.fallen > 0 || !turnIn(scene).moved) &&
    !turnIn(scene).used.includes('shutDown')
  );
}

/** A flier falls, a hazard strikes, a reactor melts down, and then what lasted to the end of the turn ends. */
export function endTurn(play: Play): void {
  const turn = turnIn(play);
  const unit = activeUnit(play);
  const mechs = turn.mechs.map((id) => unitOf(play.state, id));
  if (fallsAtTurnEnd(play)) drop(play, unit, null);
  if (!turn.over && !unit.downed) meetHazard(play, unit);
  settle(play, null);
  for (const mech of mechs) if (isOverCap(play, mech)) meltDown(play, meltdownOf(play, mech));
  emit(play, { type: 'turnEnded', unit: turn.unit });
  for (const { id, stunned, effects } of mechs) {
    if (stunned) emit(play, { type: 'stunEnded', unit: id });
    for (const { kind, turns } of effects)
      if (turns <= 0) emit(play, { type: 'effectEnded', unit: id, effect: kind, cause: 'expired' });
  }
}
