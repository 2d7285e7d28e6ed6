// Bundled by `built.js`, since it imports TypeScript.
import { neighbours } from '../../src/engine/core/hex';
import { actionsFor, offersOf } from '../../src/engine/overcharge/actions/actions';
import { unitAt } from '../../src/engine/overcharge/board/space';
import { isMech, isPresent } from '../../src/engine/overcharge/model/unit';
import { itemOf } from '../../src/engine/overcharge/pack/lookup';
import { boardIn } from '../../src/engine/overcharge/scene';
import { activeUnit, turnIn } from '../../src/engine/overcharge/turn/current';
import { geometryOf } from '../../src/games/overcharge/board/layout';
import { botAnswer } from '../../src/games/overcharge/bots/bots';
import { overcharge } from '../../src/games/overcharge/files/game';
import { standardPack as pack } from '../../src/games/overcharge/files/standardPack';
import { placesFor } from '../../src/games/overcharge/table/draft/move';
import { spotsOn, turnsOf } from './botMatch.js';

/** Where to point as a mech's turn begins: the ends of moves, the enemies, and the starts of an area. */
function positionOf(match) {
  const own = activeUnit(match);
  if (turnIn(match).used.length > 0 || !isMech(own)) return {};
  const board = boardIn(match);
  const spots = (hexes) => spotsOn(geometryOf(board), hexes);
  const isClear = (hex) => !unitAt(match.state, hex) && board.things.every((thing) => thing.hex !== hex);
  const fights = offersOf(match).flatMap((offer) => (offer.type === 'fight' ? actionsFor(match, offer) : []));
  const weapon = fights.find(({ aim }) => aim.kind === 'area')?.weapon;
  const enemies = match.state.units.filter((unit) => isPresent(unit) && unit.side !== own.side);
  return {
    size: own.spec.size,
    ends: spots(
      placesFor(match, own.altitude || null)
        .map(({ hex }) => hex)
        .filter(isClear),
    ),
    targets: spots(enemies.map(({ hex }) => hex)),
    weapon: weapon && itemOf(pack, 'weapons', weapon).name,
    // On and next to the enemies, where the odds have most to work out.
    starts: weapon
      ? spots(enemies.flatMap(({ hex }) => [hex, ...neighbours(hex)]).filter((hex) => board.terrain[hex]))
      : [],
  };
}

/** The start of each mech's turn in a duel of which one side has the largest mech. */
export function positions(number) {
  const sizeOf = ({ builds }) => Math.max(...builds.map(({ frame }) => itemOf(pack, 'frames', frame).size));
  const [largest, ...others] = pack.squads.toSorted((a, b) => sizeOf(b) - sizeOf(a));
  const maps = pack.maps.filter(({ use }) => use === 'duel');
  const duel = { map: maps[number % maps.length].id, squads: [largest.builds, others[number % others.length].builds] };
  return turnsOf({ game: overcharge, pack, botAnswer }, number, duel, positionOf).filter(({ size }) => size);
}
