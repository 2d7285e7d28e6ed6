import type { ReactNode } from 'react';
import { profileOf } from '../../../../engine/overcharge/squad/profile';
import { Choices } from '../../../../ui/kit/Choices';
import { RuleLink } from '../../../../ui/kit/RuleLink';
import { Toggle } from '../../../../ui/kit/Toggle';
import { SKILL_NAMES } from '../../words/labels';
import type { OnBench } from '../benchStore';
import { figuresOf, useTarget } from './figures';
import styles from './figures.module.css';
import { WeaponCard } from './WeaponCard';

/** Each weapon's exact odds against a chosen Hull and Processing. */
export function Odds({ pack, build }: OnBench): ReactNode {
  const target = useTarget();
  const profile = profileOf(pack, build);
  if (!profile) return <p className={`${styles.odds} lead`}>The pack lacks this frame. Choose another under Build.</p>;
  const { build: limits, actions } = pack.numbers;
  const values = Array.from(
    { length: Math.max(limits.highest, target.hull, target.processing) + 1 },
    (_, value) => value,
  );
  const top = Math.max(
    ...profile.weapons.map((each) => figuresOf(pack, each, { ...target, hull: 0, processing: 0 }).perAp),
  );
  return (
    <div className={styles.odds}>
      <div className={styles.target}>
        <h2>The target</h2>
        {(['hull', 'processing'] as const).map((stat) => (
          <div key={stat} className="row">
            <b aria-hidden>{SKILL_NAMES[stat]}</b>
            <Choices
              label={`The target’s ${SKILL_NAMES[stat]}`}
              choices={values.map((value) => ({ value, label: String(value) }))}
              value={target[stat]}
              onChoose={(value) => useTarget.setState({ [stat]: value })}
            />
          </div>
        ))}
        <Toggle
          label="Braced"
          tip={`All damage to it is ${actions.brace} less.`}
          on={target.braced}
          onChange={(braced) => useTarget.setState({ braced })}
        />
        <Toggle
          label="Stunned"
          tip="It cannot dodge."
          on={target.stunned}
          onChange={(stunned) => useTarget.setState({ stunned })}
        />
      </div>
      <div className={styles.cards}>
        {profile.weapons.map((each) => (
          <WeaponCard key={each.weapon.id} pack={pack} profile={each} target={target} values={values} top={top} />
        ))}
      </div>
      <p className="muted">
        Every figure is exact, for one attack on one target with the pilot’s directive. It leaves out falls, Heat and
        the AP for a reload. A Smart weapon is taken to have a path. <RuleLink rule="O14" /> <RuleLink rule="O15" />
      </p>
    </div>
  );
}
