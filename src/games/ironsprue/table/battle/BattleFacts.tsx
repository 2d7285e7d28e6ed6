import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Mech } from '../../../../engine/ironsprue/model/state';
import type { Scene } from '../../../../engine/ironsprue/scene';
import { RuleLink } from '../../../../ui/kit/RuleLink';
import styles from '../panel/pilot-facts.module.css';
import { fittingsOf } from './fittings';

/** Items for the list of a mech's Abilities. If it is `brief`, one line names what helps the mech now. */
export function BattleFacts({ scene, mech, brief }: { scene: Scene; mech: Mech; brief?: boolean }): ReactNode {
  const fittings = fittingsOf(scene, mech);
  const helping = fittings.filter(({ lit }) => lit).map(({ name }) => name);
  if (brief)
    return (
      helping.length > 0 && (
        <li className={styles.lit}>
          <b>In this battle.</b> {helping.join(' · ')}
        </li>
      )
    );
  return fittings.map(({ name, text, rule, lit }) => (
    <li key={name} className={clsx(lit && styles.lit)}>
      <RuleLink rule={rule} />
      <b>{name}.</b> {text}
    </li>
  ));
}
