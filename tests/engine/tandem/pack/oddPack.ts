import { anyOf, type Dice } from '../../../../src/engine/core/dice';
import { TERRAINS } from '../../../../src/engine/tandem/board/map';
import { type Pack, packSchema } from '../../../../src/engine/tandem/pack/pack';
import { placedFaults } from '../../../../src/engine/tandem/pack/packFaults';
import { packNames } from '../../../../src/games/tandem/words/pack/packNames';
import { evened, painted, resized } from '../../../../src/games/tandem/workshop/maps/painting';
import { oddPacks } from '../../../support/oddPacks';

function repaint(pack: Pack, dice: Dice): Pack {
  const place = dice.roll(pack.maps.length, '') - 1;
  const map = pack.maps[place];
  const symmetry = map.use === 'duel' ? 'halfTurn' : null;
  const squares = Array.from({ length: 20 }, () => dice.roll(14 * 32, '') - 1).filter(
    (square) => map.terrain[square >> 5]?.[square & 31],
  );
  const after =
    dice.roll(3, '') === 1
      ? resized(map, anyOf([6, 7, 32], dice), anyOf([6, 7, 24], dice), symmetry)
      : painted(map, squares, anyOf(Object.keys(TERRAINS), dice) as any, symmetry);
  return { ...pack, maps: pack.maps.with(place, symmetry ? evened(after, symmetry) : after) };
}

export const { oddEdit, oddPack } = oddPacks(
  { schema: packSchema, names: packNames, faults: placedFaults },
  ['numbers', 'numbers', 'chassis', 'weapons', 'modules', 'orders', 'templates', 'enemies', 'missions', 'maps'],
  repaint,
);
