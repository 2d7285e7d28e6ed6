import { expect, test } from 'vitest';
import { assemble } from '../../../../src/engine/ironsprue/build/assemble';
import { hexAt } from '../../../../src/engine/core/hex';
import { freshMech } from '../../../../src/engine/ironsprue/model/fresh';
import { emptyState, type Mech } from '../../../../src/engine/ironsprue/model/state';
import { promptOdds } from '../../../../src/engine/ironsprue/odds/attackOdds';
import type { Build } from '../../../../src/engine/ironsprue/pack/buildSchema';
import { planAttack } from '../../../../src/engine/ironsprue/shot/plan';
import { volleyOrders } from '../../../../src/engine/ironsprue/shot/targeting';
import { standardPack as pack } from '../../../../src/games/ironsprue/files/standardPack';

function standing(build: Build, id: 0 | 1): Mech {
  const mech = freshMech({ id, side: id, rosterPlace: 0, spec: assemble(pack, build), abilityThrough: null });
  return { ...mech, status: 'standing', hex: hexAt(10 + 2 * id, 10) };
}

test('every standard Fire of up to three shots has quick, exact odds against every kit', () => {
  const armed = pack.equipment
    .filter(({ kind }) => kind === 'ranged')
    .flatMap(({ id }) =>
      [{}, ...pack.loads.filter(({ weapon }) => weapon === id).map((load) => ({ rightHand: load.id }))].map(
        (loads) => ({ ...pack.kits[0], rightHand: id, leftHand: null, loads }),
      ),
    );
  const fires = armed.flatMap((build) =>
    pack.kits.flatMap((kit) => {
      const mechs = [standing(build, 0), standing(kit, 1)];
      const scene = { pack, state: { ...emptyState(), map: 'flat', mechs } };
      return volleyOrders(mechs[0], 1)
        .map((order) => planAttack(scene, mechs[0], 'fire', [order]))
        .filter(({ volleys }) => volleys[0].shots <= 3)
        .map((attack) => ({ name: `${attack.volleys[0].name} at ${kit.name}`, odds: promptOdds(scene, attack) }));
    }),
  );
  expect(fires.length).toBeGreaterThan(20);
  expect(fires.filter(({ odds }) => odds.margin !== null).map(({ name }) => name)).toEqual([]);
});
