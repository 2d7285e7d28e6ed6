import { impassableIn } from '../../../engine/tandem/board/ground';
import type { GameEvent } from '../../../engine/tandem/model/events';
import { heatLeft, isStanding, metalLeft, type Unit } from '../../../engine/tandem/model/unit';
import { TOP_LEVEL } from '../../../engine/tandem/pack/crewPlan';
import type { Scene } from '../../../engine/tandem/scene';

function must(holds: boolean, fault: string): void {
  if (!holds) throw new Error(fault);
}

function checkUnit(scene: Scene, unit: Unit): void {
  const { units, battle } = scene.state;
  const called = `unit ${unit.id}, a ${unit.spec.name},`;
  must(unit.damage >= 0 && metalLeft(unit) > 0, `${called} stands with ${metalLeft(unit)} Metal`);
  must(unit.heatSpent >= 0 && heatLeft(unit) >= 0, `${called} has ${heatLeft(unit)} Heat`);
  must(impassableIn(scene)[unit.square] === 0, `${called} stands where no mech can`);
  // A mech that is passing through a friend, or landing on an enemy, shares its square for a moment.
  const settled = (each: Unit): boolean => isStanding(each) && battle?.move?.unit !== each.id;
  const crowded = units.some((other) => other !== unit && other.square === unit.square && settled(other));
  must(!crowded || !settled(unit), `${called} shares its square`);
  const holder = unit.held?.by ?? null;
  must(holder === null || units.some((each) => each.id === holder && isStanding(each)), `${called} is held by nobody`);
}

/** Throws if the state between two commands is one that the rules should never reach. */
export function checkState(scene: Scene): void {
  const { phase, level, units, battle } = scene.state;
  must(level <= Math.max(TOP_LEVEL, scene.state.missionResults.length), `the crews are at level ${level}`);
  if (phase !== 'battle' || !battle) return;
  must(battle.round <= battle.rounds, `round ${battle.round} is past the limit`);
  for (const unit of units) if (isStanding(unit)) checkUnit(scene, unit);
}

/** Gives what checks a match's events, in order, for anything that happens more often than the rules allow. */
export function eventChecker(): (event: GameEvent) => void {
  const done = new Set<string>();
  const once = (key: string): void => {
    must(!done.has(key), `${key} twice in a round`);
    done.add(key);
  };
  return (event) => {
    if (event.type === 'roundBegan' || event.type === 'battleBegan') done.clear();
    if (event.type === 'moveBegan' || event.type === 'stoodUp') once(`unit ${event.unit} moved`);
    if (event.type === 'destroyed') once(`unit ${event.unit} was destroyed`);
    if (event.type === 'spareLanded') done.delete(`unit ${event.unit} was destroyed`);
    if (event.type === 'turnBegan' || event.type === 'acted' || event.type === 'reacted') {
      once(`the ${event.seat} of unit ${event.unit} had "${event.type}"`);
    }
  };
}
