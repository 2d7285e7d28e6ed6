import type { Dice } from '../../../../../engine/core/dice';
import { mechOf } from '../../../../../engine/ironsprue/model/lookup';
import { playOn, type Scene } from '../../../../../engine/ironsprue/scene';
import { refusalOf } from '../../../../../engine/ironsprue/perform';
import { commandOf, type Drill, isRanged } from './drills';
import { openRound, type Position, SHOOTER } from './lane';
import { attack, attackOrCool, closeRound, followUp } from './policy';

export interface HeatRound {
  round: number;
  attacked: boolean;
  /** The Heat right after the attack, or as the round began if there was none. */
  peak: number;
  end: number;
  stress: boolean;
}

/** F10. Every attack die fails, so the target lasts and only the shooter's own Heat is counted. */
const MISSES: Dice = { roll: () => 1 };

/**
 * The shooter's Heat over a game's rounds, either under the range's policy or attacking every round with no Vent.
 * It stops at the first Stress roll, since what follows depends on that die.
 */
export function heatRun(scene: Scene, position: Position, drill: Drill, venting: boolean): HeatRound[] {
  const play = playOn(scene, MISSES);
  const shooter = mechOf(play.state, SHOOTER);
  const first = commandOf(scene, drill);
  const rounds: HeatRound[] = [];
  for (let round = 1; round <= scene.pack.numbers.game.rounds && !rounds.at(-1)?.stress; round++) {
    play.events = [];
    if (round > 1) openRound(play, { ...position, moved: position.moved && isRanged(drill) });
    const [before, command] = [shooter.heat, round === 1 ? first : followUp(play, first)];
    if (venting) attackOrCool(play, command);
    else if (!refusalOf(play, command)) attack(play, command);
    const raised = play.events.filter((event) => event.type === 'heatChanged').findLast(({ change }) => change > 0);
    closeRound(play, venting);
    const happened = (wanted: string): boolean => play.events.some(({ type }) => type === wanted);
    rounds.push({
      round,
      attacked: happened('attackDeclared'),
      peak: raised?.heat ?? before,
      end: shooter.heat,
      stress: happened('stressRolled'),
    });
  }
  return rounds;
}
