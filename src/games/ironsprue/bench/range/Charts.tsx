import { type ReactNode, useMemo } from 'react';
import { lazy } from '../../../../ui/kit/lazy';
import { TeamName } from '../../../../ui/kit/TeamName';
import type { ShownAttacks } from './attackSheet';
import styles from './charts.module.css';
import type { Figures } from './figures';
import { damageChart, exchangeChart, heatChart, killChart, type RangeChart } from './rangeCharts';
import { useRange } from './settings';

const LineChart = lazy(() => import('../../../../ui/chart/LineChart'));

function Charted({ chart, busy }: { chart: RangeChart; busy: boolean }): ReactNode {
  return (
    <figure className={styles.chart} data-testid="range-chart">
      <figcaption>
        <h3>{chart.title}</h3>
        <p className="row">
          {chart.readings.map(({ side, text }) => (
            <TeamName key={side} side={side}>
              {text}
            </TeamName>
          ))}
          {chart.readings.length === 0 && <span className="muted">{busy ? 'Working…' : 'No attack to chart'}</span>}
        </p>
      </figcaption>
      <LineChart data={chart} />
      <p className="muted">{chart.caption}</p>
    </figure>
  );
}

interface ChartsProps {
  shown: readonly ShownAttacks[];
  figures: Figures;
  rounds: number;
  farthest: number;
}

export function Charts({ shown, figures, rounds, farthest }: ChartsProps): ReactNode {
  const { action, position } = useRange();
  const heat = useMemo(() => heatChart(shown, rounds), [shown, rounds]);
  const damage =
    action === 'melee' ? exchangeChart(shown, figures) : damageChart(shown, figures, position.distance, farthest);
  return (
    <div className={styles.charts}>
      <Charted chart={damage} busy={figures.busy} />
      <Charted chart={heat} busy={false} />
      <Charted chart={killChart(shown, figures, rounds)} busy={figures.busy} />
    </div>
  );
}
