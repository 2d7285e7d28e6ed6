import clsx from 'clsx';
import { Fragment, type ReactNode } from 'react';
import type { DiceKey, TrayDie } from '../../saves/dice';
import styles from './die.module.css';

/** A die 32 across, about the origin. */
export function DieShape({ face, sides, role, natural, rerolled }: TrayDie): ReactNode {
  return (
    <g className={clsx(styles.die, styles[role], natural && styles.natural)}>
      {sides === 20 ? (
        <>
          <path className={styles.body} d="M0-15L13-7.500V7.500L0 15L-13 7.500V-7.500Z" />
          <path className={styles.facets} d="M0-15L13 7.500H-13Z" />
        </>
      ) : (
        <rect className={styles.body} x={-12.5} y={-12.5} width={25} height={25} rx={5} />
      )}
      <text y={5.5}>{face}</text>
      {rerolled && (
        <g className={styles.reroll} transform="translate(-11 -10)">
          <title>{`${rerolled.by} rerolled a ${rerolled.face}`}</title>
          <circle r={7.5} />
          <text y={3.5}>{rerolled.face}</text>
        </g>
      )}
    </g>
  );
}

/** It is as wide as `--die`, and tumbles for a time that `--pace` scales. */
export function Die(die: TrayDie): ReactNode {
  return (
    <svg className={styles.box} viewBox="-16 -16 32 32" role="img" aria-label={`d${die.sides}: ${die.face}`}>
      <DieShape {...die} />
    </svg>
  );
}

export function Dice({ dice }: { dice: readonly TrayDie[] }): ReactNode {
  return dice.map((die, index) => <Die key={index} {...die} />);
}

export function DiceLegend({ keys }: { keys: readonly DiceKey[] }): ReactNode {
  return keys.map(({ role, label }) => (
    <Fragment key={role}>
      <i className={clsx(styles.swatch, styles[role])} /> {label}{' '}
    </Fragment>
  ));
}
