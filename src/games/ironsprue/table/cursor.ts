import { distance, type Hex, hexAt, COLUMNS, ROWS } from '../../../engine/core/hex';
import { zoneName } from '../../../engine/ironsprue/board/map';
import { isAlive, mechAt, mechOf, openFrame } from '../../../engine/ironsprue/model/lookup';
import type { Mech } from '../../../engine/ironsprue/model/state';
import { boardIn } from '../../../engine/ironsprue/scene';
import { canShoot } from '../../../engine/ironsprue/shot/targeting';
import { sideName } from '../words/names';
import { bearingText, holderText, standingText, zonesInPlay } from '../words/places';
import { reachAfter } from './draft/walk';
import { confirm, fixedStops, isAimedAtHex, pickHex } from './intents';
import type { TableView } from './tableView';
import { type Bearings, type Landmark, nextOf } from '../../../ui/board/landmarks';
import { quarryOf } from '../../../engine/ironsprue/battle/goals';

/** The mech that must choose, as it will stand after any planned move, or else the active one. */
function chooser({ scene, draft }: TableView): Mech | undefined {
  const id = draft?.mech ?? openFrame(scene.state, 'activation')?.mech;
  return id === undefined ? undefined : mechOf((draft?.scene ?? scene).state, id);
}

/** Where the cursor starts, and where bearings are taken from. */
export function homeHex(view: TableView): Hex {
  const mech = chooser(view);
  return mech && isAlive(mech) ? mech.hex : (view.draft?.hex ?? hexAt(COLUMNS / 2, ROWS / 2));
}

type Landmarks = Record<'targets' | 'team' | 'zones', Landmark[]>;

/** What the cursor can jump between, nearest first. */
export function landmarksOf(view: TableView): Landmarks {
  const { scene, draft, decision } = view;
  const [mech, home] = [chooser(view), homeHex(view)];
  const side = decision?.side ?? mech?.side ?? 0;
  const nearestFirst = (marks: Landmark[]): Landmark[] =>
    marks.sort((a, b) => distance(home, a.cell) - distance(home, b.cell));
  const mark = (each: Mech): Landmark => {
    const shot = mech && isAlive(mech) && each.side !== side && canShoot(draft?.scene ?? scene, mech, each);
    return {
      cell: each.hex,
      name: `${sideName(scene.state, each.side)}’s ${each.spec.name}`,
      facts: `${each.id === quarryOf(scene.state)?.id ? 'the target, ' : ''}${shot ? 'can be shot, ' : ''}${standingText(scene, each)}`,
    };
  };
  const standing = scene.state.mechs.filter(isAlive);
  return {
    targets: nearestFirst(standing.filter((each) => each.side !== side).map(mark)),
    team: nearestFirst(standing.filter((each) => each.side === side).map(mark)),
    zones: nearestFirst([
      ...zonesInPlay(scene).map((zone) => ({
        cell: boardIn(scene).zones[zone]?.[0] ?? 0,
        name: `Zone ${zoneName(zone)}`,
        facts: holderText(scene, zone),
      })),
      ...(view.battle?.landmarksOf(scene, home) ?? []),
    ]),
  };
}

/** The hex nearest to this one that may be picked, or walked to with no Boost. From a yellow hex, the next of them. */
function nearestPick({ scene, draft, decision, plan }: TableView, hex: Hex): Hex | undefined {
  if (draft?.choices?.includes(hex)) return nextOf(draft.choices, hex);
  const walks = decision?.kind === 'activation' ? reachAfter(scene, fixedStops(plan, false), false).near : [];
  const hexes = draft?.choices ?? walks.filter((each) => !mechAt(scene.state, each));
  return hexes.toSorted((a, b) => distance(a, hex) - distance(b, hex))[0];
}

export const bearingsOf = (view: TableView): Bearings => ({
  home: () => homeHex(view),
  lists() {
    const { targets, team, zones } = landmarksOf(view);
    return {
      t: { title: 'Enemies', none: 'No enemy is on the board.', marks: targets },
      h: { title: 'Your mechs', none: 'None of your mechs is on the board.', marks: team },
      d: view.battle
        ? { title: 'Places', none: 'This battle has no zone, exit or shield.', marks: zones }
        : { title: 'Zones', none: 'This map has no zones.', marks: zones },
    };
  },
  bearingOf: (hex) => bearingText(homeHex(view), hex),
  nearestPick: (hex) => nearestPick(view, hex),
});

/** Whether the player has already picked this hex for the plan. What the draft only suggests does not count. */
function isPicked({ scene, plan, draft, decision }: TableView, hex: Hex): boolean {
  const mech = mechAt(scene.state, hex)?.id;
  if (decision?.kind === 'nextMech') return mech !== undefined && mech === plan.mech;
  if (decision?.kind !== 'activation') return hex === plan.hex;
  if (!draft?.action) return false;
  if (draft.action === 'overwatch') return plan.cone !== undefined && hex === plan.hex;
  if (isAimedAtHex(draft.action)) return hex === plan.hex;
  if (mech === undefined) return draft.action === 'charge' && hex === plan.chargeStops.at(-1);
  return mech === (draft.action === 'barrage' && plan.option === 1 ? plan.second?.target : plan.target);
}

/** A tap, or Enter at the cursor: the first previews, and a second on the same hex confirms. */
export function tapHex(view: TableView, hex: Hex, adding: boolean, again: boolean): void {
  if (isPicked(view, hex)) confirm(view);
  else pickHex(view, hex, adding, again);
}
