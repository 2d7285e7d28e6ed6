import { type ReactNode, useMemo } from 'react';
import { sum } from '../../../engine/core/sum';
import { counted } from '../../../saves/words';
import { matchupOf } from '../../../sim/studies/settings/tunable';
import { sweepOf } from '../../../sim/studies/sweep/sweep';
import { sweepCsv } from '../../../sim/studies/sweep/text';
import { figuresToShow, sweepVerdict } from '../../../sim/studies/sweep/verdict';
import { downloadCsv } from '../../../store/files';
import { type LabParts, systemOf } from '../../../store/lab/labParts';
import { startStudy, useStudyRun } from '../../../store/lab/studyStore';
import { setSweepForm, useSweepForm } from '../../../store/lab/varyForms';
import { Button } from '../../kit/Button';
import { ToolInvitation } from '../LabInvitation';
import { PlayMore, StudyProgress } from '../LabProgress';
import { ToolFindings } from '../ToolFindings';
import { ToolLayout } from '../ToolLayout';
import { SweepForm } from './SweepForm';
import { SweepPlots } from './SweepPlots';
import { SweepTable } from './SweepTable';

const INVITATION = (
  <ToolInvitation title="What should this number be?">
    <p>
      Bots play each of several values on the same seeds, and the Lab plots the figures against their aims. Choose a
      number, press <b>Run</b>, and take the value that you like.
    </p>
    <p className="muted">
      In the Workshop, point at any number and press <b>Sweep</b>.
    </p>
  </ToolInvitation>
);

export function SweepTool({ parts }: { parts: LabParts }): ReactNode {
  const study = useMemo(() => sweepOf(parts.tunable), [parts]);
  const [run, system] = [useStudyRun(parts, study), systemOf(parts)];
  const { figures: chosen } = useSweepForm(system);
  const findings = run?.findings ?? null;
  const [verdict, shown] = useMemo(
    () => (findings ? [sweepVerdict(findings), figuresToShow(findings, chosen)] : [null, []]),
    [findings, chosen],
  );
  const form = <SweepForm parts={parts} onRun={(question) => startStudy(parts, study, question)} />;
  if (!run) return <ToolLayout form={form}>{INVITATION}</ToolLayout>;

  const { pack, matchup, seed } = run.question;
  const progress = (
    <StudyProgress run={run}>
      <PlayMore run={run} each="value" onPlay={(games) => startStudy(parts, study, { ...run.question, games })} />
      <Button disabled={!findings} onClick={() => findings && downloadCsv('ironsprue-sweep.csv', sweepCsv(findings))}>
        Export CSV
      </Button>
    </StudyProgress>
  );
  const failed = sum(findings?.rows.map(({ results }) => results.failed) ?? []);
  const games = counted(findings?.rows[0]?.results.games ?? 0, 'game');
  const remarks = findings && (
    <>
      <small className="muted">
        {findings.name}. {matchupOf(parts.tunable, matchup).name}, under {pack.name}: {games} for each value, on seed{' '}
        {seed}.
      </small>
      {findings.warning && <p className="bad">{findings.warning}</p>}
      {failed > 0 && <p className="bad">{counted(failed, 'game')} could not be finished, and no figure counts them.</p>}
    </>
  );
  return (
    <ToolLayout form={form} progress={progress}>
      <ToolFindings verdict={verdict} running={run.state === 'running'} remarks={remarks}>
        {findings && (
          <>
            <SweepPlots
              {...{ findings, shown }}
              isChosen={chosen !== null}
              onChoose={(figures) => setSweepForm(system, { figures })}
            />
            <SweepTable editor={parts.packEditor} played={pack} {...{ findings, shown }} />
          </>
        )}
      </ToolFindings>
    </ToolLayout>
  );
}
