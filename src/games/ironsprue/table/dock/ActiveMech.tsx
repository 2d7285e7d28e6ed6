import clsx from 'clsx';
import type { ReactNode } from 'react';
import { nextMechs } from '../../../../engine/ironsprue/flow/rounds';
import { reactorCap } from '../../../../engine/ironsprue/mech/stats';
import { activationOf, mechOf, openFrame } from '../../../../engine/ironsprue/model/lookup';
import type { Scene } from '../../../../engine/ironsprue/scene';
import { isGameOver } from '../../words/progress';
import { heatGain } from '../draft/draft';
import type { TableView } from '../tableView';
import { wearOf } from '../../art/look';
import { Portrait } from '../../art/Portrait';
import { TeamName } from '../../../../ui/kit/TeamName';
import { HeatGauge } from '../HeatGauge';
import { Pips } from './Pips';
import styles from './active-mech.module.css';

const isScoring = (scene: Scene): boolean =>
  scene.state.round > 0 && !isGameOver(scene.state) && nextMechs(scene).length === 0;

interface ActiveMechProps {
  view: TableView;
  className?: string;
}

/** The mech that must choose, or else the active one, and what it has left, counting any planned move as made. */
export function ActiveMech({ view: { scene, draft, decision, planner }, className }: ActiveMechProps): ReactNode {
  const id = draft?.mech ?? openFrame(scene.state, 'activation')?.mech;
  if (id === undefined)
    return (
      <section className={clsx(styles.active, className)} data-testid="active-mech">
        {isScoring(scene) && <h3>Scoring</h3>}
      </section>
    );
  const mech = mechOf(scene.state, id);
  const activation = activationOf((decision?.kind === 'activation' && draft ? draft.scene : scene).state, mech);
  const cap = reactorCap(mech);
  return (
    <section
      className={clsx(styles.active, `side-${mech.side}`, className)}
      data-testid="active-mech"
      aria-label="Active mech"
    >
      <h3>
        <TeamName side={mech.side}>
          {mech.spec.name}
          <span className={styles.pilot}> · {mech.spec.pilot.name}</span>
        </TeamName>
      </h3>
      <button type="button" aria-label={`Inspect ${mech.spec.name}`} onClick={() => planner.inspect(id)}>
        <Portrait spec={mech.spec} side={mech.side} wear={wearOf(mech)} className={styles.portrait} />
      </button>
      {mech.status === 'standing' && (
        <div className={styles.budget} data-testid="budget">
          {activation && (
            <>
              <p>
                {' '}
                Move <b>{activation.mp} MP</b>
              </p>
              <p>
                Actions{' '}
                <span role="img" aria-label={`${activation.actionsLeft} left`}>
                  <Pips count={scene.pack.numbers.activation.quickActions} left={activation.actionsLeft} />
                </span>
              </p>
            </>
          )}
          <p>
            {' '}
            Reaction <b>{mech.reaction ? 'ready' : 'spent'}</b>
          </p>
          {activation?.enraged && (
            <p className="bad">
              Reroll <b>{activation.reroll ? 'ready' : 'spent'}</b>
            </p>
          )}
          <p>
            Heat{' '}
            <b>
              {mech.heat} of {cap}
            </b>
            <HeatGauge heat={mech.heat} cap={cap} after={mech.heat + (draft ? heatGain(draft) : 0)} />
          </p>
        </div>
      )}
    </section>
  );
}
