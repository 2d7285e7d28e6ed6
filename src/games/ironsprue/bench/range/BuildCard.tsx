import clsx from 'clsx';
import type { ReactNode } from 'react';
import { armorOf } from '../../../../engine/ironsprue/mech/abilities';
import { evasion, hull, reactorCap } from '../../../../engine/ironsprue/mech/stats';
import { PART_NAMES } from '../../../../engine/ironsprue/model/names';
import { type Location, LOCATIONS } from '../../../../engine/ironsprue/pack/build';
import { percent } from '../../../../saves/words';
import { Card } from '../../../../ui/kit/Card';
import { Remark } from '../../../../ui/kit/Remark';
import { RuleLink } from '../../../../ui/kit/RuleLink';
import { Stats } from '../../../../ui/kit/Stats';
import { TeamName } from '../../../../ui/kit/TeamName';
import { Portrait } from '../../art/Portrait';
import { Conditions } from '../../table/panel/Odds';
import { Spread } from '../../../../ui/table/Odds';
import { abilityText } from '../../words/abilities';
import { twinOf } from './attackSheet';
import styles from './build-card.module.css';
import { type Better, ChanceChange } from './Change';
import { Explained } from './Explained';
import { type AttackRowProps, Scores, type ScoresProps } from './Scores';
import { differenceText, leftOutText, PENDING, swapsOf } from './wording';

/** The charted attack in full: its dice, what it may break, and the spread of its damage. */
function Detail({ row, twin, better, figures }: AttackRowProps & { better: Better }): ReactNode {
  const [outcome, kills] = [figures.of(row.outcome), figures.of(row.kills)];
  const breakChance = (part: Location): [string, ReactNode] => [
    PART_NAMES[part].replace(/^(\w)\w+ /, '$1 '),
    <>
      {outcome ? percent(outcome.dealt.breaks[part]) : PENDING}
      <ChanceChange
        from={figures.of(twin?.outcome)}
        to={outcome}
        of={({ dealt }) => dealt.breaks[part]}
        better={better}
      />
    </>,
  ];
  return (
    <div className={styles.detail}>
      <div>
        <Conditions conditions={row.conditions} />
        {row.action !== 'melee' && (
          <>
            <p className="muted">Chance to break{outcome?.margin ? ' (≈)' : ''}</p>
            <Stats
              className={styles.breaks}
              aria-label="Chance to break each part"
              items={LOCATIONS.map(breakChance)}
            />
          </>
        )}
        {kills && <p className="bad">{leftOutText(kills)}</p>}
      </div>
      <Spread damage={outcome?.dealt.damage} margin={outcome?.margin} />
    </div>
  );
}

interface BuildCardProps extends ScoresProps {
  /** Where the build comes from. */
  origin: string;
  note?: string;
}

export function BuildCard({ side, shown, origin, against, note, figures }: BuildCardProps): ReactNode {
  const { sheet, row, lack } = shown;
  const { subject, scene, turned, trial } = sheet;
  const { spec } = subject;
  const swaps = against && swapsOf(spec, against.sheet.subject.spec);
  const difference = swaps && <p className={styles.difference}>{differenceText(swaps)}</p>;
  const [fault] = sheet.faults;
  return (
    <Card quiet className={clsx(styles.card, `side-${side}`)} aria-label={side === 0 ? 'This build' : 'Second build'}>
      <header>
        <Portrait spec={spec} side={side} />
        <div>
          <div className="spread">
            <h3 className="clip">
              <TeamName side={side}>{spec.name}</TeamName>
            </h3>
            <span className="clip muted">
              {origin} ·{' '}
              {turned
                ? `Evasion ${evasion(subject)} · Core Armor ${armorOf(scene, subject, 'core')} · Hull ${hull(subject)}`
                : `Weight ${spec.weight} · Reactor Cap ${reactorCap(subject)}`}
            </span>
          </div>
          {difference && (swaps.length > 0 ? <Explained lines={swaps}>{difference}</Explained> : difference)}
          {(turned ? trial.targetAbility : trial.ability) && (
            <p>
              <b>{spec.pilot.ability.name}.</b> {abilityText(spec.pilot.ability)}
            </p>
          )}
          {note && (
            <Remark tone="note" className={styles.note} role="status">
              {note}
            </Remark>
          )}
          {fault && (
            <p className="bad">
              Cannot be fielded: {fault.message}
              {sheet.faults.length > 1 && ` And ${sheet.faults.length - 1} more.`}
              <RuleLink rule={fault.rule} />
            </p>
          )}
        </div>
      </header>

      {lack ? (
        <p className={clsx(styles.lack, 'muted')}>
          {lack.message}
          <RuleLink rule={lack.rule} />
        </p>
      ) : (
        <Scores side={side} shown={shown} against={against} figures={figures} />
      )}

      {row && !row.refusal && (
        <Detail row={row} twin={twinOf(row, against)} better={turned ? -1 : 1} figures={figures} />
      )}
    </Card>
  );
}
