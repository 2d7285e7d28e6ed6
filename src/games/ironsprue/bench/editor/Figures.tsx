import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Sum, Sums } from '../../../../engine/ironsprue/build/sums';
import { PART_NAMES } from '../../../../engine/ironsprue/model/names';
import { type Location, LOCATIONS } from '../../../../engine/ironsprue/pack/build';
import { numeral, signed } from '../../../../saves/words';
import { Gauge } from '../../../../ui/kit/Gauge';
import { RuleLink } from '../../../../ui/kit/RuleLink';
import { Tip } from '../../../../ui/kit/Tip';
import { SHORT_PART_NAMES } from '../../words/labels';
import styles from './figures.module.css';

const sumText = ({ terms }: Sum): string =>
  terms
    .filter(({ value }, index) => value !== 0 || index === 0)
    .map(({ label, value }, index) => `${index === 0 ? numeral(value) : signed(value).replace(/^./, '$& ')} ${label}`)
    .join(' ');

interface FigureProps {
  sum: Sum;
  before: Sum | undefined;
  lessIsBetter?: boolean;
}

/** A number that explains its own sum, and how far it is from the one before the preview. */
function Figure({ sum, before, lessIsBetter }: FigureProps): ReactNode {
  const change = sum.value === null || typeof before?.value !== 'number' ? 0 : sum.value - before.value;
  const text =
    sum.value === null
      ? 'Not known until its parts are fitted.'
      : `${sum.name} ${numeral(sum.value)} = ${sumText(sum) || 'nothing yet'} (${sum.rule})`;
  return (
    <>
      <Tip text={text}>
        <b className={styles.figure} data-testid="figure" tabIndex={0}>
          {sum.value === null ? '—' : numeral(sum.value)}
        </b>
      </Tip>
      {change !== 0 && (
        <i className={clsx(styles.change, change < 0 === Boolean(lessIsBetter) ? styles.better : styles.worse)}>
          {signed(change)}
        </i>
      )}
    </>
  );
}

interface FiguresProps {
  now: Sums;
  previewed: Sums;
}

const BAND_COLOURS: Record<Location, string> = {
  core: '#eea584',
  head: 'var(--beacon)',
  rightArm: '#a9cbe8',
  leftArm: '#d8e6f2',
  legs: '#aecb9a',
  back: '#cfbfdf',
};

/** C7. */
function HitTable({ now: { hitTable: before }, previewed: { hitTable: table, sizes } }: FiguresProps): ReactNode {
  const faces = (of: Location[] | null, part: Location): number => of?.filter((face) => face === part).length ?? 0;
  return (
    <section className={styles.hitTable} aria-label="Hit table">
      <h3>
        Hit table <RuleLink rule="C7" />
      </h3>
      {table ? (
        <>
          <ol className="plain-list">
            {table.map((part, face) => (
              <li
                key={face}
                className={clsx(before && before[face] !== part && styles.moved)}
                style={{ background: BAND_COLOURS[part] }}
                title={PART_NAMES[part]}
              >
                {face + 1}
              </li>
            ))}
          </ol>
          <div>
            {LOCATIONS.map((part, index) => {
              const change = before ? 5 * (faces(table, part) - faces(before, part)) : 0;
              return (
                <Tip
                  key={part}
                  text={`Size ${sizes.terms[index]?.value ?? 0} of ${sizes.value ?? 0} in all earns ${faces(table, part)} of the 20 faces.`}
                >
                  <p style={{ borderColor: BAND_COLOURS[part] }} tabIndex={0}>
                    <small>{SHORT_PART_NAMES[part]}</small>
                    <b>{5 * faces(table, part)}%</b>
                    {change !== 0 && <i className={styles.change}>{signed(change)}</i>}
                  </p>
                </Tip>
              );
            })}
          </div>
        </>
      ) : (
        <p className="muted">It is known once all six parts are fitted.</p>
      )}
    </section>
  );
}

/** The derived stats, as they would be with the part under the pointer. */
export function Figures({ now, previewed }: FiguresProps): ReactNode {
  return (
    <>
      <div className={styles.burdens}>
        {previewed.burdens.map(({ weight, limit }) => {
          const before = now.burdens.find((burden) => burden.weight.name === weight.name);
          const over = weight.value !== null && limit.value !== null && weight.value > limit.value;
          return (
            <div key={weight.name} className={over ? 'bad' : undefined} role="group" aria-label={weight.name}>
              <p className="spread">
                <span>{weight.name}</span>
                <span>
                  <Figure sum={weight} before={before?.weight} lessIsBetter /> of{' '}
                  <Figure sum={limit} before={before?.limit} />
                </span>
              </p>
              <Gauge value={weight.value} limit={limit.value} />
            </div>
          );
        })}
      </div>
      <dl className={styles.derived} aria-label="Derived stats">
        {previewed.stats.map((sum, index) => (
          <div key={index} className={clsx('spread', sum.name.endsWith('Accuracy') && styles.long)}>
            <dt className="clip">{sum.name}</dt>
            <dd>
              <Figure sum={sum} before={now.stats.find(({ name }) => name === sum.name)} />
            </dd>
          </div>
        ))}
      </dl>
      <HitTable now={now} previewed={previewed} />
    </>
  );
}
