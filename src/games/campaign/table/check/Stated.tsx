import type { ReactNode } from 'react';
import { thresholds } from '../../../../engine/campaign/checks/odds';
import { imperilled } from '../../../../engine/campaign/checks/peril';
import type { PilotId } from '../../../../engine/campaign/model/terms';
import type { Cost } from '../../../../engine/campaign/operation/effects';
import type { Stakes } from '../../../../engine/campaign/pack/terms';
import { fillIn } from '../../../../engine/campaign/story/text';
import type { Odds } from '../../../../engine/campaign/types';
import { percent } from '../../../../saves/words';
import { RuleLink } from '../../../../ui/kit/RuleLink';
import { effectsText } from '../../words/costs';
import { pilotName, pilotNames } from '../../words/names';
import { useStory } from '../story';
import styles from './check.module.css';

interface ConsequenceProps {
  lead: string;
  cost: Cost;
  /** One that would be suffered first. */
  after?: Cost;
  /** Whoever rolls alone. */
  roller?: PilotId;
  involved: readonly PilotId[];
}

/** N1. A consequence, stated before the roll. */
export function Consequence({ lead, cost, after, roller, involved }: ConsequenceProps): ReactNode {
  const { scene } = useStory();
  const names = {
    involved: pilotNames(scene.state, involved),
    ...(roller !== undefined && { one: pilotName(scene.state, roller) }),
  };
  const [earlier, who] = [after?.effects ?? [], { pilots: involved, roller }];
  const warned = imperilled(scene, earlier, who);
  const frail = imperilled(scene, [...earlier, ...cost.effects], who).filter((id) => !warned.includes(id));
  return (
    <div className={styles.consequence}>
      <p>
        <b>{lead}</b> {fillIn(scene, cost.text, roller)}
      </p>
      <small>{effectsText(scene, cost.effects, names).map((text) => `${text}. `)}</small>
      {frail.length > 0 && (
        <p className="bad">
          That could bring {pilotNames(scene.state, frail)} to 0 HP{scene.state.death && ', where a pilot may die'}.{' '}
          <RuleLink rule="N14" />
        </p>
      )}
    </div>
  );
}

/** N4. The exact odds as one bar, and what the dice must come to. */
export function OddsBar({ odds, stakes, note }: { odds: Odds; stakes: Stakes; note?: string }): ReactNode {
  const { success, clean } = thresholds(useStory().scene.pack.numbers.check, stakes);
  // Two chances that add up to 1 must still do so when they are rounded.
  const isRest = stakes !== 'risky' && odds.success >= 0.01 && odds.success <= 0.99;
  const consequence = isRest ? 1 - Math.round(100 * odds.success) / 100 : odds.consequence;
  const free = Math.min(odds.success, 1 - odds.consequence);
  return (
    <div className={styles.odds} role="group" aria-label="Odds">
      <p className="spread">
        <span>
          <b className="good">{percent(odds.success)}</b> success
        </span>{' '}
        <span>
          <b className="bad">{percent(consequence)}</b> consequence
        </span>
      </p>
      <span className={styles.bar} aria-hidden>
        <i style={{ width: `${100 * free}%` }} />
        <i style={{ width: `${100 * (odds.success - free)}%` }} />
      </span>
      <small className="muted">
        {stakes === 'heroic' ? `Heroic: only ${success}` : `${stakes === 'risky' ? 'Risky: ' : ''}${success}`} or more
        succeeds{clean > success && `, but under ${clean} the consequence comes anyway`}. {note}{' '}
        <RuleLink rule={stakes === 'normal' ? 'N1' : 'N4'} />
      </small>
    </div>
  );
}
