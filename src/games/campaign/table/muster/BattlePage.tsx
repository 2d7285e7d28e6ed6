import type { ReactNode } from 'react';
import { present } from '../../../../engine/core/inconsistency';
import { Button } from '../../../../ui/kit/Button';
import { useKeys } from '../../../../ui/kit/useKeys';
import { openBattle, useBattleProgress } from '../../battles';
import { useStory } from '../story';
import { Field } from './Field';
import { PlanPage } from './PlanPage';

/** N19. The story waits while a battle is fought at Ironsprue's table. */
export default function BattlePage(): ReactNode {
  const { scene, store } = useStory();
  const { setup, map } = present(scene.state.fight, 'battle being fought');
  const progress = useBattleProgress();
  const resume = (): void => openBattle(store);
  useKeys({ enter: resume });
  const actions = (
    <Button primary onClick={resume}>
      {progress?.over ? 'See how it ended' : 'Return to the table'} <kbd aria-hidden>Enter</kbd>
    </Button>
  );
  return (
    <PlanPage plan={present(scene.state.plan, 'battle')} actions={actions}>
      <Field pack={scene.pack} setup={setup} map={map} />
      <p className="lead">The story waits on this battle.</p>
      {progress && <p className="muted">{progress.text}</p>}
    </PlanPage>
  );
}
