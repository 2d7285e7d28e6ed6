import type { ReactNode } from 'react';
import { type RollPreview, tallyOf } from '../../../../engine/campaign/checks/preview';
import { pilotOf } from '../../../../engine/campaign/model/lookup';
import type { OpenCheck } from '../../../../engine/campaign/model/state';
import { fillIn } from '../../../../engine/campaign/story/text';
import { percent } from '../../../../saves/words';
import { Trail } from '../../../../ui/story/Trail';
import { Portrait } from '../../art/Portrait';
import { stopped } from '../../words/sentences/sentence';
import { healthOf } from '../health';
import { useStory } from '../story';
import styles from './check.module.css';
import { Reasons } from './Reasons';

/** N8. How an extended challenge stands. The last round is left out while its dice land. */
export function Tally({ check }: { check: OpenCheck }): ReactNode {
  const { scene, playing } = useStory();
  const rounds = playing ? check.rounds.slice(0, -1) : check.rounds;
  const stages = check.terms.rounds.map((name) => ({ name: fillIn(scene, name) }));
  const { needed, won, lost } = tallyOf({ ...check, rounds });
  return (
    <div className={styles.tally}>
      <Trail label="Rounds" stages={stages} results={rounds.map((round) => round.won)} over={false} />
      <p>
        <b>
          {won} won, {lost} lost.
        </b>{' '}
        It takes {needed} to win. Now: {stopped(stages[rounds.length]?.name ?? '')}
      </p>
    </div>
  );
}

/** N8. All who roll in a challenge, each with their own reasons. */
export function Everyone({ rolls }: { rolls: readonly RollPreview[] }): ReactNode {
  const { scene } = useStory();
  return (
    <ul className={`${styles.everyone} plain-list`} aria-label="Everyone rolls">
      {rolls.map(({ pilot: id, modifiers, odds }) => {
        const pilot = pilotOf(scene.state, id);
        return (
          <li key={id}>
            <Portrait face={pilot.face} health={healthOf(scene, pilot)} />
            <b className="clip">{pilot.name}</b>
            <Reasons modifiers={modifiers} />
            <b>{percent(odds.success)}</b>
          </li>
        );
      })}
    </ul>
  );
}
