import { useState } from 'react';
import { distance, type Hex } from '../../../../engine/core/hex';
import { nearestEnemies } from '../../../../engine/ironsprue/flow/options';
import { activeMech, mechOf, openFrame } from '../../../../engine/ironsprue/model/lookup';
import type { MechId } from '../../../../engine/ironsprue/model/terms';
import { boardIn, type Scene } from '../../../../engine/ironsprue/scene';
import { longRange, profileOf, usableGuns } from '../../../../engine/ironsprue/shot/weapons';
import { reachAfter } from '../draft/walk';
import type { TableView } from '../tableView';
import type { Framing } from '../../../../ui/board/framing';

/** The active mech, where it can walk, and the enemies that it could walk up to and shoot, or else the nearest zone. */
function aroundActive(scene: Scene): Framing {
  const mech = activeMech(scene.state);
  const near = [mech.hex, ...reachAfter(scene, [], false).near];
  const ranges = usableGuns(mech).map((gun) => longRange(profileOf(gun, 'standard'), scene.pack.numbers.shot));
  const reach = Math.max(1, ...ranges);
  const enemies = nearestEnemies(scene, mech).map(({ hex }) => hex);
  const targets = enemies.filter((enemy) => near.some((hex) => distance(hex, enemy) <= reach));
  const [zone] = boardIn(scene).zones.toSorted(([a = 0], [b = 0]) => distance(mech.hex, a) - distance(mech.hex, b));
  return { cells: [...near, ...(targets.length > 0 ? targets : (zone ?? enemies.slice(0, 1)))] };
}

const WHOLE: Framing = { cells: [] };

/** The view is set anew whenever `key` changes, and otherwise only follows a `glance` at something out of sight. */
interface Subject {
  key: string;
  framing: () => Framing;
  glance: Hex[];
}

function subjectOf({ scene, decision, draft, tray, playing }: TableView, inspected: MechId | null): Subject | null {
  const { state } = scene;
  const hexesOf = (...ids: (MechId | null | undefined)[]): Hex[] =>
    ids.flatMap((id) => (typeof id === 'number' ? [mechOf(state, id).hex] : [])).filter((hex) => hex >= 0);
  const active = openFrame(state, 'activation');
  if (!active) return playing ? null : { key: state.phase, framing: () => WHOLE, glance: hexesOf(inspected) };
  const fighters = hexesOf(...(openFrame(state, 'melee')?.fighters.map(({ mech }) => mech) ?? []));
  if (fighters.length > 0)
    return { key: 'melee', framing: () => ({ cells: fighters, closest: 1.5 }), glance: hexesOf(inspected) };
  const struck = tray.fresh ? tray.struck?.mech : null;
  const reacting = decision?.kind === 'activation' ? null : draft?.mech;
  const others = decision ? hexesOf(inspected, draft?.target, reacting) : hexesOf(inspected, struck);
  const glance = others.length > 0 ? [...others, ...hexesOf(active.mech), ...(draft?.choices ?? [])] : [];
  return { key: `${state.round} ${active.mech}`, framing: () => aroundActive(scene), glance };
}

export interface Camera {
  framing: Framing;
  /** The player has asked for the whole board, and keeps it until they pan, zoom or ask again. */
  whole: boolean;
  toggleWhole: () => void;
  onPan: () => void;
}

/** A replay starts on the whole board, which holds still under a scrub. */
export function useFraming(view: TableView, inspected: MechId | null, replaying: boolean): Camera {
  const now = subjectOf(view, inspected);
  const [whole, setWhole] = useState(replaying);
  const [held, hold] = useState(() => ({
    key: now?.key,
    glance: '',
    framing: now && !whole ? now.framing() : WHOLE,
  }));
  if (now && (now.key !== held.key || now.glance.join() !== held.glance)) {
    const glanced = now.glance.length > 0 ? { cells: now.glance, ifHidden: true } : held.framing;
    hold({
      key: now.key,
      glance: now.glance.join(),
      framing: whole ? held.framing : now.key === held.key ? glanced : now.framing(),
    });
  }
  const toggleWhole = (): void => {
    setWhole(!whole);
    hold({ ...held, framing: { ...(whole && now ? now.framing() : WHOLE) } });
  };
  return { framing: held.framing, whole, toggleWhole, onPan: () => setWhole(false) };
}
