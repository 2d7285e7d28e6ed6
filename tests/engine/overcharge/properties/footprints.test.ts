import { expect, test } from 'vitest';
import { seededDice } from '../../../../src/engine/core/dice';
import { footprintOf } from '../../../../src/engine/overcharge/board/footprint';
import { NO_WALL, siteIn } from '../../../../src/engine/overcharge/board/site';
import { eventSchema } from '../../../../src/engine/overcharge/model/events';
import { isPresent } from '../../../../src/engine/overcharge/model/unit';
import { overchargeRules as rules } from '../../../../src/engine/overcharge/rules';
import type { Scene } from '../../../../src/engine/overcharge/scene';
import { carryOut } from '../../../../src/sim/playOut';
import { anyBeginning, anyOption, overchargeSamplePack as pack } from '../../../support/overchargeSamplePack';

/** Each hex that is filled twice, is off the map or in a wall, or is indoors under a mech. */
function misplaced(scene: Scene) {
  const { walls, board } = siteIn(scene);
  const filled = scene.state.units
    .filter(isPresent)
    .flatMap((unit) => footprintOf(unit).map((hex) => ({ hex, size: unit.spec.size })));
  return filled.filter(
    ({ hex, size }, index) =>
      walls[hex] !== NO_WALL ||
      (size > 0 && board.terrain[hex] === 'indoors') ||
      filled.findIndex((each) => each.hex === hex) < index,
  );
}

test('O6 no footprints ever overlap or leave the board, whatever knocks, drops or ejects them', () => {
  const unseen = new Set<string>(eventSchema.options.map(({ shape }) => shape.type.value));
  unseen.delete('reseeded');
  for (let seed = 0; seed < 200 || (seed < 3000 && unseen.size > 0); seed++) {
    const dice = seededDice(`footprints ${seed}`);
    const play = { pack, state: rules.empty(), dice, events: [] };
    const trailing = { pack, state: rules.empty() };
    const heard = (_: unknown, events: any[]) => {
      for (const event of events) {
        rules.evolve(trailing.state, event);
        unseen.delete(event.type);
        if (trailing.state.battle && misplaced(trailing).length > 0)
          expect({ seed, event, hexes: misplaced(trailing) }).toBeNull();
      }
    };
    carryOut(rules, play, anyBeginning(pack, dice), heard);
    while (!play.state.result) carryOut(rules, play, anyOption(rules.options(play, rules.pending(play)!), dice), heard);
  }
  expect([...unseen]).toEqual([]);
});
