import { gapSquared, type Square } from '../../../../engine/core/square';
import { squareName } from '../../../../engine/core/squareName';
import { groundIn } from '../../../../engine/tandem/board/ground';
import { battleOf } from '../../../../engine/tandem/model/state';
import { isStanding, type Unit } from '../../../../engine/tandem/model/unit';
import { boardIn, type Scene } from '../../../../engine/tandem/scene';
import { type Bearings, type Landmark, nextOf } from '../../../../ui/board/landmarks';
import { geometryOf } from '../../board/layout';
import { orderName, unitName } from '../../words/names';
import { bearingText, holderText, landingText, standingText } from '../../words/places';
import { fixedStops, isWalking, reachOf } from '../picking';
import type { TableView } from '../tableView';

/** The unit that must choose, as it will stand after any planned move, or else the one whose turn it is. */
function chooser({ scene, draft }: TableView): Unit | undefined {
  return (draft?.scene ?? scene).state.units[draft?.unit ?? battleOf(scene.state).turn?.unit ?? -1];
}

/** Where the cursor starts, and where bearings are taken from. */
export function homeSquare(view: TableView): Square {
  const { draft, scene } = view;
  const unit = chooser(view);
  const placed = draft?.placing?.find((each) => each.unit === draft.unit)?.square;
  return placed ?? (unit && isStanding(unit) ? unit.square : geometryOf(boardIn(scene)).middle);
}

/** What a battle is fought over, and what else is worth going to or keeping away from. */
function placesIn(scene: Scene): Landmark[] {
  const { beacon, exits } = boardIn(scene);
  const { crates, wrecks, turrets } = groundIn(scene);
  const { marks, round } = battleOf(scene.state);
  const named = (name: string, cells: readonly Square[], facts?: string): Landmark[] =>
    cells.map((cell) => ({ cell, name, facts: facts ?? `At ${squareName(cell)}` }));
  const squaresOf = (things: { square: Square }[]): Square[] => things.map(({ square }) => square);
  return [
    ...named('The beacon', beacon.slice(0, 1), holderText(scene)),
    ...named('Exit', exits),
    ...named('Crate', squaresOf(crates)),
    ...named('Wreck to salvage', squaresOf(wrecks.filter(({ salvage }) => salvage))),
    ...named('Turret', squaresOf(turrets)),
    ...marks.flatMap(({ order, squares, round: due }) =>
      named(
        orderName(scene.pack, order),
        squares.slice(squares.length >> 1).slice(0, 1),
        `It ${landingText(due, round)}`,
      ),
    ),
  ];
}

/** The square nearest to this one that may be picked, or walked to. From a yellow square, the next of them. */
function nearestPick(view: TableView, square: Square): Square | undefined {
  const choices = view.draft?.choices;
  if (choices?.includes(square)) return nextOf(choices, square);
  const squares = choices ?? (isWalking(view) ? reachOf(view, fixedStops(view.plan, false)).near : []);
  return squares.toSorted((a, b) => gapSquared(a, square) - gapSquared(b, square))[0];
}

function listsOf(view: TableView): ReturnType<Bearings['lists']> {
  const { scene, decision } = view;
  const [side, home] = [decision?.side ?? chooser(view)?.side ?? 0, homeSquare(view)];
  const nearestFirst = (marks: Landmark[]): Landmark[] =>
    marks.sort((a, b) => gapSquared(home, a.cell) - gapSquared(home, b.cell));
  const units = (own: boolean): Landmark[] =>
    scene.state.units
      .filter((unit) => isStanding(unit) && (unit.side === side) === own)
      .map((unit) => ({
        cell: unit.square,
        name: unitName(scene.state, unit.id),
        facts: standingText(scene.pack, unit),
      }));
  // A row of exits is one place.
  const places = nearestFirst(placesIn(scene)).filter(
    (mark, index, all) => mark.name !== 'Exit' || all.findIndex(({ name }) => name === 'Exit') === index,
  );
  return {
    t: { title: 'Enemies', none: 'No enemy is on the board.', marks: nearestFirst(units(false)) },
    h: { title: 'Your side', none: 'None of your mechs is on the board.', marks: nearestFirst(units(true)) },
    d: { title: 'Places', none: 'This board has no beacon, exit, crate or wreck.', marks: places },
  };
}

export const bearingsOf = (view: TableView): Bearings => ({
  home: () => homeSquare(view),
  lists: () => listsOf(view),
  bearingOf: (square) => bearingText(homeSquare(view), square),
  nearestPick: (square) => nearestPick(view, square),
});
