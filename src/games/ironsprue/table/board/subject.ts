import { distance, type Hex } from '../../../../engine/core/hex';
import { nearestEnemies } from '../../../../engine/ironsprue/flow/options';
import { pushPath } from '../../../../engine/ironsprue/melee/grapple';
import { activeMech, isAlive, mechOf, openFrame } from '../../../../engine/ironsprue/model/lookup';
import type { MechId } from '../../../../engine/ironsprue/model/terms';
import { boardIn, type Scene } from '../../../../engine/ironsprue/scene';
import { longRange, profileOf, usableGuns } from '../../../../engine/ironsprue/shot/weapons';
import { reachAfter } from '../draft/walk';
import type { TableView } from '../tableView';
import type { Framing } from '../../../../ui/board/framing';
import { type Subject, WHOLE } from '../../../../ui/board/useCamera';
import { playsForScore } from '../../../../engine/ironsprue/battle/goals';
import { goalHexes } from '../../../../engine/ironsprue/battle/areas';

/** A battle's goal may lie across the whole board, which a phone would show too small to play on. */
const FURTHEST = 0.3;

/** The active mech, where it can walk, and the enemies that it could walk up to and shoot, or else the nearest zone or exit. */
function aroundActive(scene: Scene): Framing {
  const mech = activeMech(scene.state);
  const near = [mech.hex, ...reachAfter(scene, [], false).near];
  const ranges = usableGuns(mech).map((gun) => longRange(profileOf(gun, 'standard'), scene.pack.numbers.shot));
  const reach = Math.max(1, ...ranges);
  const enemies = nearestEnemies(scene, mech).map(({ hex }) => hex);
  const targets = enemies.filter((enemy) => near.some((hex) => distance(hex, enemy) <= reach));
  const places = playsForScore(scene.state)
    ? boardIn(scene).zones
    : [goalHexes(scene)].filter(({ length }) => length > 0);
  const [zone] = places.toSorted(([a = 0], [b = 0]) => distance(mech.hex, a) - distance(mech.hex, b));
  return {
    cells: [...near, ...(targets.length > 0 ? targets : (zone ?? enemies.slice(0, 1)))],
    furthest: scene.state.battle && FURTHEST,
  };
}

/** What the board keeps in view. */
export function subjectOf(
  { scene, decision, draft, tray, playing }: TableView,
  inspected: MechId | null,
): Subject | null {
  const { state } = scene;
  const hexesOf = (...ids: (MechId | null | undefined)[]): Hex[] =>
    ids.flatMap((id) => (typeof id === 'number' ? [mechOf(state, id).hex] : [])).filter((hex) => hex >= 0);
  const active = openFrame(state, 'activation');
  if (!active || decision?.kind === 'placement' || draft?.action === 'reinforce')
    return playing ? null : { key: state.phase, framing: () => WHOLE, glance: hexesOf(inspected) };
  if (draft?.action === 'bombard') {
    const cells = state.mechs.filter(isAlive).map(({ hex }) => hex);
    return { key: 'bombard', framing: () => ({ cells }), glance: hexesOf(inspected) };
  }
  const fighters = hexesOf(...(openFrame(state, 'melee')?.fighters.map(({ mech }) => mech) ?? []));
  if (decision?.kind === 'hold' && draft?.target !== undefined) {
    const pushed = pushPath(scene, mechOf(state, decision.mech), mechOf(state, draft.target)).hexes;
    const cells = [...fighters, ...pushed, ...(draft.choices ?? [])];
    return { key: 'hold', framing: () => ({ cells, closest: 1.5 }), glance: hexesOf(inspected) };
  }
  if (fighters.length > 0)
    return { key: 'melee', framing: () => ({ cells: fighters, closest: 1.5 }), glance: hexesOf(inspected) };
  const struck = tray.fresh ? tray.struck?.mech : null;
  const reacting = decision?.kind === 'activation' ? null : draft?.mech;
  const others = decision ? hexesOf(inspected, draft?.target, reacting) : hexesOf(inspected, struck);
  const glance = others.length > 0 ? [...others, ...hexesOf(active.mech), ...(draft?.choices ?? [])] : [];
  return { key: `${state.round} ${active.mech}`, framing: () => aroundActive(scene), glance };
}
