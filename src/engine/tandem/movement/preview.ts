import { NO_DICE } from '../../core/dice';
import type { Square } from '../../core/square';
import { chargeBonus } from '../attack/plan';
import { isBurning } from '../board/ground';
import type { CommandOf } from '../model/commands';
import { battleOf } from '../model/state';
import type { Mark } from '../model/terms';
import { emit, playOn, type Scene } from '../scene';
import { activeUnit } from '../turn/current';
import { moveHeat } from './legality';
import { beginLeap, beginWalk, standUp } from './move';
import { hasPickUp } from './pickUps';
import { routeCost, straightAfter } from './steps';
import { setsOff, type Watch, watchesOn } from './watch';

export type Movement = CommandOf<'move' | 'standUp' | 'land'>;

export interface RoutePreview {
  cost: number;
  heat: number;
  /** T21. The straight stretch that it ends in, and what that adds to a melee Direct Hit. */
  straight: number;
  charge: number;
  /** T15. Each Overwatch that it sets off, at the first square where it could fire. */
  watches: (Watch & { at: Square })[];
  /** The wrecks and crates on the way. */
  pickUps: Square[];
  endsInFire: boolean;
  /** T30. The marked Orders over its end. */
  marks: Mark[];
}

/** What a legal move or landing would cost and meet, if nothing stopped it. */
export function previewRoute(scene: Scene, command: CommandOf<'move' | 'land'>): RoutePreview {
  const unit = activeUnit(scene);
  const walks = command.type === 'move';
  const route = walks ? command.route : [command.square];
  const squares = [unit.square, ...route];
  const end = route.at(-1) ?? unit.square;
  const straight = walks ? straightAfter(route, unit.square) : 0;
  const landed = { ...unit, jumping: null };
  const watches = watchesOn(scene, unit).flatMap((watch) => {
    const at = squares.find((square, step) =>
      setsOff(scene, watch, step === 0 ? unit : landed, [squares[step - 1] ?? null, square, squares[step + 1] ?? null]),
    );
    return at === undefined ? [] : [{ ...watch, at }];
  });
  return {
    cost: walks ? routeCost(scene, route, command.thrusters) : 0,
    heat: walks ? moveHeat(scene, unit, command) : 0,
    straight,
    charge: chargeBonus(scene.pack, unit, straight),
    watches,
    pickUps: [...new Set(route)].filter((square) => hasPickUp(scene, unit, square)),
    endsInFire: isBurning(scene, end),
    marks: battleOf(scene.state).marks.filter((mark) => mark.squares.includes(end)),
  };
}

/** The scene after a legal movement that nothing interrupts and that finds nothing, for planning the Action after it. */
export function sceneAfter(scene: Scene, command: Movement): Scene {
  const play = playOn(scene, NO_DICE);
  const { id: unit, square } = activeUnit(play);
  if (command.type === 'standUp') standUp(play, command.free);
  else {
    const walks = command.type === 'move';
    if (walks) beginWalk(play, command);
    else beginLeap(play, command.square);
    const route = walks ? command.route : [command.square];
    emit(play, { type: 'stepped', unit, route, straight: walks ? straightAfter(route, square) : 0 });
    emit(play, { type: 'moveEnded', unit, halted: false });
  }
  return { pack: play.pack, state: play.state };
}
