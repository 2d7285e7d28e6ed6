import { type ReactNode, useState } from 'react';
import { actionRefusal } from '../../../engine/campaign/flow/downtime';
import { living, pilotsWho } from '../../../engine/campaign/model/lookup';
import type { PilotId } from '../../../engine/campaign/model/terms';
import { heldNow } from '../../../engine/campaign/reserves/held';
import { Button } from '../../../ui/kit/Button';
import { Modal } from '../../../ui/kit/Modal';
import { Answer } from '../../../ui/story/Answer';
import { campaign } from '../files/game';
import { Go } from '../table/Go';
import { Page } from '../table/Page';
import { useStory } from '../table/story';
import { pilotNames } from '../words/names';
import styles from './company.module.css';
import { Actions } from './downtime/Actions';
import { Recruit } from './downtime/Recruit';
import { useDrafts } from './drafts';
import { Levels } from './growth/Levels';
import { allLevels } from './growth/suggestions';
import { ReserveText } from './ReserveText';
import { Talk, talkCommands } from './Talk';

const FREE_PLAY = { title: 'Free play', prompt: 'What else do the pilots get up to? It needs no dice.' };

/** N14, N20. The dead are replaced, levels are spent, each pilot acts, and the company moves on. */
export default function DowntimePage(): ReactNode {
  const { scene } = useStory();
  const { pack, state } = scene;
  const [drafts, change] = useDrafts();
  const [chosen, setChosen] = useState<PilotId | null>(null);
  const [dialog, setDialog] = useState<'talk' | 'leave' | null>(null);
  const close = (): void => setDialog(null);

  const [dead] = pilotsWho(state, ({ status }) => status === 'dead');
  if (dead !== undefined) return <Recruit key={dead} pilot={dead} />;

  const levels = allLevels(scene, drafts.levels);
  if (levels.length > 0)
    return (
      <Page
        kicker="Downtime"
        title="What they bring"
        text={[
          'Nobody comes to this work new. Spend the levels one at a time, or take the one shown and let the rest follow their strengths.',
        ]}
        actions={
          <Go commands={levels} onGiven={() => change({ levels: {} })}>
            Take all the levels
          </Go>
        }
      >
        <Levels />
      </Page>
    );

  const leave = {
    commands: [...talkCommands(drafts.talk), { type: 'goOn' } as const],
    onGiven: () => change({ talk: '' }),
  };
  const free = living(state).filter((pilot) =>
    pack.downtime.some(({ id }) => !actionRefusal(scene, { type: 'takeDowntimeAction', pilot, action: id })),
  );
  const pilot = free.find((id) => id === chosen) ?? free[0];
  if (pilot === undefined)
    return (
      <Page
        kicker="Downtime"
        title="The last evening"
        text={[
          'The tools are packed, and you leave in the morning. There is an hour or two left that belongs to nobody.',
        ]}
        story={<Talk {...FREE_PLAY} />}
        drawing="camp"
        actions={<Go {...leave}>On to the next mission</Go>}
      >
        <h2 className="minor">Put by for the next mission</h2>
        {heldNow(state).length === 0 && <p className="muted">Nothing but good intentions.</p>}
        {heldNow(state).map(({ key, reserve, name }) => (
          <ReserveText key={key} pack={pack} id={reserve} name={name} />
        ))}
      </Page>
    );

  const buttons = (
    <>
      <Button onClick={() => setDialog('talk')}>Free play</Button>
      <Button onClick={() => setDialog('leave')}>End the downtime</Button>
    </>
  );
  return (
    <>
      <Actions free={free} pilot={pilot} onPilot={setChosen} buttons={buttons} />
      {dialog === 'talk' && (
        <Modal title="Between missions" onClose={close}>
          <Talk {...FREE_PLAY} />
        </Modal>
      )}
      {dialog === 'leave' && (
        <Modal title="Leave so soon?" onClose={close}>
          <p>
            {pilotNames(state, free)} could still do something with the time. An action that is not taken now is lost.
          </p>
          <div className={styles.buttons}>
            <Button onClick={close}>Stay a while</Button>
            <Answer game={campaign} {...leave}>
              Leave anyway
            </Answer>
          </div>
        </Modal>
      )}
    </>
  );
}
