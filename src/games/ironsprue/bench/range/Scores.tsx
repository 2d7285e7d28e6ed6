import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Side } from '../../../../engine/core/sides';
import { reactorCap } from '../../../../engine/ironsprue/mech/stats';
import { percent } from '../../../../saves/words';
import { NumberTable } from '../../../../ui/kit/NumberTable';
import { RuleLink } from '../../../../ui/kit/RuleLink';
import { type AttackRow, type AttackSheet, type ShownAttacks, twinOf } from './attackSheet';
import { type Better, ChanceChange, Change, DamageChange } from './Change';
import { Explained } from './Explained';
import { explanationsOf } from './explanations';
import type { Figures } from './figures';
import styles from './scores.module.css';
import { chart } from './settings';
import type { Kills } from './trials/kills';
import type { AttackOutcome } from './trials/outcome';
import { areComparable, chanceText, damageText, noKillText, PENDING, shareText, usualKill } from './wording';

function ToAKill({ kills, against, better }: { kills?: Kills; against?: Kills; better: Better }): ReactNode {
  if (!kills) return PENDING;
  const [own, other] = [usualKill(kills), against && areComparable(kills, against) && usualKill(against)];
  if (!own) return <span className="bad">{noKillText(kills)}</span>;
  const share = shareText(kills);
  return (
    <>
      <b>≈{own.mean.toFixed(1)}</b> <span className="muted">±{Math.max(0.1, own.margin).toFixed(1)}</span>
      {other && <Change from={other.mean} to={own.mean} noise={Math.hypot(own.margin, other.margin)} better={better} />}
      {share && <p className="bad">{share}</p>}
    </>
  );
}

/** One chance if every weapon has the same and changes alike, and otherwise a line for each. */
function Hits({ row, twin, better }: { row: AttackRow; twin: AttackRow | undefined; better: Better }): ReactNode {
  const lines = row.hits.map((chance, place) => ({ chance, was: twin?.hits[place] ?? chance }));
  const distinct = new Map(lines.map((line) => [`${percent(line.chance)} ${percent(line.was)}`, line]));
  return [...distinct].map(([key, { chance, was }]) => (
    <p key={key}>
      {percent(chance)}
      <Change from={100 * was} to={100 * chance} better={better} places={0} />
    </p>
  ));
}

const critical = ({ dealt }: AttackOutcome): number => dealt.anyCritical;

export interface AttackRowProps {
  row: AttackRow;
  twin: AttackRow | undefined;
  figures: Figures;
}

interface CellsProps extends AttackRowProps {
  sheet: AttackSheet;
  /** Only the charted row's figures are tab stops. */
  charted: boolean;
}

function Cells({ row, twin, sheet, charted, figures }: CellsProps): ReactNode {
  const [outcome, other, kills] = [figures.of(row.outcome), figures.of(twin?.outcome), figures.of(row.kills)];
  const [harder, slower]: [Better, Better] = sheet.turned ? [-1, 1] : [1, -1];
  const explained = explanationsOf(row, kills);
  const cell = (lines: string[], content: ReactNode): ReactNode => (
    <Explained lines={lines}>
      <td tabIndex={charted ? 0 : undefined}>{content}</td>
    </Explained>
  );
  return (
    <>
      {cell(explained.hits, <Hits row={row} twin={twin} better={harder} />)}
      {cell(
        explained.damage,
        <>
          <b>{damageText(outcome, 'dealt')}</b>
          <DamageChange from={other} to={outcome} of="dealt" better={harder} />
        </>,
      )}
      {cell(
        explained.risk,
        row.action === 'melee' ? (
          <>
            {damageText(outcome, 'taken')}
            <DamageChange from={other} to={outcome} of="taken" better={slower} />
          </>
        ) : (
          <>
            {chanceText(outcome, critical)}
            <ChanceChange from={other} to={outcome} of={critical} better={harder} />
          </>
        ),
      )}
      {cell(
        explained.heat,
        <>
          <span className={row.heat > reactorCap(sheet.mech) ? 'bad' : undefined}>{row.heat}</span>
          {twin && <Change from={twin.heat} to={row.heat} better={slower} places={0} />}
        </>,
      )}
      {cell(explained.kill, <ToAKill kills={kills} against={figures.of(twin?.kills)} better={slower} />)}
    </>
  );
}

export interface ScoresProps {
  side: Side;
  shown: ShownAttacks;
  /** The build that changes are counted from. */
  against?: ShownAttacks;
  figures: Figures;
}

/** A row for each attack. */
export function Scores({ side, shown: { sheet, rows, row: charted }, against, figures }: ScoresProps): ReactNode {
  const melee = charted?.action === 'melee';
  const attack = sheet.turned ? `Attacked by ${sheet.mech.spec.name} with` : 'Attack';
  const [hits, risk] = melee ? ['Die hits', sheet.turned ? 'Dealt back' : 'Taken'] : ['Shot hits', 'Critical'];
  return (
    <NumberTable
      scrolls
      className={styles.scores}
      aria-label="Attacks"
      columns={[attack, hits, 'Damage', risk, 'Heat', 'To a kill']}
    >
      {rows.map((row) => (
        <tr key={row.key} className={clsx(row === charted && styles.charted)} onClick={() => chart(side, row.key)}>
          <th scope="row">
            <button type="button" aria-pressed={row === charted}>
              {row.label}
            </button>
          </th>
          {row.refusal ? (
            <td colSpan={5} className={clsx(styles.refused, 'muted')}>
              {row.refusal.message}
              <RuleLink rule={row.refusal.rule} />
            </td>
          ) : (
            <Cells row={row} twin={twinOf(row, against)} sheet={sheet} charted={row === charted} figures={figures} />
          )}
        </tr>
      ))}
    </NumberTable>
  );
}
