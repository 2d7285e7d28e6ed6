import type { ReactNode } from 'react';
import { previewPush, worseOf } from '../../../../engine/campaign/checks/preview';
import { hasGm } from '../../../../engine/campaign/model/lookup';
import type { OpenCheck } from '../../../../engine/campaign/model/state';
import type { Attempt } from '../../../../engine/campaign/model/terms';
import { RuleLink } from '../../../../ui/kit/RuleLink';
import { Answer } from '../../../../ui/story/Answer';
import { campaign } from '../../files/game';
import { STAKES_NAMES } from '../../words/names';
import { Go } from '../Go';
import { ScenePage } from '../scene/ScenePage';
import { useStory } from '../story';
import styles from './check.module.css';
import { Task } from './CheckPage';
import { Consequence, OddsBar } from './Stated';
import { Tray } from './Tray';

/** N6. A roll has failed, and its consequence waits on whether it is pushed. */
export function PushPage({ check, attempt }: { check: OpenCheck; attempt: Attempt }): ReactNode {
  const { scene } = useStory();
  const push = previewPush(scene);
  if (!push) return null;
  const who = { roller: push.pilot, involved: [push.pilot, ...attempt.helpers] };
  const needsLeave = push.stakes === 'heroic' && hasGm(scene.state);
  const actions = (
    <>
      <Answer game={campaign} commands={[{ type: 'acceptFailure' }]} shortcut="a">
        Accept the failure <kbd aria-hidden>A</kbd>
      </Answer>
      <Go commands={[{ type: 'push' }]} odds={push.odds}>
        Push it
      </Go>
    </>
  );
  return (
    <ScenePage picture={<Tray />} actions={actions}>
      <Task check={check} />
      <p className={styles.offer}>
        It has failed, unless you push{needsLeave && ', with the GM’s leave'}: the same roll again, now{' '}
        <b>{STAKES_NAMES[push.stakes]}</b>. <RuleLink rule="N6" />
      </p>
      <Consequence lead="The consequence:" cost={check.terms.consequence} {...who} />
      <Consequence
        lead="Worse, if the push fails:"
        cost={worseOf(check.terms)}
        after={check.terms.consequence}
        {...who}
      />
      <OddsBar odds={push.odds} stakes={push.stakes} />
    </ScenePage>
  );
}
