import type { ReactNode } from 'react';
import type { Scene } from '../../../engine/tandem/scene';
import { MechPortrait } from '../art/MechFigure';
import { crewName, orderName, unitName } from '../words/names';
import { missionName } from '../words/progress';
import styles from './interval.module.css';

/** Stands in for the board between two missions or duels, with the mechs as they are made ready. */
export function Interval({ scene }: { scene: Scene }): ReactNode {
  const { pack, state } = scene;
  return (
    <section className={styles.interval} aria-label="Between battles">
      <h2>{state.mode === 'duel' ? `Duel ${state.mission + 1}` : missionName(scene)}</h2>
      <ul className="plain-list">
        {state.units.map(({ id, side, spec, orders }) => (
          <li key={id} className={`side-${side}`}>
            <MechPortrait pack={pack} spec={spec} side={side} />
            <h3>{unitName(state, id)}</h3>
            <p>{crewName(state, id)}</p>
            <p className="muted">{[...new Set(orders)].map((order) => orderName(pack, order)).join(', ')}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}
