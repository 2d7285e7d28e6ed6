import { type ReactNode, useMemo } from 'react';
import { listed } from '../../../saves/words';
import { matchupOf } from '../../../sim/studies/settings/tunable';
import { oldMisses } from '../../../sim/studies/tune/findings';
import { tuneOf } from '../../../sim/studies/tune/tune';
import { cautionsOf, tuneVerdict } from '../../../sim/studies/tune/verdict';
import { type LabParts, systemOf } from '../../../store/lab/labParts';
import { MOST_LAB_GAMES } from '../../../store/lab/runStore';
import { startStudy, useStudyRun } from '../../../store/lab/studyStore';
import { setTuneForm } from '../../../store/lab/varyForms';
import { Button } from '../../kit/Button';
import { ToolInvitation } from '../LabInvitation';
import { StudyProgress } from '../LabProgress';
import { ToolFindings } from '../ToolFindings';
import { ToolLayout } from '../ToolLayout';
import { AimsCards, ChangesCard } from './TuneCards';
import styles from './tune.module.css';
import { TuneForm } from './TuneForm';

const INVITATION = (
  <ToolInvitation title="What is the smallest fix?">
    <p>
      Say what you want with <b>Add or edit aims</b>, choose the numbers that may move, and press <b>Run</b>. The Lab
      looks for the smallest change that meets every aim, and checks it on fresh games.
    </p>
    <p className="muted">
      A few numbers are tuned sooner than many. If making something stronger may break another aim, allow a number that
      could pay for it.
    </p>
  </ToolInvitation>
);

export function TuneTool({ parts }: { parts: LabParts }): ReactNode {
  const study = useMemo(() => tuneOf(parts.tunable), [parts]);
  const run = useStudyRun(parts, study);
  const form = <TuneForm parts={parts} onRun={(question) => startStudy(parts, study, question)} />;
  if (!run) return <ToolLayout form={form}>{INVITATION}</ToolLayout>;

  const { question, findings, state } = run;
  const more = findings?.stage === 'done' && findings.reading === 'unclear' ? findings.games.fresh : 0;
  const progress = (
    <StudyProgress run={run}>
      {more > 0 && run.games + more <= MOST_LAB_GAMES && (
        <Button
          onClick={() => startStudy(parts, study, { ...question, moreChecks: (question.moreChecks ?? 0) + more })}
        >
          Check on {more} more
        </Button>
      )}
    </StudyProgress>
  );
  const old = findings ? oldMisses(parts.tunable, question, findings) : [];
  const runWithoutOld = (): void => {
    const ignored = [...question.ignored, ...old.map(({ figure }) => figure)];
    setTuneForm(systemOf(parts), { ignored });
    startStudy(parts, study, { ...question, ignored });
  };
  const remarks = findings && (
    <>
      {old.length > 0 && (
        <p className={styles.old}>
          <Button small onClick={runWithoutOld}>
            Run again without old misses
          </Button>
          <span>Outside both before and after: {listed(old.map(({ name }) => name))}.</span>
        </p>
      )}
      <small className="muted">
        {matchupOf(parts.tunable, question.matchup).name}, under {question.pack.name}, on seed {question.seed}.{' '}
        {cautionsOf(findings).join(' ')}
      </small>
    </>
  );
  return (
    <ToolLayout form={form} progress={progress}>
      <ToolFindings verdict={findings && tuneVerdict(findings)} running={state === 'running'} remarks={remarks}>
        {findings && findings.changes.length > 0 && (
          <ChangesCard editor={parts.packEditor} played={question.pack} findings={findings} />
        )}
        {findings && <AimsCards findings={findings} />}
      </ToolFindings>
    </ToolLayout>
  );
}
