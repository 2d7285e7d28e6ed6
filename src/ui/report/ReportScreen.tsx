import { type DragEvent, type ReactNode, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { reportCsv } from '../../sim/report/csv';
import type { Report } from '../../sim/report/report';
import { droppedSources, sourceOf } from '../../store/dropped';
import { downloadCsv } from '../../store/files';
import type { ReportSession } from '../../store/report/session';
import { addressOf } from '../../store/screen';
import { AppBar } from '../kit/AppBar';
import { Button, ButtonLink } from '../kit/Button';
import { chooseFiles } from '../kit/chooseFile';
import { GroupView } from './GroupView';
import { Sidebar } from './Sidebar';
import styles from './report-screen.module.css';

const exportCsv = (report: Report): void => downloadCsv('ironsprue-report.csv', reportCsv(report));

/** `figures` lists what the game's own tables tell. */
export function ReportScreen({ session, figures }: { session: ReportSession; figures: string }): ReactNode {
  const { report, progress } = useStore(session.results);
  const { shown } = useStore(session.view);
  useEffect(() => void session.restore(), [session]);
  const [hovering, setHovering] = useState(false);
  const group = report?.groups[shown];
  /** A drop here is for the report, and is not also imported into the library. */
  const drag = (event: DragEvent): void => {
    event.preventDefault();
    event.stopPropagation();
    setHovering(event.type === 'dragenter' || event.type === 'dragover');
    if (event.type === 'drop') void droppedSources(event.dataTransfer).then((files) => session.add(files));
  };
  const sources = (
    <>
      <Button onClick={() => chooseFiles((files) => session.add(files.map(sourceOf)))}>Choose saves</Button>
      <Button onClick={() => void session.addLibrary()}>Add this browser’s games</Button>
    </>
  );
  const actions = (
    <>
      {report && sources}
      {(report ?? progress) && <Button onClick={() => session.clear()}>Clear</Button>}
      {report && <Button onClick={() => exportCsv(report)}>Export CSV</Button>}
      <ButtonLink href={addressOf('home')}>Home</ButtonLink>
    </>
  );
  return (
    <main
      className={styles.report}
      data-hovering={hovering}
      onDragEnter={drag}
      onDragOver={drag}
      onDragLeave={drag}
      onDrop={drag}
    >
      <AppBar className={styles.bar} title="Playtest report" actions={actions}>
        <div className="row" role="status">
          {progress && (
            <>
              <progress aria-label="Files read" value={progress.read} max={progress.of} />
              Read {progress.read} of {progress.of}
            </>
          )}
        </div>
      </AppBar>
      {report ? (
        <Sidebar session={session} report={report} />
      ) : (
        <div className={styles.invitation}>
          <h2>Drop saved games here</h2>
          <p>
            As many as you have, a whole folder or a backup. You get {figures}, ratings and every note. The files never
            leave this computer, and the report stays in this browser until you clear it.
          </p>
          <div className="row">{sources}</div>
        </div>
      )}
      {group && <GroupView key={shown} session={session} group={group} />}
      {report && !group && <p className={styles.empty}>No game was counted. Drop more saves here.</p>}
    </main>
  );
}
