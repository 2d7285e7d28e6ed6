import clsx from 'clsx';
import { type ReactNode, useMemo } from 'react';
import type { Build } from '../../../../engine/ironsprue/pack/buildSchema';
import type { Pack } from '../../../../engine/ironsprue/pack/pack';
import { Card } from '../../../../ui/kit/Card';
import { standardPack } from '../../files/standardPack';
import { ActionChoice } from './ActionChoice';
import { haveSameFigures, jobsOf, sheetOf, type ShownAttacks, shownOf } from './attackSheet';
import { BuildCard } from './BuildCard';
import { Charts } from './Charts';
import { useFigures } from './figures';
import styles from './firing-range.module.css';
import { candidatesOf, type GroupedBuild, STANDARD, targetAmong, underStandard, useRange } from './settings';
import { Setup } from './Setup';
import { farthestIn } from './trials/lane';
import { FIRING_POLICY, MELEE_POLICY, NO_DIFFERENCE } from './wording';

interface FiringRangeProps {
  pack: Pack;
  build: Build;
  others: GroupedBuild[];
}

/** What a build does to a foe or takes from it, beside a second build. The builds must be whole, but need not be legal. */
export function FiringRange({ pack, build, others }: FiringRangeProps): ReactNode {
  const settings = useRange();
  const { position, action, part, charted, turned } = settings;
  const candidates = candidatesOf(pack, others, settings.pinned);
  const target = targetAmong(pack, candidates, settings.target);
  const foe = target?.build ?? build;
  const standard = underStandard(pack, build, foe);
  const seconds = typeof standard === 'string' ? candidates : [standard, ...candidates];
  const second = seconds.find(({ key }) => key === settings.second);
  const [rival, rivalPack] = [second?.build, second?.key === STANDARD ? standardPack : pack];
  const farthest = useMemo(
    () => Math.max(farthestIn(pack), farthestIn(rivalPack), position.distance),
    [pack, rivalPack, position.distance],
  );

  const { mine, theirs, both, jobs } = useMemo(() => {
    const show = (rules: Pack, subject: Build, row: string | null, like?: string): ShownAttacks =>
      shownOf(sheetOf(rules, { ...position, build: subject, target: foe }, part, turned), action, row, like);
    const mine = show(pack, build, charted[0]);
    const theirs = rival && show(rivalPack, rival, turned ? (mine.row?.key ?? null) : charted[1], mine.row?.label);
    const both = theirs ? [mine, theirs] : [mine];
    return { mine, theirs, both, jobs: jobsOf(both) };
  }, [pack, build, rival, rivalPack, foe, position, part, action, charted, turned]);
  const figures = useFigures(pack, jobs);

  return (
    <div className={styles.range} data-testid="firing-range" aria-busy={figures.busy}>
      <Setup
        sheet={mine.sheet}
        farthest={farthest}
        candidates={candidates}
        seconds={seconds}
        target={target}
        second={second}
      />
      <div className={styles.results}>
        <ActionChoice sheets={both.map(({ sheet }) => sheet)} figures={figures} />
        <div className={styles.cards}>
          <BuildCard
            side={0}
            shown={mine}
            origin={second?.key === STANDARD ? pack.name : 'This build'}
            against={theirs}
            figures={figures}
          />
          {theirs && second && (
            <BuildCard
              side={1}
              shown={theirs}
              origin={second.group}
              note={second.key === STANDARD && haveSameFigures(mine, theirs, figures) ? NO_DIFFERENCE : undefined}
              figures={figures}
            />
          )}
          {settings.second === STANDARD && typeof standard === 'string' && (
            <Card as="div" quiet className={clsx(styles.lack, 'muted')} role="status">
              {standard}
            </Card>
          )}
        </div>
        <Charts shown={both} figures={figures} rounds={pack.numbers.game.rounds} farthest={farthest} />
        {figures.failed ? (
          <p className={clsx(styles.policy, 'bad')} role="alert">
            Some figures could not be worked out. Change anything to try again, or reload the page.
          </p>
        ) : (
          <p className={clsx(styles.policy, 'muted')}>
            <b>Policy.</b> {action === 'melee' ? MELEE_POLICY : FIRING_POLICY}
          </p>
        )}
      </div>
    </div>
  );
}
