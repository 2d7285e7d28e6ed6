import { type ReactNode, useState } from 'react';
import type { Phase, State } from '../../../../engine/campaign/model/state';
import { beginNote } from '../../../../store/match/notes';
import { openReplay } from '../../../../store/matchScreens';
import { AppBar } from '../../../../ui/kit/AppBar';
import { Button } from '../../../../ui/kit/Button';
import { Modal } from '../../../../ui/kit/Modal';
import { useKeys } from '../../../../ui/kit/useKeys';
import { GameMenu } from '../../../../ui/table/GameMenu';
import { OffBoardActions } from '../../../../ui/table/TableBar';
import { missionTitle } from '../../words/progress';
import { GoalAndStakes } from '../scene/BriefingPage';
import { useStory } from '../story';
import styles from './bar.module.css';
import { FreePlay } from './FreePlay';

const STEPS: [Phase, string][] = [
  ['briefing', 'Briefing'],
  ['preparation', 'Preparation'],
  ['reserves', 'Reserves'],
  ['play', 'Play'],
  ['debrief', 'Debrief'],
];

/** N18, N20. Downtime follows the five steps. */
function Steps({ phase }: { phase: Phase }): ReactNode {
  const steps: typeof STEPS = phase === 'downtime' ? [...STEPS, [phase, 'Downtime']] : STEPS;
  return (
    <ol className={`${styles.steps} plain-list`} aria-label="The mission’s steps">
      {steps.map(([step, name]) => (
        <li key={step} aria-current={step === phase ? 'step' : undefined}>
          <span>{name}</span>
        </li>
      ))}
    </ol>
  );
}

function Mission({ state }: { state: State }): ReactNode {
  const [open, setOpen] = useState(false);
  const { briefing, ending, company } = state;
  useKeys({ g: () => setOpen(true) });
  if (ending || !briefing) return <b className={styles.mission}>{ending ? company : missionTitle(state)}</b>;
  return (
    <>
      <button
        type="button"
        className={styles.mission}
        data-testid="goal"
        aria-keyshortcuts="g"
        title="The goal and the stakes (G)"
        onClick={() => setOpen(true)}
      >
        <b className="clip">{missionTitle(state)}</b> <small className="clip">{briefing.goal}</small>
      </button>
      {open && (
        <Modal title={missionTitle(state)} onClose={() => setOpen(false)}>
          <GoalAndStakes briefing={briefing} />
        </Modal>
      )}
    </>
  );
}

export function TopBar(): ReactNode {
  const { scene, store } = useStory();
  const { state } = scene;
  const openJournal = (): void => openReplay(store.getState().playback.cursor);
  useKeys({ n: () => beginNote(store), j: openJournal });
  const actions = (
    <>
      {!state.ending && <FreePlay />}
      <Button aria-keyshortcuts="j" onClick={openJournal}>
        Journal
      </Button>
      <OffBoardActions menu={<GameMenu replay="Read the journal from the start" />} />
    </>
  );
  return (
    <AppBar className={styles.bar} actions={actions}>
      <Mission state={state} />
      {!state.ending && <Steps phase={state.phase} />}
    </AppBar>
  );
}
