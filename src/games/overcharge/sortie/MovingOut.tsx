import clsx from 'clsx';
import type { ReactNode } from 'react';
import { battlesNeeded } from '../../../engine/overcharge/flow/goals';
import { SQUAD } from '../../../engine/overcharge/model/state';
import type { Scene } from '../../../engine/overcharge/scene';
import { counted } from '../../../saves/words';
import { Button } from '../../../ui/kit/Button';
import { Interlude } from '../../../ui/story/Interlude';
import { Lineup } from '../squad/Lineup';
import { useBriefing } from './briefing';
import styles from './sortie.module.css';
import { Aftermath, Briefing, Ground } from './Stories';

/** The briefing of a battle that the rules have already begun. */
export function MovingOut({ scene }: { scene: Scene }): ReactNode {
  const { pack, state } = scene;
  const moveOn = useBriefing(state);
  return (
    <Interlude
      side={SQUAD}
      title="The briefing"
      lead={`Win ${battlesNeeded(scene)} of ${counted(state.battles.length, 'battle')}. Damage carries over, and repairs are few.`}
      rule="O34"
      aside={
        <div className={styles.stack}>
          {state.battleResults.length > 0 && <Aftermath scene={scene} />}
          <Briefing scene={scene} />
        </div>
      }
      footer={
        <Button primary onClick={() => moveOn?.()}>
          Move out
        </Button>
      }
    >
      {state.battleResults.length > 0 ? (
        <Ground scene={scene} />
      ) : (
        <div className={clsx(styles.stack, styles.overLineup)}>
          <Ground scene={scene} />
          <Lineup pack={pack} side={SQUAD} builds={state.members.map(({ build }) => build)} />
        </div>
      )}
    </Interlude>
  );
}
