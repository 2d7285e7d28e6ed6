import type { ReactNode } from 'react';
import { hasScouted, scoutedBattles } from '../../../engine/campaign/battle/plan';
import { hasGm } from '../../../engine/campaign/model/lookup';
import { counted } from '../../../saves/words';
import { RuleLink } from '../../../ui/kit/RuleLink';
import { useStory } from '../table/story';
import styles from './company.module.css';
import { EnemyForce } from './EnemyForce';

/** N24. What is known of the enemy. */
export function Scouted(): ReactNode {
  const { scene } = useStory();
  const plans = scene.state.plan && hasScouted(scene) ? [scene.state.plan] : scoutedBattles(scene);
  const nothing = !hasScouted(scene)
    ? 'Nobody has been to look, so the enemy’s number, types and stats are unknown.'
    : hasGm(scene.state)
      ? 'You have Scouting: ask the GM for the enemy’s number, types and stats.'
      : 'Your scout has seen no enemy mechs ahead.';
  if (plans.length === 0)
    return (
      <p className="muted">
        {nothing} <RuleLink rule="N24" />
      </p>
    );
  return plans.map((plan) => (
    <section key={plan.id} className={styles.section}>
      <h2>Scouted: {plan.title}</h2>
      <p>
        {plan.enemy.name}, with {counted(plan.enemy.mechs.length, 'mech')}
        {plan.enemy.reinforcement && ' and one more on the way'}. What you do first may change that.
      </p>
      <EnemyForce table={scene.pack.table} plan={plan} />
    </section>
  ));
}
