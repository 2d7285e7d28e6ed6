import { useState } from 'react';
import { distance, type Hex } from '../../../engine/board/hex';
import { nearestEnemies } from '../../../engine/flow/options';
import { activeMech, mechOf, openFrame } from '../../../engine/model/lookup';
import { boardIn, type Scene } from '../../../engine/scene';
import { longRange, profileOf, usableGuns } from '../../../engine/shot/weapons';
import { reachAfter } from '../../../store/draft/walk';
import type { TableView } from '../../../store/table';
import type { Framing } from '../../board/useViewport';

/** The active mech, where it can walk, and the enemies that it could walk up to and shoot, or else the nearest zone. */
function aroundActive(scene: Scene): Hex[] {
  const mech = activeMech(scene.state);
  const near = [mech.hex, ...reachAfter(scene, [], false).near];
  const reach = Math.max(
    1,
    ...usableGuns(mech).map((gun) => longRange(profileOf(gun, 'standard'), scene.pack.numbers.shot)),
  );
  const enemies = nearestEnemies(scene, mech).map(({ hex }) => hex);
  const targets = enemies.filter((enemy) => near.some((hex) => distance(hex, enemy) <= reach));
  const [zone] = boardIn(scene).zones.toSorted(([a = 0], [b = 0]) => distance(mech.hex, a) - distance(mech.hex, b));
  return [...near, ...(targets.length > 0 ? targets : (zone ?? enemies.slice(0, 1)))];
}

/** What deserves the view now. The view moves only when `moment` changes, so a player's own panning is left alone. */
function subject({
  scene,
  decision,
  draft,
  tray,
  playing,
}: TableView): { moment: string; framing: () => Framing } | null {
  const { state } = scene;
  const hexesOf = (...ids: (number | undefined)[]): Hex[] =>
    ids.flatMap((id) => (id === undefined ? [] : [mechOf(state, id).hex]));
  const active = openFrame(state, 'activation');
  if (!active) return playing ? null : { moment: state.phase, framing: () => ({ hexes: [] }) };
  if (decision?.kind === 'activation') {
    const turn = `${state.round} ${active.mech}`;
    if (draft?.target === undefined) return { moment: turn, framing: () => ({ hexes: aroundActive(scene) }) };
    return {
      moment: `${turn}: ${draft.target}`,
      framing: () => ({ hexes: hexesOf(active.mech, draft.target), ifHidden: true }),
    };
  }
  const others = decision ? [draft?.mech, draft?.target] : [tray.struck?.mech];
  if (!decision && !openFrame(state, 'attack')?.committed) return null;
  const hexes = [...hexesOf(active.mech, ...others), ...(draft?.choices ?? [])];
  return { moment: `${state.round} ${active.mech}: ${others.join()}`, framing: () => ({ hexes, ifHidden: true }) };
}

const turnOf = (moment: string): string | undefined => moment.split(':')[0];

export function useFraming(view: TableView): { framing: Framing; whole: boolean; toggleWhole: () => void } {
  const now = subject(view);
  const [held, hold] = useState(() => ({ moment: now?.moment ?? '', framing: now?.framing() ?? { hexes: [] } }));
  if (now && now.moment !== held.moment) {
    const next = now.framing();
    const sameTurn = turnOf(now.moment) === turnOf(held.moment);
    const stay = sameTurn && (held.framing.hexes.length === 0 || !next.ifHidden);
    hold({ moment: now.moment, framing: stay ? held.framing : next });
  }
  const whole = held.framing.hexes.length === 0;
  const toggleWhole = (): void => {
    const close = whole && view.decision?.kind === 'activation' ? aroundActive(view.scene) : [];
    hold({ ...held, framing: { hexes: close } });
  };
  return { framing: held.framing, whole, toggleWhole };
}
