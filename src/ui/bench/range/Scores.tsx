import type { ReactNode } from 'react';
import { sum } from '../../../engine/dice';
import { reactorCap } from '../../../engine/mech/stats';
import type { Side } from '../../../engine/model/terms';
import { meanDamage } from '../../../engine/odds/figures';
import { percent } from '../../../report/words';
import type { Kills } from '../../../sim/range/kills';
import type { Figures } from '../../../store/range/figures';
import { chart } from '../../../store/range/settings';
import type { Row, Sheet, Shown } from '../../../store/range/sheet';
import { RuleLink } from '../../kit/RuleLink';
import { Explained } from './Explained';
import { sumsOf } from './sums';
import { areComparable, chanceText, damageText, noKillText, PENDING, shareText, usualKill } from './wording';

/** Whether more is better for the build on trial. */
type Better = 1 | -1;

interface ChangeProps {
  by: number;
  noise?: number;
  better: Better;
  /** In whole percentage points. */
  points?: boolean;
}

/** A change from the second build, left out when it is no larger than `noise`. */
function Change({ by, noise = 0, better, points }: ChangeProps): ReactNode {
  if (Math.abs(by) <= Math.max(noise, points ? 0.005 : 0.05)) return null;
  return (
    <small className={by * better > 0 ? 'good' : 'bad'}>
      ({by > 0 ? '+' : '−'}
      {points ? Math.round(100 * Math.abs(by)) : Math.abs(by).toFixed(1)})
    </small>
  );
}

function ToAKill({
  kills,
  against,
  better,
}: {
  kills: Kills | undefined;
  against: Kills | undefined;
  better: Better;
}): ReactNode {
  if (!kills) return PENDING;
  const [own, other] = [usualKill(kills), against && areComparable(kills, against) && usualKill(against)];
  if (!own) return <span className="bad">{noKillText(kills)}</span>;
  const share = shareText(kills);
  return (
    <>
      <b>≈{own.mean.toFixed(1)}</b> <span className="muted">±{Math.max(0.1, own.margin).toFixed(1)}</span>
      {other && <Change by={own.mean - other.mean} noise={Math.hypot(own.margin, other.margin)} better={better} />}
      {share && <p className="bad">{share}</p>}
    </>
  );
}

/** One chance if every weapon has the same and changes alike, and otherwise a line for each. */
function Hits({ row, twin, better }: { row: Row; twin: Row | undefined; better: Better }): ReactNode {
  const others = twin && !twin.refusal ? twin.hits : [];
  const lines = row.hits.map((chance, place) => ({ chance, by: chance - (others[place] ?? chance) }));
  const distinct = new Map(lines.map((line) => [`${percent(line.chance)} ${line.by.toFixed(2)}`, line]));
  return [...distinct].map(([key, { chance, by }]) => (
    <p key={key}>
      {percent(chance)}
      <Change by={by} better={better} points />
    </p>
  ));
}

interface CellsProps {
  row: Row;
  twin: Row | undefined;
  sheet: Sheet;
  /** Only the charted row's figures are tab stops. */
  charted: boolean;
  figures: Figures;
}

function Cells({ row, twin, sheet, charted, figures }: CellsProps): ReactNode {
  const [outcome, other, kills] = [figures.of(row.outcome), figures.of(twin?.outcome), figures.of(row.kills)];
  // Damage spreads over about as much as its mean, so a sampled mean is off by about twice the margin of a chance.
  const noise = sum([outcome, other].map((one) => 2 * (one?.margin ?? 0) * meanDamage(one?.dealt.damage ?? [])));
  const [harder, slower]: [Better, Better] = sheet.turned ? [-1, 1] : [1, -1];
  const sums = sumsOf(row, kills);
  const cell = (lines: string[], content: ReactNode): ReactNode => (
    <Explained lines={lines}>
      <td tabIndex={charted ? 0 : undefined}>{content}</td>
    </Explained>
  );
  return (
    <>
      {cell(sums.hits, <Hits row={row} twin={twin} better={harder} />)}
      {cell(
        sums.damage,
        <>
          <b>{damageText(outcome, 'dealt')}</b>
          {outcome && other && (
            <Change
              by={meanDamage(outcome.dealt.damage) - meanDamage(other.dealt.damage)}
              noise={noise}
              better={harder}
            />
          )}
        </>,
      )}
      {cell(
        sums.risk,
        row.discipline === 'melee'
          ? damageText(outcome, 'taken')
          : chanceText(outcome, ({ dealt }) => dealt.anyCritical),
      )}
      {cell(sums.heat, <span className={row.heat > reactorCap(sheet.mech) ? 'bad' : undefined}>{row.heat}</span>)}
      {cell(sums.kill, <ToAKill kills={kills} against={figures.of(twin?.kills)} better={slower} />)}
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
    against?.rows.find((other) => other.label === label && other.key === key) ??
    against?.rows.find((other) => other.label === label) ??
    against?.rows.find((other) => other.key === key);
  const melee = charted?.discipline === 'melee';
  return (
    <table aria-label="Attacks">
      <thead>
        <tr>
          <th>{sheet.turned ? `Attacked by ${sheet.mech.spec.name} with` : 'Attack'}</th>
          <th>{melee ? 'Die hits' : 'Shot hits'}</th>
          <th>Damage</th>
          <th>{melee ? (sheet.turned ? 'Dealt back' : 'Taken') : 'Critical'}</th>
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
              <Cells row={row} twin={twinOf(row)} sheet={sheet} charted={row === charted} figures={figures} />
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
