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
import { HeatGauge } from '../../../../ui/table/HeatGauge';
import { Acting, NobodyActing } from '../../../../ui/table/Acting';
import { Pips } from './Pips';

const isScoring = (scene: Scene): boolean =>
  scene.state.round > 0 && !isGameOver(scene.state) && nextMechs(scene).length === 0;

interface ActiveMechProps {
  view: TableView;
  className?: string;
}

/** The mech that must choose, or else the active one, and what it has left, counting any planned move as made. */
export function ActiveMech({ view: { scene, draft, decision, planner }, className }: ActiveMechProps): ReactNode {
  const id = draft?.mech ?? openFrame(scene.state, 'activation')?.mech;
  if (id === undefined) return <NobodyActing doing={isScoring(scene) && 'Scoring'} className={className} />;
  const mech = mechOf(scene.state, id);
  const activation = activationOf((decision?.kind === 'activation' && draft ? draft.scene : scene).state, mech);
  const cap = reactorCap(mech);
  return (
    <Acting
      side={mech.side}
      name={mech.spec.name}
      aside={mech.spec.pilot.name}
      picture={<Portrait spec={mech.spec} side={mech.side} wear={wearOf(mech)} />}
      mech={mech.spec.name}
      onInspect={() => planner.inspect(id)}
      className={className}
    >
      {mech.status === 'standing' && (
        <>
          {activation && (
            <>
              <p>
                {' '}
                Move <b>{activation.mp} MP</b>
              </p>
              <p>
                Actions{' '}
                <span role="img" aria-label={`${activation.actionsLeft} left`}>
                  <Pips
                    count={scene.pack.numbers.activation.quickActions + (activation.powered ? 1 : 0)}
                    left={activation.actionsLeft}
                  />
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
        </>
      )}
    </Acting>
  );
}
