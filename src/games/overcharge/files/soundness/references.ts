import { type Hex, hexAt } from '../../../../engine/core/hex';
import { insist } from '../../../../engine/core/inconsistency';
import { type Board, boardOf } from '../../../../engine/overcharge/board/map';
import type { Spec } from '../../../../engine/overcharge/model/terms';
import { indexOf, itemOf, systemIn } from '../../../../engine/overcharge/pack/lookup';
import type { Pack } from '../../../../engine/overcharge/pack/pack';
import type { Build } from '../../../../engine/overcharge/pack/squad';
import type { Scene } from '../../../../engine/overcharge/scene';

export function checkGear(pack: Pack, ids: readonly string[]): void {
  const stray = ids.find((id) => !systemIn(pack, id) && !indexOf(pack).weapons.has(id));
  insist(stray === undefined, `there is no "${stray}" among the weapons, systems and directives of the rules pack`);
}

export function checkHexes({ terrain, map }: Board, hexes: readonly Hex[]): void {
  insist(
    hexes.every((hex) => terrain[hex]),
    `a hex is off the map of ${map.name}`,
  );
}

export function checkSpec(pack: Pack, { name, kind, size, hp, gear }: Spec): void {
  checkGear(pack, gear);
  insist(hp > 0, `${name} is built with no HP`);
  insist((kind === 'pilot') === (size === 0), `${name} has a Size that no ${kind} has`);
}

export function checkBuild(pack: Pack, { frame, weapons, pilotWeapons, systems, directive }: Build): void {
  itemOf(pack, 'frames', frame);
  for (const id of [...weapons, ...pilotWeapons]) itemOf(pack, 'weapons', id);
  for (const id of systems) itemOf(pack, 'systems', id);
  if (directive !== null) itemOf(pack, 'directives', directive);
}

/** The match's own pack has all that its battles name, so that play can go on into any of them. */
export function checkPack({ pack, state }: Scene): void {
  for (const { map, forces } of state.battles.map((id) => itemOf(pack, 'battles', id))) {
    checkHexes(
      boardOf(itemOf(pack, 'maps', map)),
      forces.map(({ column, row }) => hexAt(column, row)),
    );
    for (const enemy of forces.map((force) => itemOf(pack, 'enemies', force.enemy))) {
      if (enemy.kind !== 'infantry') checkGear(pack, [...enemy.weapons, ...enemy.systems]);
      if (enemy.kind !== 'drone') checkGear(pack, enemy.pilotWeapons);
    }
  }
}

export function checkMap(pack: Pack, id: string): void {
  const board = boardOf(itemOf(pack, 'maps', id));
  checkHexes(
    board,
    board.things.map(({ hex }) => hex),
  );
}
