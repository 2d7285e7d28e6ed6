import { type ReactNode, useMemo } from 'react';
import { searchStudy } from '../../../sim/search/search';
import { detailOf, headlineOf, settingText } from '../../../sim/search/words';
import type { LabParts } from '../../../store/lab/labParts';
import { startStudy, useStudyRun } from '../../../store/lab/studyStore';
import { Card } from '../../kit/Card';
import { ToolInvitation } from '../LabInvitation';
import { StudyProgress } from '../LabProgress';
import { ToolFindings } from '../ToolFindings';
import { ToolLayout } from '../ToolLayout';
import { WinRates } from '../WinRates';
import { FoundRoster } from './FoundRoster';
import { RestsOn } from './RestsOn';
import { SearchForm } from './SearchForm';

const INVITATION = (
  <ToolInvitation title="What is the strongest roster?">
    <p>
      Bots try hundreds of legal rosters, drop the weak ones early and build on the strong. The Lab then measures the
      best on fresh games, and says which choices its strength rests on. Choose the rosters to beat and press <b>Run</b>
      .
    </p>
    <p className="muted">A search can miss. Try another seed before you trust that nothing is stronger.</p>
  </ToolInvitation>
);

export function SearchTool({ parts }: { parts: LabParts }): ReactNode {
  const study = useMemo(() => searchStudy(parts.duels), [parts]);
  const run = useStudyRun(parts, study);
  const form = <SearchForm parts={parts} onRun={(question) => startStudy(parts, study, question)} />;
  if (!run) return <ToolLayout form={form}>{INVITATION}</ToolLayout>;

  const { question, findings, state } = run;
  const fresh = findings?.fresh;
  const verdict = findings && {
    headline: headlineOf(question, findings),
    detail: detailOf(findings),
    clear: !!fresh && !fresh.noise,
  };
  const remarks = <small className="muted">{settingText(question)}</small>;
  return (
    <ToolLayout form={form} progress={<StudyProgress run={run} />}>
      <ToolFindings verdict={verdict} running={state === 'running' && !findings} remarks={remarks}>
        {findings && <FoundRoster parts={parts} pack={question.pack} findings={findings} />}
        {fresh && <RestsOn choices={findings.choices} running={state === 'running'} />}
        {fresh && fresh.opponents.length > 1 && (
          <Card title="Against each roster" note="The same fresh games.">
            <WinRates rows={fresh.opponents} />
          </Card>
        )}
      </ToolFindings>
    </ToolLayout>
  );
}
