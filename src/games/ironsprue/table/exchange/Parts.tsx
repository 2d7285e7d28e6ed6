import clsx from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import { armorOf } from '../../../../engine/ironsprue/mech/abilities';
import { foeIn } from '../../../../engine/ironsprue/melee/strike';
import { PART_NAMES } from '../../../../engine/ironsprue/model/names';
import type { Mech } from '../../../../engine/ironsprue/model/state';
import type { Location } from '../../../../engine/ironsprue/pack/build';
import { percent } from '../../../../saves/words';
import { SHORT_PART_NAMES } from '../../words/labels';
import { strikeAt } from '../draft/melee';
import { aimOf } from './aim';
import type { ExchangeProps } from './CloseUp';
import styles from './parts.module.css';

export const TOP_DOWN: readonly Location[] = ['head', 'back', 'rightArm', 'leftArm', 'core', 'legs'];

/** What each part has left. The parts of a mech that may be struck are buttons, with the odds of breaking each. */
export function Parts({ view, exchange: { frame }, early, mech }: ExchangeProps & { mech: Mech }): ReactNode {
  const { scene, decision, plan } = view;
  const foe = foeIn(scene, frame, mech);
  const aim = aimOf(view, frame);
  const underFire = aim?.mech === foe.id;
  const offered = underFire && decision?.kind === 'strike';
  return (
    <div key={scene.state.decisions} className={styles.parts} role="group" aria-label={`${mech.spec.name}'s parts`}>
      {TOP_DOWN.map((part) => {
        const [left, most] = [mech.durability[part], mech.spec.parts[part].durability];
        const aimed = underFire && aim.part === part;
        const odds =
          left > 0 && (offered || aimed) && strikeAt(scene, foe, part, offered ? plan.dice?.[0] : aim.die).odds;
        const [verb, armor] = [part === 'core' ? 'kills' : 'breaks', `Armor ${armorOf(scene, mech, part, foe)}`];
        const Tag = offered && odds ? 'button' : 'div';
        return (
          <Tag
            key={part}
            className={clsx(styles.part, aimed && styles.aimed, left === 0 && styles.lost)}
            style={{ '--left': `${(100 * left) / most}%` } as CSSProperties}
            {...(offered &&
              odds && {
                'data-part': part,
                'aria-label': PART_NAMES[part],
                'aria-description': `${left} of ${most} left, ${armor}, ${verb} ${percent(odds.breaks)}`,
                'aria-current': aimed,
                'aria-disabled': early,
              })}
          >
            <b>{SHORT_PART_NAMES[part]}</b>
            <span className={styles.left}>{left === 0 ? 'lost' : `${left}/${most}`}</span>
            {left > 0 && <small>{armor}</small>}
            {odds && (
              <strong className={clsx(odds.breaks === 0 && 'muted')}>
                <small>{verb}</small> {percent(odds.breaks)}
              </strong>
            )}
          </Tag>
        );
      })}
    </div>
  );
}
