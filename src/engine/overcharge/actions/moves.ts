import { neighbours } from '../../core/hex';
import { refuse } from '../../core/refusal';
import { footprintOf } from '../board/footprint';
import { roomFor } from '../board/space';
import type { CommandOf } from '../model/commands';
import { SQUAD } from '../model/state';
import type { Unit } from '../model/unit';
import { beginMove } from '../movement/move';
import { flightCost, priceOf, speedFor } from '../movement/price';
import { reachable } from '../movement/reach';
import { routeRefusal } from '../movement/steps';
import { boardIn, emit, type Scene } from '../scene';
import { turnIn } from '../turn/current';
import { hasTrait, speedOf } from '../unit/stats';
import { type ActionRules, plainOffer } from './types';

const NO_SPEED = refuse('noSpeed', 'O23', 'Its Speed is 0.');
export const IN_THE_AIR = refuse('inTheAir', 'O9', 'The mech is in the air, and must land first.');

const leastMoveCost = (scene: Scene): number => (turnIn(scene).speed > 0 ? 0 : scene.pack.numbers.costs.move);

/** To each hex in reach, landing or at the lowest altitude or its present one, and straight up. */
function flights(scene: Scene, unit: Unit): CommandOf<'fly'>[] {
  const speed = speedFor(scene, unit);
  const altitudes = [...new Set([0, 1, unit.altitude])];
  const places = boardIn(scene).hexes.flatMap((hex) => altitudes.map((altitude) => ({ hex, altitude })));
  return [...places, { hex: unit.hex, altitude: Math.max(2, unit.altitude + 1) }]
    .filter(({ hex, altitude }) => flightCost(unit, hex, altitude) <= speed)
    .map((place) => ({ type: 'fly', ...place }));
}

export const MOVE_ACTIONS: ActionRules<'walk' | 'fly' | 'stand' | 'leave'> = {
  walk: {
    rule: 'O23',
    offers: (scene) => plainOffer(true, leastMoveCost(scene)),
    aims(scene, unit) {
      const reach = reachable(scene, unit, speedFor(scene, unit), true);
      const routes = reach.hexes.map((hex) => reach.routeTo(hex) ?? []);
      return (routes.length > 0 ? routes : neighbours(unit.hex).map((hex) => [hex])).map((route) => ({
        type: 'walk',
        route,
      }));
    },
    refusal: (scene, unit, { route }) =>
      unit.altitude > 0 ? IN_THE_AIR : speedOf(scene, unit) === 0 ? NO_SPEED : routeRefusal(scene, unit, route),
    cost: (scene, unit, walk) => priceOf(scene, unit, walk).ap,
    perform: beginMove,
  },
  fly: {
    rule: 'O9',
    offers: (scene, unit) => plainOffer(hasTrait(scene, unit, 'flight'), leastMoveCost(scene)),
    aims: flights,
    refusal(scene, unit, { hex, altitude }) {
      const { ceiling } = scene.pack.numbers.flight;
      if (unit.prone) return refuse('prone', 'O19', 'A Prone mech must stand before it flies.');
      if (speedOf(scene, unit) === 0) return NO_SPEED;
      if (altitude > ceiling) return refuse('tooHigh', 'O9', `A flier goes no higher than ${ceiling}.`);
      if (hex === unit.hex && altitude === unit.altitude) return refuse('noRoute', 'O9', 'A flight must go somewhere.');
      return roomFor(scene, unit)(hex) ? null : refuse('noRoom', 'O6', 'A flight must end over a free footprint.');
    },
    cost: (scene, unit, flight) => priceOf(scene, unit, flight).ap,
    perform: beginMove,
  },
  stand: {
    rule: 'O19',
    offers: ({ pack }, unit) => plainOffer(unit.prone, pack.numbers.costs.stand),
    aims: () => [{ type: 'stand' }],
    refusal: () => null,
    perform: (play, unit) => emit(play, { type: 'stoodUp', unit: unit.id }),
  },
  leave: {
    rule: 'O34',
    offers: (scene, unit) =>
      plainOffer(scene.state.mode === 'sortie' && unit.side === SQUAD && boardIn(scene).exits.length > 0, 0),
    aims: () => [{ type: 'leave' }],
    refusal: (scene, unit) =>
      footprintOf(unit).some((hex) => boardIn(scene).terrain[hex] === 'exit')
        ? null
        : refuse('noExit', 'O34', 'It is not on an exit hex.'),
    perform: (play, unit) => emit(play, { type: 'left', unit: unit.id }),
  },
};
