import type { ReactNode } from 'react';
import { SIDES } from '../../../engine/core/sides';
import { counted, signed } from '../../../saves/words';
import type { ChartData } from '../../../ui/chart/chartData';
import { Section } from '../../../ui/debrief/Section';
import { Card } from '../../../ui/kit/Card';
import { lazy } from '../../../ui/kit/lazy';
import { NumberTable } from '../../../ui/kit/NumberTable';
import { TeamName } from '../../../ui/kit/TeamName';
import { sideName } from '../words/names';
import styles from './debrief.module.css';
import type { Debrief } from './figures/debrief';
import type { Luck } from './figures/luck';

const LineChart = lazy(() => import('../../../ui/chart/LineChart'));

function ByRound({ debrief, figure, title }: { debrief: Debrief; figure: 'score' | 'hull'; title: string }): ReactNode {
  const { state, standings } = debrief;
  const ticks = standings.map(({ round }) => round);
  const lines = SIDES.map((side) => ({
    side,
    look: 'main' as const,
    points: standings.map((standing): [number, number] => [standing.round, standing[figure][side]]),
  }));
  const data: ChartData = {
    title,
    x: { label: 'Round', from: 0, to: Math.max(1, ...ticks), ticks },
    y: { to: Math.max(4, ...standings.flatMap((standing) => standing[figure])) },
    lines,
    marks: lines.flatMap(({ side, points }) => points.map((point) => ({ side, point, look: 'full' as const }))),
  };
  return (
    <Card as="div" className={styles.card}>
      <h3>{title}</h3>
      <div className={styles.chart} data-testid="debrief-chart">
        <LineChart data={data} />
      </div>
      <NumberTable className={styles.table} columns={['Round', ...ticks.map((round) => round || 'Start')]}>
        {lines.map(({ side, points }) => (
          <tr key={side}>
            <th scope="row">
              <TeamName side={side}>{sideName(state, side)}</TeamName>
            </th>
            {points.map(([round, value]) => (
              <td key={round}>{value}</td>
            ))}
          </tr>
        ))}
      </NumberTable>
    </Card>
  );
}

function luckText({ attacks, strikes, leftOut, damage, kills, successes }: Luck): string {
  const tries = [attacks > 0 && counted(attacks, 'ranged attack'), strikes > 0 && counted(strikes, 'unparried strike')]
    .filter(Boolean)
    .join(' and ');
  return [
    tries
      ? `Over ${tries} it dealt ${damage.rolled} damage against ${damage.shown.toFixed(1)} expected, and made ${counted(kills.rolled, 'kill')} against ${kills.shown.toFixed(1)}.`
      : 'It made no attack with odds to go by.',
    successes.shown > 0 &&
      `Its melee dice gave ${counted(successes.rolled, 'success', 'successes')} against ${successes.shown.toFixed(1)}.`,
    leftOut > 0 && `Left out: ${counted(leftOut, 'ranged attack')} that today’s rules give no odds for.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function RoundsAndDice({ debrief }: { debrief: Debrief }): ReactNode {
  return (
    <Section title="Rounds and dice">
      <div className={styles.thirds}>
        <ByRound debrief={debrief} figure="score" title="Score by round" />
        <ByRound debrief={debrief} figure="hull" title="Hull by round" />
        <Card as="div" className={styles.card}>
          <h3>Luck against the odds</h3>
          {SIDES.map((side) => {
            const luck = debrief.luck[side];
            return (
              <div key={side} className={styles.luck}>
                <div className="spread">
                  <TeamName className={styles.name} side={side}>
                    {sideName(debrief.state, side)}
                  </TeamName>
                  {luck.attacks + luck.strikes > 0 && (
                    <b className={styles.figure}>
                      {signed(Math.round(luck.damage.rolled - luck.damage.shown) || 0)} damage
                    </b>
                  )}
                </div>
                <p>{luckText(luck)}</p>
              </div>
            );
          })}
          <small className="muted">A handful of attacks can stray far from their mean by chance alone.</small>
        </Card>
      </div>
    </Section>
  );
}
