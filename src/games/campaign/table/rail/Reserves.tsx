import { type ReactNode, useState } from 'react';
import { COMMAND_RULES } from '../../../../engine/campaign/flow/commands';
import type { Held } from '../../../../engine/campaign/model/terms';
import { assignmentsFor } from '../../../../engine/campaign/reserves/assignments';
import { heldNow } from '../../../../engine/campaign/reserves/held';
import { Button } from '../../../../ui/kit/Button';
import { lazy } from '../../../../ui/kit/lazy';
import { Modal } from '../../../../ui/kit/Modal';
import { RuleLink } from '../../../../ui/kit/RuleLink';
import { ReserveIcon } from '../../art/Icons';
import { pilotName } from '../../words/names';
import { useStory } from '../story';
import styles from './rail.module.css';

const AssignReserve = lazy(() => import('../../company/AssignReserve'));

function ReserveDialog({ held, onClose }: { held: Held; onClose: () => void }): ReactNode {
  const { scene, decision, give } = useStory();
  const { pack, state } = scene;
  const { key, name, reserve, effect, mission, settled, assignment } = held;
  const may = (command: 'assignReserve' | 'restInHarbor'): boolean =>
    heldNow(state).includes(held) && decision !== null && COMMAND_RULES[command].at.includes(decision.kind);
  const assignable = may('assignReserve') && !settled && assignmentsFor(scene, effect).length > 0;
  return (
    <Modal title={name} className={styles.dialog} onClose={onClose}>
      <p className="row">
        <ReserveIcon reserve={reserve ?? undefined} size={56} />
        {pack.reserves.find(({ id }) => id === reserve)?.text ?? 'The GM says what it can do.'}
      </p>
      <small className="muted">
        {!assignable && assignment.pilot !== undefined && `${pilotName(state, assignment.pilot)} has it. `}
        It is held for {mission > state.mission ? 'the next' : 'this'} mission, and is gone when that ends.{' '}
        <RuleLink rule="N21" />
      </small>
      {assignable && <AssignReserve held={held} />}
      {effect === 'safeHarbor' && may('restInHarbor') && (
        <Button primary onClick={() => give([{ type: 'restInHarbor', reserve: key }]) && onClose()}>
          Rest here now
        </Button>
      )}
    </Modal>
  );
}

/** N21. What the company holds for this mission, and for the next. */
export function Reserves(): ReactNode {
  const { state } = useStory().scene;
  const [open, setOpen] = useState<number | null>(null);
  const shown = state.reserves.find(({ key }) => key === open);
  const now = state.reserves.filter(({ mission }) => mission <= state.mission);
  const later = state.reserves.filter(({ mission }) => mission > state.mission);
  const group = (title: string, reserves: Held[]): ReactNode => (
    <section className={styles.reserves} aria-label={title}>
      <h3>{title}</h3>
      {reserves.length === 0 && <small className="muted">None held</small>}
      {reserves.map(({ key, name, reserve, assignment: { pilot } }) => (
        <button key={key} type="button" aria-haspopup="dialog" onClick={() => setOpen(key)}>
          <ReserveIcon reserve={reserve ?? undefined} size={22} />
          <span className="clip">
            <b>{name}</b> {pilot !== undefined && <small className="muted">{pilotName(state, pilot)}</small>}
          </span>
        </button>
      ))}
    </section>
  );
  return (
    <>
      {(now.length > 0 || later.length === 0) && group('Reserves', now)}
      {later.length > 0 && group('For the next mission', later)}
      {shown && <ReserveDialog held={shown} onClose={() => setOpen(null)} />}
    </>
  );
}
