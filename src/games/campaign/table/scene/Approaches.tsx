import type { ReactNode } from 'react';
import { type Offer, offersIn } from '../../../../engine/campaign/story/approaches';
import { percent } from '../../../../saves/words';
import { tellWhy } from '../../../../store/tellWhy';
import { CardButton } from '../../../../ui/kit/Card';
import { useKeys } from '../../../../ui/kit/useKeys';
import { ReserveIcon } from '../../art/Icons';
import { Portrait } from '../../art/Portrait';
import { nameIn } from '../../words/sentences/sentence';
import { forecastOf, usualChoice } from '../check/choice';
import { Terms } from '../check/Terms';
import { useStory } from '../story';
import styles from './scene.module.css';

/** The odds that the check would open with. */
function Glance({ called }: Pick<Offer, 'called'>): ReactNode {
  const { scene } = useStory();
  if (!called) return <small className={styles.sure}>No roll</small>;
  const check = { ...called, attempt: null, rounds: [] };
  const { rolls, odds } = forecastOf(scene, check, usualChoice(scene, check));
  const pilots = scene.state.pilots.filter((_, id) => rolls.some(({ pilot }) => pilot === id));
  return (
    <span className={styles.glance}>
      <span className={styles.faces}>
        {pilots.map(({ face }, at) => (
          <Portrait key={at} face={face} />
        ))}
      </span>
      <b>{percent(odds.success)}</b>
      <small className="clip">{pilots.length > 1 ? 'Everyone' : pilots[0]?.name}</small>
    </span>
  );
}

function ApproachCard({ offer, number }: { offer: Offer; number: number }): ReactNode {
  const { scene, give } = useStory();
  const { approach, label, text, called, refusal } = offer;
  function take(): void {
    if (refusal) tellWhy(refusal);
    else give([{ type: 'takeApproach', approach: approach.id }]);
  }
  const key = number <= 9 ? String(number) : undefined;
  useKeys(key ? { [key]: take } : {});
  return (
    <CardButton className={styles.approach} aria-disabled={refusal !== null} aria-keyshortcuts={key} onClick={take}>
      <span className={styles.number} aria-hidden>
        {number}
      </span>
      <span className={styles.words}>
        <b>{label}</b> <span>{refusal?.message ?? text}</span>{' '}
        {!refusal && (
          <span className={styles.tags}>
            {called && <Terms terms={called.terms} />}
            {approach.spends && (
              <span className={styles.spends}>
                <ReserveIcon reserve={approach.spends} size={18} /> Uses {nameIn(scene.pack.reserves, approach.spends)}
              </span>
            )}
          </span>
        )}
      </span>
      {refusal ? <small className={styles.sure}>Closed</small> : <Glance called={called} />}
    </CardButton>
  );
}

/** N26. */
export function Approaches(): ReactNode {
  return (
    <div className={styles.approaches} role="group" aria-label="Approaches">
      <h3>What do you do?</h3>
      {offersIn(useStory().scene).map((offer, at) => (
        <ApproachCard key={offer.approach.id} offer={offer} number={at + 1} />
      ))}
    </div>
  );
}
