import { seededDice } from '../../../../../engine/core/dice';
import { sum } from '../../../../../engine/core/sum';
import { isAlive, mechOf } from '../../../../../engine/ironsprue/model/lookup';
import type { Pack } from '../../../../../engine/ironsprue/pack/pack';
import { type Play, playOn } from '../../../../../engine/ironsprue/scene';
import { type AttackCommand, commandOf, type Drill, isRanged } from './drills';
import { bothStand, openRound, type Position, stageLane, TARGET, type Trial } from './lane';
import { attackOrCool, closeRound, followUp } from './policy';

export const KILL_RUNS = 500;
/** Slow kills get fewer runs, so that no figure keeps the worker from the next for long. */
const ACTIVATION_BUDGET = 5000;
export const MOST_ACTIVATIONS = 60;

export interface MeanEstimate {
  mean: number;
  /** How far the mean may be off, 19 times in 20. */
  margin: number;
}

export interface Kills {
  /** Over the runs that end in a kill; null if too few do. */
  activations: MeanEstimate | null;
  /** The share of all runs in which the target is destroyed within each number of activations, from 0. */
  within: number[];
  /** The share of runs in which the shooter is destroyed first. */
  died: number;
  /** The share of runs in which both still stand after `MOST_ACTIVATIONS`. */
  unfinished: number;
}

export function estimate(values: readonly number[]): MeanEstimate | null {
  if (values.length < 2) return null;
  const mean = sum(values) / values.length;
  const variance = sum(values.map((value) => (value - mean) ** 2)) / (values.length - 1);
  return { mean, margin: 1.96 * Math.sqrt(variance / values.length) };
}

type Ending = number | 'died' | 'unfinished';

function runToTheEnd(play: Play, first: AttackCommand, position: Position): Ending {
  for (let activation = 1; activation <= MOST_ACTIVATIONS; activation++) {
    if (activation > 1) openRound(play, { locked: position.locked, moved: position.moved && isRanged(first) });
    attackOrCool(play, activation === 1 ? first : followUp(play, first));
    closeRound(play);
    if (!bothStand(play)) return isAlive(mechOf(play.state, TARGET)) ? 'died' : activation;
  }
  return 'unfinished';
}

/** Repeats a legal drill through the real rules until one mech falls, many times over, on a fixed seed. */
export function sampleKills(pack: Pack, trial: Trial, drill: Drill): Kills {
  const scene = stageLane(pack, trial);
  const command = commandOf(scene, drill);
  const dice = seededDice('range');
  const ends: Ending[] = [];
  for (let spent = 0; ends.length < KILL_RUNS && spent < ACTIVATION_BUDGET;) {
    const play = playOn(scene, dice);
    ends.push(runToTheEnd(play, command, trial));
    spent += play.state.round;
  }
  const runs = ends.length;
  const kills = ends.filter((end) => typeof end === 'number');
  const share = (wanted: Ending): number => ends.filter((end) => end === wanted).length / runs;
  return {
    activations: estimate(kills),
    within: Array.from({ length: MOST_ACTIVATIONS + 1 }, (_, by) => kills.filter((at) => at <= by).length / runs),
    died: share('died'),
    unfinished: share('unfinished'),
  };
}
