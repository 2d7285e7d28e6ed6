import { type ReactNode, useMemo } from 'react';
import type { Figures } from './figures';
import { useRange } from './settings';
import type { Shown } from './sheet';
import { TeamName } from '../../../../ui/kit/TeamName';
import { lateScreen } from '../../../../ui/kit/late';
import { damageDrawing, type Drawing, exchangeDrawing, heatDrawing, killDrawing } from './drawings';

const Chart = lateScreen(() => import('../../../../ui/chart/LineChart'));

function Charted({ drawing, busy }: { drawing: Drawing; busy: boolean }): ReactNode {
  return (
    <figure className="range-chart" data-testid="range-chart">
      <figcaption>
        <h3>{drawing.title}</h3>
        <p className="row">
          {drawing.readings.map(({ side, text }) => (
            <TeamName key={side} side={side}>
              {text}
            </TeamName>
          ))}
          {drawing.readings.length === 0 && <span className="muted">{busy ? 'Working…' : 'No attack to chart'}</span>}
        </p>
      </figcaption>
      <Chart drawing={drawing} />
      <p className="muted">{drawing.caption}</p>
    </figure>
  );
}

interface ChartsProps {
  shown: readonly Shown[];
  figures: Figures;
  rounds: number;
  farthest: number;
}

export function Charts({ shown, figures, rounds, farthest }: ChartsProps): ReactNode {
  const { discipline, position } = useRange();
  const heat = useMemo(() => heatDrawing(shown, rounds), [shown, rounds]);
  const damage =
    discipline === 'melee'
      ? exchangeDrawing(shown, figures)
      : damageDrawing(shown, figures, position.distance, farthest);
  return (
    <div className="range-charts">
      <Charted drawing={damage} busy={figures.busy} />
      <Charted drawing={heat} busy={false} />
      <Charted drawing={killDrawing(shown, figures, rounds)} busy={figures.busy} />
    </div>
  );
}
