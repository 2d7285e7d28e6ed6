import clsx from 'clsx';
import type { ReactNode } from 'react';
import { areBonded, kinship } from '../../../../engine/ironsprue/build/kinship';
import { evasion, hull, reactorCap, speed } from '../../../../engine/ironsprue/mech/stats';
import { freshMech } from '../../../../engine/ironsprue/model/fresh';
import type { Spec } from '../../../../engine/ironsprue/model/spec';
import type { Side } from '../../../../engine/core/sides';
import { MOUNTS } from '../../../../engine/ironsprue/pack/build';
import type { Numbers } from '../../../../engine/ironsprue/pack/numbers';
import { CardButton } from '../../../../ui/kit/Card';
import { Stats } from '../../../../ui/kit/Stats';
import { Portrait } from '../../art/Portrait';
import { abilityText } from '../../words/abilities';
import { gearText } from '../../words/gear';
import styles from './team-picker.module.css';

/** Ties each number to the words beside it, so that a line never ends between "2" and "Heat". */
const unbroken = (text: string): string => text.replace(/(?<=\d) |(?<![·,]) (?=[\d·])/g, '\u00a0');

interface RosterCardProps {
  spec: Spec;
  side: Side;
  numbers: Numbers;
  /** The others fielded with it; null if it is not fielded. */
  teammates: Spec[] | null;
  /** In place of Fielded or Reserve. Null is no stamp. */
  stamp?: string | null;
  barred?: boolean;
  onClick: () => void;
}

/** One mech of a roster, and what its teammates do for its pilot. */
export function RosterCard(props: RosterCardProps): ReactNode {
  const { spec, side, numbers, teammates, stamp = teammates ? 'Fielded' : 'Reserve', barred, onClick } = props;
  const { pilot, parts, gear } = spec;
  const mech = freshMech({ id: 0, side, rosterPlace: 0, spec, abilityThrough: null });
  const kin = teammates?.find((mate) => kinship(pilot, mate.pilot));
  const partner = teammates?.find((mate) => areBonded(pilot, mate.pilot));
  const stats = {
    Speed: speed(mech, numbers),
    Evasion: evasion(mech),
    Hull: hull(mech),
    Reactor: reactorCap(mech),
    Weight: spec.weight,
  };
  return (
    <CardButton
      className={styles.card}
      aria-pressed={teammates !== null}
      aria-disabled={barred}
      aria-label={spec.name}
      onClick={onClick}
    >
      {stamp && <span className={styles.stamp}>{stamp}</span>}
      <Portrait className={styles.portrait} spec={spec} side={side} />
      <h2>
        {spec.name}{' '}
        <small className="muted">
          {parts.core.class}
          {parts.legs.jump && ' · Jump'}
        </small>
      </h2>
      <Stats className={styles.stats} items={Object.entries(stats)} />
      <ul className={clsx(styles.gear, 'plain-list')} data-testid="gear">
        {MOUNTS.map(
          (mount) =>
            gear[mount] && (
              <li key={mount}>
                <b>{gear[mount].item.name}</b> {unbroken(gearText(gear[mount], numbers))}
              </li>
            ),
        )}
        {parts.back.support && (
          <li>
            <b>{parts.back.support.name}</b> {unbroken(abilityText(parts.back.support))}
          </li>
        )}
      </ul>
      <p>
        <b>{pilot.name}</b>, {pilot.faction} {pilot.specialty}. <b>{pilot.ability.name}:</b>{' '}
        {unbroken(abilityText(pilot.ability))}
      </p>
      {teammates && (
        <p>
          {kin ? (
            <b className="good">Ability active through {kin.pilot.name}.</b>
          ) : (
            <b className="bad">Ability inactive in this team.</b>
          )}{' '}
          {partner && <b className="good">Bond with {partner.pilot.name}.</b>}
        </p>
      )}
    </CardButton>
  );
}
