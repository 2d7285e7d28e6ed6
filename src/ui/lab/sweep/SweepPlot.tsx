import type { ReactNode } from 'react';
import { rounded } from '../../../sim/arithmetic';
import { magnitudeOf } from '../../../sim/studies/settings/settings';
import type { SweepRow, SweptFigure } from '../../../sim/studies/sweep/findings';
import { aimOn } from '../../../sim/studies/sweep/text';
import styles from './sweep.module.css';

/** In pixels. Across, all is in percent, so that the plot fills any width and its text keeps its size. */
const [TOP, BOTTOM] = [6, 126];
const MOST_LABELS = 7;

/** About four round values that span some others. */
function ticksOver(values: readonly number[]): number[] {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const rough = (most - least || most || 1) / 4;
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * ([1, 2, 5].find((times) => times * unit >= rough) ?? 10);
  const [first, last] = [Math.floor(least / step), Math.ceil(most / step)];
  return Array.from({ length: Math.max(1, last - first) + 1 }, (_, at) => rounded((first + at) * step, 6));
}

/** From 0 to 1: by their size if the values are different amounts, and otherwise in their order. */
function placesOf(rows: readonly SweepRow[]): number[] {
  const sizes = rows.map(({ value }) => magnitudeOf(value));
  const along = sizes.some(Number.isNaN) || new Set(sizes).size < rows.length ? rows.map((_, at) => at) : sizes;
  const [least, most] = [Math.min(...along), Math.max(...along)];
  return along.map((each) => (most === least ? 0.5 : (each - least) / (most - least)));
}

/** One figure at each value, with its interval, over the band of its aim. The table has the same figures in words. */
export function SweepPlot({ figure, rows }: { figure: SweptFigure; rows: readonly SweepRow[] }): ReactNode {
  const { id, name, kind, aim } = figure;
  const places = placesOf(rows);
  const columns = rows
    .map((row, at) => ({ row, place: places[at] ?? 0 }))
    .sort((a, b) => a.place - b.place)
    .map((column) => ({ ...column, x: `${8 + 84 * column.place}%` }));
  const points = columns.flatMap((column) => {
    const found = column.row.figures[id];
    return found ? { ...column, ...found } : [];
  });
  const ends = [aim?.least, aim?.most, ...points.flatMap(({ value, low, high }) => [value, low, high])];
  const ticks = ticksOver(ends.filter((end) => typeof end === 'number'));
  const [least = 0, most = 1] = [ticks[0], ticks.at(-1)];
  const y = (value: number): number => BOTTOM - ((BOTTOM - TOP) * (value - least)) / (most - least);
  const [bandTop, bandBottom] = [y(aim?.most ?? most), y(aim?.least ?? least)];
  return (
    <figure className={styles.plot}>
      <figcaption>
        <b>{name}</b> <span className="muted">{aimOn(figure)}</span>
      </figcaption>
      <svg width="100%" height={BOTTOM + 20} aria-hidden>
        {aim && <rect className={styles.band} width="100%" y={bandTop} height={bandBottom - bandTop} />}
        {ticks.map((tick) => (
          <g key={tick}>
            <line className={styles.grid} x2="100%" y1={y(tick)} y2={y(tick)} />
            <text x={-5} y={y(tick) + 4} textAnchor="end">
              {kind === 'share' ? `${rounded(100 * tick, 2)}%` : tick}
            </text>
          </g>
        ))}
        {[aim?.least, aim?.most].map(
          (end, at) => end !== undefined && <line key={at} className={styles.edge} x2="100%" y1={y(end)} y2={y(end)} />,
        )}
        {columns.map(
          ({ row, x }, at) =>
            at % Math.ceil(rows.length / MOST_LABELS) === 0 && (
              <text key={at} x={x} y={BOTTOM + 16} textAnchor="middle">
                {row.label}
              </text>
            ),
        )}
        {points.map(({ row, x, value, low, high }, at) => {
          const next = points[at + 1];
          return (
            <g key={at} className={styles.point}>
              {next && <line className={styles.link} x1={x} y1={y(value)} x2={next.x} y2={y(next.value)} />}
              <line x1={x} x2={x} y1={y(low ?? value)} y2={y(high ?? value)} />
              <circle cx={x} cy={y(value)} r={4} data-current={row.current} />
            </g>
          );
        })}
      </svg>
    </figure>
  );
}
