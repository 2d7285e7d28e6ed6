import type { ReactNode } from 'react';
import { ALL_HEXES, distance, type Hex } from '../../../../engine/core/hex';
import { type Side, SIDES } from '../../../../engine/core/sides';
import { goalHexes, homeHexes, isDropping } from '../../../../engine/ironsprue/battle/areas';
import { mechsUnder } from '../../../../engine/ironsprue/battle/bombardment';
import { exitCount, quarryOf } from '../../../../engine/ironsprue/battle/goals';
import { isAlive } from '../../../../engine/ironsprue/model/lookup';
import { Legible } from '../../../../ui/board/Legible';
import { Reticle } from '../../../../ui/board/Lines';
import { Region } from '../../../../ui/board/Region';
import { AreaMark } from '../../board/AreaMark';
import { centreOf } from '../../board/layout';
import { shiftOf } from '../../board/spacing';
import { sideName } from '../../words/names';
import { usePlanning } from '../planning';
import type { TableView } from '../tableView';
import styles from './battle-marks.module.css';
import { idleZones } from './landmarks';

const within = (centre: Hex, radius: number): Hex[] => ALL_HEXES.filter((hex) => distance(hex, centre) <= radius);

/** L6. A plate on two feet. */
function Shield({ hex }: { hex: Hex }): ReactNode {
  const { x, y } = centreOf(hex);
  return (
    <g className={styles.shield} transform={`translate(${x} ${y})`} data-testid="shield">
      <Legible>
        <path d="M-9 8L-14 16M9 8L14 16" />
        <path d="M-17-7L-9-15H9L17-7V10H-17Z" />
        <path d="M-6-14V9M6-14V9M-3-6H3" className={styles.seams} />
      </Legible>
    </g>
  );
}

/** Where shields stand, and where one is planned. */
const shieldsIn = ({ scene, draft }: TableView): Hex[] => [
  ...(scene.state.battle?.shields ?? []),
  ...(draft?.action === 'shield' && draft.hex !== undefined ? [draft.hex] : []),
];

/** L7. The blast as it is aimed, and faintly where a click would move it. */
function Blast({ hex, radius }: { hex: Hex; radius: number }): ReactNode {
  const hover = usePlanning((planning) => planning.hover);
  return (
    <>
      {hover !== null && hover !== hex && <Region cells={within(hover, radius)} className={styles.aiming} />}
      <Region cells={within(hex, radius)} className={styles.blast} />
    </>
  );
}

/** What a battle draws under the mechs: deployment areas, the exit, shields' cover and a planned Bombardment. */
export function BattleGround({ view }: { view: TableView }): ReactNode {
  const { scene, draft, decision } = view;
  const { pack, state } = scene;
  const { shieldRadius, bombardRadius } = pack.numbers.battle;
  const exits = exitCount(state);
  const covered = new Set(shieldsIn(view).flatMap((hex) => within(hex, shieldRadius)));
  const isShown = (side: Side): boolean =>
    state.phase === 'deployment'
      ? !isDropping(state, side) && !(decision?.kind === 'placement' && decision.side === side)
      : draft?.action === 'reinforce' && decision?.side === side;
  return (
    <>
      <Region cells={idleZones(scene)} className={styles.idle} />
      {SIDES.filter(isShown).map((side) => (
        <AreaMark
          key={side}
          side={side}
          hexes={homeHexes(scene, side)}
          label={exits && side === 1 ? undefined : sideName(state, side)}
        />
      ))}
      {exits && <AreaMark hexes={goalHexes(scene)} label="Exit" />}
      <Region cells={[...covered]} className={styles.cover} />
      {draft?.action === 'bombard' && draft.hex !== undefined && <Blast hex={draft.hex} radius={bombardRadius} />}
    </>
  );
}

/** What it draws over them: shields, a flag on the mech to destroy, and a reticle on each that a Bombardment would strike. */
export function BattleLabels({ view }: { view: TableView }): ReactNode {
  const { scene, draft } = view;
  const quarry = quarryOf(scene.state);
  const struck = draft?.action === 'bombard' && draft.hex !== undefined ? mechsUnder(draft.scene, draft.hex) : [];
  const taken = scene.state.mechs.filter(isAlive).map(({ hex }) => hex);
  const placeOf = (hex: Hex): string => {
    const [{ x, y }, shift] = [centreOf(hex), shiftOf(hex, taken)];
    return `${x + (shift?.x ?? 0)}px ${y + (shift?.y ?? 0)}px`;
  };
  return (
    <>
      {shieldsIn(view).map((hex) => !taken.includes(hex) && <Shield key={hex} hex={hex} />)}
      {struck.map(({ id, hex }) => (
        <Reticle key={id} cell={hex} radius={46} lift={5} />
      ))}
      {quarry && isAlive(quarry) && (
        <g className={styles.quarry} style={{ translate: placeOf(quarry.hex) }} data-testid="quarry" aria-hidden>
          <Legible>
            <path d="M-23 16V-60M-23-59H3L-3-50L3-41H-23" />
          </Legible>
        </g>
      )}
    </>
  );
}
