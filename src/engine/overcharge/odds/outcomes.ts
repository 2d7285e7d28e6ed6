import { faces, totalChances } from '../../core/chances';
import type { DiceSum, Purpose } from '../../core/dice';
import { slotsAtRisk } from '../attack/harm';
import type { GameEvent } from '../model/events';
import { unitOf } from '../model/state';
import type { UnitId } from '../model/terms';
import { systemIn } from '../pack/lookup';
import { type Play, playOn, type Scene } from '../scene';

/** A die that was rolled for a unit, with the chance of each face that makes a difference. Face 1 is always among them. */
interface Die {
  unit: UnitId | undefined;
  chances: Map<number, number>;
}

/** One way that things went. */
interface Run {
  events: GameEvent[];
  dice: Die[];
}

/** The unit that the next die is rolled for: the last that was damaged or met a hazard. */
const rollingFor = ({ events }: Play): UnitId | undefined => {
  const last = events.findLast((event) => 'unit' in event);
  return last && 'unit' in last ? last.unit : undefined;
};

/** O15. Only the loss of a trait or a bonus changes the rest of a hit, so one face of trauma stands for all other gear. */
function dieOf(play: Play, sides: number, purpose: Purpose): Die {
  const unit = rollingFor(play);
  const mech = purpose === 'trauma' && unit !== undefined ? unitOf(play.state, unit) : undefined;
  const isInert = (mech ? slotsAtRisk(mech) : []).map((slot) => {
    const effect = systemIn(play.pack, mech?.gear[slot]?.item ?? '')?.effect;
    return effect !== 'trait' && effect !== 'bonus';
  });
  const chances = new Map<number, number>();
  for (const face of faces(sides)) {
    const stands = isInert[face - 1] ? isInert.indexOf(true) + 1 : face;
    chances.set(stands, (chances.get(stands) ?? 0) + 1 / sides);
  }
  return { unit, chances };
}

/**
 * Runs the real resolver on every total of the damage, and reports each outcome for each target. The dice that follow are
 * for one unit each and change nothing for another, so each unit's own are enumerated while the others' show 1.
 */
export function eachOutcome<Target extends { unit: UnitId }>(
  before: Scene,
  targets: readonly Target[],
  damage: DiceSum,
  land: (play: Play, total: number) => void,
  report: (target: Target, events: readonly GameEvent[], chance: number) => void,
): void {
  const run = (total: number, unit?: UnitId, given: readonly number[] = []): Run => {
    const dice: Die[] = [];
    let next = 0;
    const play = playOn(before, {
      roll(sides, purpose) {
        const die = dieOf(play, sides, purpose);
        dice.push(die);
        return (die.unit === unit && given[next++]) || 1;
      },
    });
    land(play, total);
    return { events: play.events, dice };
  };
  totalChances(damage).forEach((weight, total) => {
    if (weight === 0 || targets.length === 0) return;
    const allOnes = run(total);
    for (const target of targets) {
      const { unit } = target;
      const waiting: number[][] = [[]];
      for (let given = waiting.pop(); given; given = waiting.pop()) {
        const { events, dice } = given.length === 0 ? allOnes : run(total, unit, given);
        let chance = weight;
        for (const [at, { chances }] of dice.filter((die) => die.unit === unit).entries()) {
          if (at === given.length) {
            for (const face of chances.keys()) if (face > 1) waiting.push([...given, face]);
            given.push(1);
          }
          chance *= chances.get(given[at] ?? 1) ?? 0;
        }
        report(target, events, chance);
      }
    }
  });
}
