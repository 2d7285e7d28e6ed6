import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { sum } from '../../engine/core/sum';
import { percent } from '../../saves/words';
import { openRules } from '../../store/rulebook';
import styles from './odds.module.css';

/** What a choice would lead to. On a phone, the table makes way for it. */
export function OddsSection({ className, ...props }: ComponentProps<'section'>): ReactNode {
  return <section className={clsx(styles.section, className)} data-odds {...props} />;
}

interface ChanceProps {
  label: string;
  /** Undefined while it is still being worked out. */
  chance: number | undefined;
  rough?: boolean;
}

export function Chance({ label, chance, rough }: ChanceProps): ReactNode {
  return (
    <div className={styles.chance} data-testid="chance">
      <span className="clip">{label}</span>
      <i>
        <i style={{ width: `${(chance ?? 0) * 100}%` }} />
      </i>
      <b>{chance === undefined ? '…' : percent(chance, rough)}</b>
    </div>
  );
}

interface Modifier {
  label: string;
  rule: string;
  helps: boolean;
  /** What stands in each of the small boxes before its label. */
  marks: string[];
}

/** Every bonus and penalty with its reason, which opens its rule. `none` stands in for an empty list. */
export function Modifiers({
  label,
  modifiers,
  none,
}: {
  label: string;
  modifiers: Modifier[];
  none: string;
}): ReactNode {
  return (
    <div className={clsx(styles.conditions, 'row')} role="group" aria-label={label}>
      {modifiers.map(({ label, rule, helps, marks }, index) => (
        <button
          key={index}
          type="button"
          className={clsx('row', helps ? 'good' : 'bad')}
          onClick={() => openRules(rule)}
        >
          {marks.map((mark, place) => (
            <i key={place}>{mark}</i>
          ))}
          {label}
        </button>
      ))}
      {modifiers.length === 0 && <span className="muted">{none}</span>}
    </div>
  );
}

/** The chance of each total of damage. The thin tail is gathered into the last bar. */
export function Spread({ damage = [], margin }: { damage?: readonly number[]; margin?: number | null }): ReactNode {
  let tail = 0;
  const tailStart = damage.findLastIndex((chance) => (tail += chance) > 0.004);
  const last = Math.max(1, tailStart);
  const bars = [...damage.slice(0, last), tail];
  const tallest = Math.max(...bars.slice(1), (bars[0] ?? 0) / 2.5, 1e-9);
  const mean = sum(damage.map((chance, total) => chance * total));
  const rough = typeof margin === 'number';
  return (
    <figure className={styles.chart}>
      <div>
        {damage.length > 0 &&
          bars.map((chance, total) => (
            <i
              key={total}
              className={total === 0 ? styles.nothing : undefined}
              style={{ height: `${Math.min(100, (chance / tallest) * 100)}%` }}
              title={`${total} damage: ${percent(chance)}`}
            />
          ))}
      </div>
      <figcaption className="spread">
        <span>0{damage.length > 0 && `: ${percent(damage[0] ?? 0)}`}</span>
        <span>
          damage, <b>{damage.length === 0 ? '…' : `${rough ? '≈' : ''}${mean.toFixed(1)}`}</b> on average
          {rough && ` (≈ is ±${(margin * 100).toFixed(0)}%)`}
        </span>
        <span>
          {last}
          {last < damage.length - 1 && '+'}
        </span>
      </figcaption>
    </figure>
  );
}
