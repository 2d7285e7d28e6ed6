import type { ReactNode } from 'react';
import { type Side, SIDES } from '../../engine/core/sides';
import type { ChartData } from '../chart/chartData';
import { lazy } from '../kit/lazy';
import { TeamName } from '../kit/TeamName';
import { BigFigure, BoldName, Panel, SmallTable } from './Panels';
import styles from './rounds-and-dice.module.css';

const LineChart = lazy(() => import('../chart/LineChart'));

interface ByRoundProps {
  title: string;
  /** Both sides' figure as each round ended. Round 0 is the start. */
  rounds: readonly { round: number; values: readonly [number, number] }[];
  nameOf: (side: Side) => string;
}

export function ByRound({ title, rounds, nameOf }: ByRoundProps): ReactNode {
  const ticks = rounds.map(({ round }) => round);
  const lines = SIDES.map((side) => ({
    side,
    look: 'main' as const,
    points: rounds.map(({ round, values }): [number, number] => [round, values[side]]),
  }));
  const data: ChartData = {
    title,
    x: { label: 'Round', from: 0, to: Math.max(1, ...ticks), ticks },
    y: { to: Math.max(4, ...rounds.flatMap(({ values }) => values)) },
    lines,
    marks: lines.flatMap(({ side, points }) => points.map((point) => ({ side, point, look: 'full' as const }))),
  };
  return (
    <Panel>
      <h3>{title}</h3>
      <div className={styles.chart} data-testid="debrief-chart">
        <LineChart data={data} />
      </div>
      <SmallTable columns={['Round', ...ticks.map((round) => round || 'Start')]}>
        {lines.map(({ side, points }) => (
          <tr key={side}>
            <th scope="row">
              <TeamName side={side}>{nameOf(side)}</TeamName>
            </th>
            {points.map(([round, value]) => (
              <td key={round}>{value}</td>
            ))}
          </tr>
        ))}
      </SmallTable>
    </Panel>
  );
}

interface LuckProps {
  nameOf: (side: Side) => string;
  /** How far a side's dice strayed from the odds, if there were any, and the same in sentences. */
  luckOf: (side: Side) => { figure: string | null; text: string };
}

export function LuckPanel({ nameOf, luckOf }: LuckProps): ReactNode {
  return (
    <Panel>
      <h3>Luck against the odds</h3>
      {SIDES.map((side) => {
        const { figure, text } = luckOf(side);
        return (
          <div key={side} className={styles.luck}>
            <div className="spread">
              <BoldName side={side}>{nameOf(side)}</BoldName>
              {figure !== null && <BigFigure>{figure}</BigFigure>}
            </div>
            <p>{text}</p>
          </div>
        );
      })}
      <small className="muted">A handful of attacks can stray far from their mean by chance alone.</small>
    </Panel>
  );
}
