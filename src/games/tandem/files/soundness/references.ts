import { insist } from '../../../../engine/core/inconsistency';
import { type Square, squareAt } from '../../../../engine/core/square';
import { squareName } from '../../../../engine/core/squareName';
import { type Board, boardOf, isOnMap } from '../../../../engine/tandem/board/map';
import type { Spec } from '../../../../engine/tandem/model/terms';
import type { CrewPlan } from '../../../../engine/tandem/pack/crewPlan';
import { indexOf, itemOf } from '../../../../engine/tandem/pack/lookup';
import type { Pack } from '../../../../engine/tandem/pack/pack';

type Ids = readonly (string | null | undefined)[];

export function checkItems(pack: Pack, list: Parameters<typeof itemOf>[1], ids: Ids): void {
  for (const id of ids) if (typeof id === 'string') itemOf(pack, list, id);
}

export function checkSystems(pack: Pack, ids: Ids): void {
  const { weapons, modules } = indexOf(pack);
  for (const id of ids) {
    if (typeof id === 'string')
      insist(weapons.has(id) || modules.has(id), `there is no "${id}" among the weapons and modules of the rules pack`);
  }
}

/** For an ID that must be of a module or an Order with one effect. */
export function checkEffect(pack: Pack, list: 'modules' | 'orders', id: string | null, ...effects: string[]): void {
  if (id === null) return;
  const { name, effect } = itemOf(pack, list, id);
  insist(effects.includes(effect), `the ${name} is used for something that it does not do`);
}

export function checkSquares(board: Board, squares: readonly Square[]): void {
  const stray = squares.find((square) => !isOnMap(board, square));
  if (stray !== undefined)
    insist(false, `${stray < 0 ? 'a square' : squareName(stray)} is off the map of ${board.map.name}`);
}

export function checkSpec(pack: Pack, { name, seats, metal, systems, secret }: Spec): void {
  checkSystems(pack, systems);
  insist(
    new Set(seats).size === seats.length && (seats.length === 0 || seats.includes('pilot')),
    `${name} has a crew that no mech has`,
  );
  insist(metal > 0, `${name} is built with no Metal`);
  insist(secret?.effect !== 'unknown', `the secret of ${name} is missing`);
}

export function checkPlan(pack: Pack, { chassis, additions, custom }: CrewPlan): void {
  checkItems(pack, 'chassis', [chassis]);
  checkSystems(pack, additions);
  checkItems(pack, 'modules', [custom]);
}

/** The match's own pack has all that it names itself, so that play can go on into any mission. */
export function checkPack(pack: Pack): void {
  const guns = [...pack.modules, ...pack.orders].flatMap((item) => ('weapon' in item ? [item.weapon] : []));
  checkItems(pack, 'weapons', [...guns, ...pack.chassis.flatMap(({ primary, auxiliary }) => [primary, auxiliary])]);
  for (const enemy of pack.enemies)
    for (const list of ['weapons', 'modules', 'orders'] as const) checkItems(pack, list, enemy[list]);
  for (const { map, forces, crates } of pack.missions.flatMap(({ battles }) => battles)) {
    checkItems(
      pack,
      'enemies',
      forces.map(({ enemy }) => enemy),
    );
    checkItems(
      pack,
      'orders',
      crates.map(({ order }) => order),
    );
    checkSquares(
      boardOf(itemOf(pack, 'maps', map)),
      [...forces, ...crates].map(({ column, row }) => squareAt(column, row)),
    );
  }
}
