import clsx from 'clsx';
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

const within = (centre: Hex, radius: number): Hex[] => ALL_HEXES.filter((hex) => distance(hex, centre) <= radius);

/** L6. A plate on two feet, and the hexes that it covers. */
function Shield({ hex, radius, planned }: { hex: Hex; radius: number; planned?: boolean }): ReactNode {
  const { x, y } = centreOf(hex);
  return (
    <g className={clsx(styles.shield, planned && styles.planned)} data-shield>
      <Region cells={within(hex, radius)} className={styles.cover} />
      <g transform={`translate(${x} ${y})`}>
        <path d="M-11 10L-17 19M11 10L17 19" />
        <path d="M-20-9L-11-18H11L20-9V12H-20Z" />
        <path d="M-7-17V11M7-17V11M-4-8H4" className={styles.seams} />
      </g>
    </g>
  );
}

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

/** What a battle draws under the mechs: deployment areas, the exit, shields and a planned Bombardment. */
export function BattleGround({ view: { scene, draft, decision } }: { view: TableView }): ReactNode {
  const { pack, state } = scene;
  const { shieldRadius, bombardRadius } = pack.numbers.battle;
  const exits = exitCount(state);
  const isShown = (side: Side): boolean =>
    state.phase === 'deployment'
      ? !isDropping(state, side) && !(decision?.kind === 'placement' && decision.side === side)
      : draft?.action === 'reinforce' && decision?.side === side;
  return (
    <>
      {SIDES.filter(isShown).map((side) => (
        <AreaMark key={side} side={side} hexes={homeHexes(scene, side)} label={sideName(state, side)} />
      ))}
      {exits && <AreaMark hexes={goalHexes(scene)} label={`Exit · ${exits.out} of ${exits.needed}`} />}
      {state.battle?.shields.map((hex) => (
        <Shield key={hex} hex={hex} radius={shieldRadius} />
      ))}
      {draft?.action === 'shield' && draft.hex !== undefined && (
        <Shield hex={draft.hex} radius={shieldRadius} planned />
      )}
      {draft?.action === 'bombard' && draft.hex !== undefined && <Blast hex={draft.hex} radius={bombardRadius} />}
    </>
  );
}

/** What it draws over them: a flag on the mech to destroy, and a reticle on each that a Bombardment would strike. */
export function BattleLabels({ view: { scene, draft } }: { view: TableView }): ReactNode {
  const quarry = quarryOf(scene.state);
  const struck = draft?.action === 'bombard' && draft.hex !== undefined ? mechsUnder(draft.scene, draft.hex) : [];
  const taken = scene.state.mechs.filter(isAlive).map(({ hex }) => hex);
  const placeOf = (hex: Hex): string => {
    const [{ x, y }, shift] = [centreOf(hex), shiftOf(hex, taken)];
    return `${x + (shift?.x ?? 0)}px ${y + (shift?.y ?? 0)}px`;
  };
  return (
    <>
      {struck.map(({ id, hex }) => (
        <Reticle key={id} cell={hex} radius={46} lift={5} />
      ))}
      {quarry && isAlive(quarry) && (
        <g className={styles.quarry} style={{ translate: placeOf(quarry.hex) }} data-testid="quarry" aria-hidden>
          <Legible>
            <path d="M-25 40H-5L0 35L5 40H25V55H-25Z" />
            <text y={52}>Target</text>
          </Legible>
        </g>
      )}
    </>
  );
}
