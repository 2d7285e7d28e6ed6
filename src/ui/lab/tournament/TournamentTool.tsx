import { type ReactNode, useMemo } from 'react';
import { counted } from '../../../saves/words';
import type { Pairing } from '../../../sim/studies/tournament/pairings';
import { batchOfPairing } from '../../../sim/studies/tournament/question';
import { tournamentCsv } from '../../../sim/studies/tournament/text';
import { tournamentOf } from '../../../sim/studies/tournament/tournament';
import { settingText, tournamentVerdict } from '../../../sim/studies/tournament/words';
import { downloadCsv } from '../../../store/files';
import type { LabParts } from '../../../store/lab/labParts';
import { startStudy, useStudyRun } from '../../../store/lab/studyStore';
import { showRunIn } from '../../../store/lab/tools';
import { Button } from '../../kit/Button';
import { ToolInvitation } from '../LabInvitation';
import { PlayMore, StudyProgress } from '../LabProgress';
import { ToolFindings } from '../ToolFindings';
import { ToolLayout } from '../ToolLayout';
import { Matrix } from './Matrix';
import { Standings } from './Standings';
import { TournamentForm } from './TournamentForm';

const INVITATION = (
  <ToolInvitation title="Does every roster have a counter?">
    <p>
      Bots play every two rosters against each other. The Lab shows who beats whom, what nothing beats, and the mix of
      rosters that is hardest to beat. Choose the rosters and press <b>Run</b>.
    </p>
    <p className="muted">A roster may suit one bot and not another, so try more than one.</p>
  </ToolInvitation>
);

export function TournamentTool({ parts }: { parts: LabParts }): ReactNode {
  const study = useMemo(() => tournamentOf(parts.duels), [parts]);
  const run = useStudyRun(parts, study);
  const form = <TournamentForm parts={parts} onRun={(question) => startStudy(parts, study, question)} />;
  if (!run) return <ToolLayout form={form}>{INVITATION}</ToolLayout>;

  const { question, findings, state } = run;
  const open = (pairing: Pairing, games: number): void => {
    parts.lab.run(batchOfPairing(parts.duels, { ...question, games }, pairing), 'Games');
    showRunIn('Batch');
  };
  const progress = (
    <StudyProgress run={run}>
      <PlayMore run={run} each="pair" onPlay={(games) => startStudy(parts, study, { ...question, games })} />
      <Button
        disabled={!findings}
        onClick={() => findings && downloadCsv('ironsprue-tournament.csv', tournamentCsv(findings))}
      >
        Export CSV
      </Button>
    </StudyProgress>
  );
  const remarks = findings && (
    <>
      <small className="muted">{settingText(findings)}</small>
      {findings.failed > 0 && (
        <p className="bad" role="alert">
          {counted(findings.failed, 'game')} could not be finished, and no figure counts them. A cell with fewer games
          than the rest lists the causes.
        </p>
      )}
    </>
  );
  return (
    <ToolLayout form={form} progress={progress}>
      <ToolFindings verdict={findings && tournamentVerdict(findings)} running={state === 'running'} remarks={remarks}>
        {findings && <Matrix findings={findings} onOpen={(pairing) => open(pairing, findings.games)} />}
        {findings && <Standings findings={findings} />}
      </ToolFindings>
    </ToolLayout>
  );
}
