import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { stressOdds } from '../../../../engine/ironsprue/mech/heat';
import { reactorCap } from '../../../../engine/ironsprue/mech/stats';
import type { Mech } from '../../../../engine/ironsprue/model/state';
import type { Condition } from '../../../../engine/ironsprue/model/terms';
import { meanDamage } from '../../../../engine/ironsprue/odds/figures';
import type { Scene } from '../../../../engine/ironsprue/scene';
import { endsOverCap } from '../../../../engine/ironsprue/flow/activation';
import { conditionLabel, CONDITIONS } from '../../words/labels';
import { percent, signed } from '../../../../saves/words';
import { openRules } from '../../../../store/rulebook';
import { RuleLink } from '../../../../ui/kit/RuleLink';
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

/** A2, F3. Every bonus and penalty die with its reason. */
export function Conditions({ conditions }: { conditions: readonly Condition[] }): ReactNode {
  return (
    <div className={clsx(styles.conditions, 'row')} role="group" aria-label="Bonus and penalty dice">
      {conditions.map((condition, index) => (
        <button
          key={index}
          type="button"
          className={clsx('row', condition.dice < 0 ? 'bad' : 'good')}
          onClick={() => openRules(CONDITIONS[condition.source].rule)}
        >
          {Array.from({ length: Math.abs(condition.dice) }, (_, die) => (
            <i key={die}>{signed(condition.dice).charAt(0)}</i>
          ))}
          {conditionLabel(condition)}
        </button>
      ))}
      {conditions.length === 0 && <span className="muted">No bonus or penalty dice</span>}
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
          damage, <b>{damage.length === 0 ? '…' : `${rough ? '≈' : ''}${meanDamage(damage).toFixed(1)}`}</b> on average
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

/** G1, G2. */
export function HeatAfter({ scene, mech, gain }: { scene: Scene; mech: Mech; gain: number }): ReactNode {
  const [after, cap] = [mech.heat + gain, reactorCap(mech)];
  const stress = stressOdds(after - cap, scene.pack.numbers);
  const leaks = !stress && endsOverCap(scene, mech, gain);
  return (
    <div>
      <p className="spread">
        <span>
          Heat {mech.heat} to <b>{after}</b> of {cap}
        </span>
        <b className={stress || leaks ? 'bad' : undefined}>
          {stress ? 'Stress roll' : leaks ? 'the leak will pass the Cap' : 'no Stress'}
          <RuleLink rule="G2" />
        </b>
      </p>
      {stress && (
        <p className="spread bad">
          <span>
            Lose action <b>{percent(stress.slowed)}</b>
          </span>
          <span>
            Lose Armor <b>{percent(stress.exposed)}</b>
          </span>
          <span>
            Meltdown <b>{percent(stress.meltdown)}</b>
          </span>
        </p>
      )}
    </div>
  );
}
