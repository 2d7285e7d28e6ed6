import type { ReactNode } from 'react';
import { sum } from '../../../engine/dice';
import { reactorCap } from '../../../engine/mech/stats';
import type { Side } from '../../../engine/model/terms';
import { meanDamage } from '../../../engine/odds/figures';
import { percent } from '../../../report/words';
import type { Kills } from '../../../sim/range/kills';
import type { Figures } from '../../../store/range/figures';
import { chart } from '../../../store/range/settings';
import type { Row, Shown } from '../../../store/range/sheet';
import { RuleLink } from '../../kit/RuleLink';
import { chanceText, damageText, noKillText, PENDING, roughPercent, usualKill } from './wording';

/** A change from the second build, left out when it is no larger than `noise`. */
function Change({ by, noise, better }: { by: number; noise: number; better: 1 | -1 }): ReactNode {
  if (Math.abs(by) <= Math.max(noise, 0.05)) return null;
  return (
    <small className={by * better > 0 ? 'good' : 'bad'}>
      {by > 0 ? '+' : '−'}
      {Math.abs(by).toFixed(1)}
    </small>
  );
}

function ToAKill({ kills, against }: { kills: Kills | undefined; against: Kills | undefined }): ReactNode {
  if (!kills) return PENDING;
  const [own, other] = [usualKill(kills), against && usualKill(against)];
  if (!own) return <span className="bad">{noKillText(kills)}</span>;
  const finished = 1 - kills.died - kills.unfinished;
  return (
    <>
      {other && <Change by={own.mean - other.mean} noise={Math.hypot(own.margin, other.margin)} better={-1} />}
      <b>≈{own.mean.toFixed(1)}</b> <span className="muted">±{Math.max(0.1, own.margin).toFixed(1)}</span>
      {finished < 0.95 && <p className="bad">in {roughPercent(finished)} of runs</p>}
    </>
  );
}

interface CellsProps {
  row: Row;
  twin: Row | undefined;
  cap: number;
  figures: Figures;
}

function Cells({ row, twin, cap, figures }: CellsProps): ReactNode {
  const [outcome, other] = [figures.of(row.outcome), figures.of(twin?.outcome)];
  // Damage spreads over about as much as its mean, so a sampled mean is off by about twice the margin of a chance.
  const noise = sum([outcome, other].map((one) => 2 * (one?.margin ?? 0) * meanDamage(one?.dealt.damage ?? [])));
  return (
    <>
      <td>{[...new Set(row.hits.map((chance) => percent(chance)))].join(', ')}</td>
      <td>
        {outcome && other && (
          <Change by={meanDamage(outcome.dealt.damage) - meanDamage(other.dealt.damage)} noise={noise} better={1} />
        )}
        <b>{damageText(outcome, 'dealt')}</b>
      </td>
      <td>
        {row.discipline === 'melee'
          ? damageText(outcome, 'taken')
          : chanceText(outcome, ({ dealt }) => dealt.anyCritical)}
      </td>
      <td className={row.heat > cap ? 'bad' : undefined}>{row.heat}</td>
      <td>
        <ToAKill kills={figures.of(row.kills)} against={figures.of(twin?.kills)} />
      </td>
    </>
  );
}

interface ScoresProps {
  side: Side;
  shown: Shown;
  /** The build that changes are counted from. */
  against: Shown | undefined;
  figures: Figures;
}

/** A row for each attack. Its twin in the other build is the attack of the same name, or else from the same mounts. */
export function Scores({ side, shown: { sheet, rows, row: charted }, against, figures }: ScoresProps): ReactNode {
  const twinOf = ({ key, label }: Row): Row | undefined =>
    against?.rows.find((other) => other.label === label) ?? against?.rows.find((other) => other.key === key);
  const melee = charted?.discipline === 'melee';
  return (
    <table aria-label="Attacks">
      <thead>
        <tr>
          <th>Attack</th>
          <th>{melee ? 'Die hits' : 'Shot hits'}</th>
          <th>Damage</th>
          <th>{melee ? 'Taken' : 'Critical'}</th>
          <th>Heat</th>
          <th>To a kill</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.key} className={row === charted ? 'charted' : undefined} onClick={() => chart(side, row.key)}>
            <th scope="row">
              <button type="button" aria-pressed={row === charted}>
                {row.label}
              </button>
            </th>
            {row.refusal ? (
              <td colSpan={5} className="range-refused">
                {row.refusal.message}
                <RuleLink rule={row.refusal.rule} />
              </td>
            ) : (
              <Cells row={row} twin={twinOf(row)} cap={reactorCap(sheet.mech)} figures={figures} />
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
