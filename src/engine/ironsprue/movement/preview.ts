import type { Hex } from '../../core/hex';
import { NO_DICE } from '../../core/dice';
import { whileCharging } from '../mech/abilities';
import { hull } from '../mech/stats';
import { activeMech, enemiesOf, frameOf, isAlive } from '../model/lookup';
import type { MechId } from '../model/terms';
import { playOn, type Scene } from '../scene';
import { canShoot } from '../shot/targeting';
import { type Threat, threatsTo } from '../threats/threats';
import { declareMove, endMove, takeStep } from './move';
import type { StepCost } from './steps';
import { watchersOf, watchOptions } from './watch';

export interface PreviewStep extends StepCost {
  hex: Hex;
  damage: number;
}

export interface RoutePreview {
  /** The steps that will be taken, which are fewer than declared if slag cripples or kills the mover. */
  steps: PreviewStep[];
  cutShort: boolean;
  /** The enemies whose Overwatch may fire, and where. */
  watchers: { mech: MechId; hexes: Hex[] }[];
  targets: MechId[];
  threats: Threat[];
  /** The game after the move, if no watcher fires. */
  after: Scene;
}

/** Walks a legal route for the active mech on a copy of the game, by the same rule as the move itself. */
export function previewRoute(scene: Scene, route: Hex[], chargeBudget: number | null = null): RoutePreview {
  const play = playOn(chargeBudget === null ? scene : whileCharging(scene), NO_DICE);
  const mech = activeMech(play.state);
  const path = [mech.hex, ...route];
  const watchers = watchersOf(play, mech).flatMap(({ watcher, watch }) => {
    const covered = new Set(watchOptions(play, watcher, watch, path).map(({ step }) => step));
    return covered.size > 0 ? [{ mech: watcher.id, hexes: path.filter((_, step) => covered.has(step)) }] : [];
  });
  declareMove(play, mech, route, chargeBudget);
  const steps: PreviewStep[] = [];
  for (;;) {
    const hullBefore = hull(mech);
    const step = takeStep(play, frameOf(play.state, 'move'));
    if (!step) break;
    steps.push({ ...step, hex: mech.hex, damage: hullBefore - hull(mech) });
  }
  const cutShort = steps.length < route.length;
  const [last, hullAloft] = [steps.at(-1), hull(mech)];
  endMove(play, frameOf(play.state, 'move'));
  if (last) last.damage += hullAloft - hull(mech);
  const enemies = isAlive(mech) ? enemiesOf(play.state, mech) : [];
  return {
    steps,
    cutShort,
    watchers,
    targets: enemies.filter((enemy) => canShoot(play, mech, enemy)).map(({ id }) => id),
    threats: threatsTo(play, mech),
    after: { pack: play.pack, state: play.state },
  };
}
