import type { ReactNode } from 'react';
import type { Turn } from '../../../../engine/tandem/model/battle';
import { unitOf } from '../../../../engine/tandem/model/state';
import { slowestAction } from '../../../../engine/tandem/turn/speeds';
import { Acting, NobodyActing } from '../../../../ui/table/Acting';
import { SpeedMark } from '../../art/SpeedMark';
import { SEAT_NAMES, SPEED_NAMES } from '../../words/labels';
import { characterName, unitName } from '../../words/names';
import { heatOf } from '../draft/draft';
import { isSameActor } from '../draft/draftOf';
import { Heat } from '../Gauges';
import { Likeness } from '../Likeness';
import type { TableView } from '../tableView';
import styles from './active-unit.module.css';

function actionLeft(turn: Turn): string {
  const slowest = slowestAction(turn);
  return turn.acted ? 'used' : slowest ? SPEED_NAMES[slowest] : 'none';
}

/** The character who must choose, or else whose turn it is, and what they have left, counting any planned move as made. */
export function ActiveUnit({ view, className }: { view: TableView; className?: string }): ReactNode {
  const { scene, draft, planner } = view;
  const { state } = scene;
  const { unit: id, seat = 'pilot' } = draft ?? state.battle?.turn ?? {};
  if (id === undefined) return <NobodyActing className={className} />;
  const [unit, actor] = [unitOf(state, id), { unit: id, seat }];
  const planned = (draft?.scene ?? scene).state.battle?.turn;
  const turn = isSameActor(planned, actor) ? planned : null;
  const move = turn?.moved
    ? state.battle?.turn?.moved
      ? 'used'
      : 'planned'
    : unit.veil.block
      ? 'ready'
      : unit.spec.move;
  return (
    <Acting
      side={unit.side}
      name={characterName(state, actor)}
      aside={state.crews[id] && SEAT_NAMES[seat]}
      picture={<Likeness scene={scene} actor={actor} className={styles.face} />}
      mech={unitName(state, id)}
      onInspect={() => planner.inspect(id)}
      className={className}
    >
      {turn && (
        <>
          <p>
            <SpeedMark speed={turn.declared} /> <b>{SPEED_NAMES[turn.declared]}</b> turn
          </p>
          <p>
            Action <b>{actionLeft(turn)}</b>
          </p>
        </>
      )}
      {seat === 'pilot' && (
        <p>
          Move <b>{move}</b>
        </p>
      )}
      <p className={styles.reaction}>
        {' '}
        Reaction <b>{unit[seat].reacted ? 'spent' : 'ready'}</b>
      </p>
      <Heat unit={unit} spending={draft && !draft.refusal ? heatOf(draft) : 0} />
    </Acting>
  );
}
