import { distance, type Hex } from '../../../../engine/core/hex';
import { battleOf, bodyOf } from '../../../../engine/overcharge/model/state';
import { isPresent, type Unit } from '../../../../engine/overcharge/model/unit';
import { boardIn, type Scene } from '../../../../engine/overcharge/scene';
import { type Bearings, type Landmark, type LandmarkList, nextOf } from '../../../../ui/board/landmarks';
import { geometryOf } from '../../board/layout';
import { hexName, itemName, unitName } from '../../words/names';
import { bearingText, standingText, thingTitle } from '../../words/places';
import { isMoving, reachOf } from '../picking';
import type { TableView } from '../tableView';

/** The unit that must choose, as it will stand after any planned move, or else the one whose turn it is. */
export function chooser({ scene: { state }, draft }: TableView): Unit | undefined {
  if (draft?.unit !== undefined) return (draft.placing ?? draft.scene.state.units).find(({ id }) => id === draft.unit);
  const character = state.units[battleOf(state).turn?.unit ?? -1];
  return character && bodyOf(state, character);
}

/** Where the cursor starts, and where bearings are taken from. */
export function homeHex(view: TableView): Hex {
  const unit = chooser(view);
  return unit && isPresent(unit) ? unit.hex : geometryOf(boardIn(view.scene)).middle;
}

/** Things, thrown weapons and the nearest exit. */
function placesIn(scene: Scene, home: Hex): Landmark[] {
  const { things, exits } = boardIn(scene);
  const mark = (name: string | null, cell: Hex | null | undefined, more = ''): Landmark[] =>
    name !== null && typeof cell === 'number' ? [{ cell, name, facts: `At ${hexName(cell)}${more}` }] : [];
  return [
    ...things.flatMap(({ hex, onFoot }, number) =>
      mark(thingTitle(scene, number), hex, onFoot ? ', on foot only' : ''),
    ),
    ...scene.state.units.flatMap(({ gear }) =>
      gear.flatMap(({ item, thrownTo }) => mark(itemName(scene.pack, item), thrownTo)),
    ),
    ...mark('Exit', nearest(exits, home)),
  ];
}

const nearest = (hexes: readonly Hex[], to: Hex): Hex | undefined =>
  hexes.toSorted((a, b) => distance(a, to) - distance(b, to))[0];

function listsOf(view: TableView): ReturnType<Bearings['lists']> {
  const { scene, decision } = view;
  const [own, home] = [decision?.side ?? chooser(view)?.side ?? 0, homeHex(view)];
  const list = (title: string, none: string, marks: Landmark[]): LandmarkList => ({
    title,
    none,
    marks: marks.sort((a, b) => distance(home, a.cell) - distance(home, b.cell)),
  });
  const units = (isOwn: boolean): Landmark[] =>
    scene.state.units.flatMap((unit) =>
      isPresent(unit) && (unit.side === own) === isOwn
        ? [{ cell: unit.hex, name: unitName(scene.state, unit.id), facts: standingText(scene, unit) }]
        : [],
    );
  return {
    t: list('Enemies', 'No enemy is on the board.', units(false)),
    h: list('Your side', 'None of your side is on the board.', units(true)),
    d: list('Places', 'This board has no terminal, door, works, cargo or exit.', placesIn(scene, home)),
  };
}

export const bearingsOf = (view: TableView): Bearings => ({
  home: () => homeHex(view),
  lists: () => listsOf(view),
  bearingOf: (hex) => bearingText(homeHex(view), hex),
  /** From a marked hex it is the next of them. */
  nearestPick(from) {
    const choices = view.draft?.choices;
    if (choices?.includes(from)) return nextOf(choices, from);
    return nearest(choices ?? (isMoving(view) ? reachOf(view, false).map(({ hex }) => hex) : []), from);
  },
});
