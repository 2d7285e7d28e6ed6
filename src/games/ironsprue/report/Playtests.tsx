import { type DragEvent, type ReactNode, useEffect, useState } from 'react';
import {
  addDropped,
  addFiles,
  addLibrary,
  clearReport,
  exportCsv,
  restoreReport,
  usePlaytests,
  useReportView,
} from './reportStore';
import { GroupView } from './GroupView';
import { Sidebar } from './Sidebar';
import './playtests.css';

function chooseSaves(): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true });
  input.onchange = (): void => addFiles([...(input.files ?? [])]);
  input.click();
}

function Sources(): ReactNode {
  return (
    <>
      <button type="button" className="button" onClick={chooseSaves}>
        Choose saves
      </button>
      <button type="button" className="button" onClick={() => void addLibrary()}>
        Add this browser’s games
      </button>
    </>
  );
}

function Invitation(): ReactNode {
  return (
    <div className="report-invitation">
      <h2>Drop saved games here</h2>
      <p>
        As many as you have, a whole folder or a backup. You get game length against the twenty-minute aim, results by
        map, kit and pilot, comebacks, actions, ratings and every note. The files never leave this computer, and the
        report stays in this browser until you clear it.
      </p>
      <div className="row">
        <Sources />
      </div>
    </div>
  );
}

export default function Playtests(): ReactNode {
  const { report, progress } = usePlaytests();
  const { shown } = useReportView();
  useEffect(() => void restoreReport(), []);
  const [hovering, setHovering] = useState(false);
  const group = report?.groups[shown];
  /** A drop here is for the report, and is not also imported into the library. */
  const claim = (event: DragEvent): void => {
    event.preventDefault();
    event.stopPropagation();
    setHovering(event.type === 'dragenter' || event.type === 'dragover');
    if (event.type === 'drop') void addDropped(event.dataTransfer);
  };
  return (
    <main
      className="report"
      data-hovering={hovering}
      onDragEnter={claim}
      onDragOver={claim}
      onDragLeave={claim}
      onDrop={claim}
    >
      <header className="report-bar">
        <a className="button" href="#/">
          Home
        </a>
        <h1>Playtest report</h1>
        <div className="row" role="status">
          {progress && (
            <>
              <progress aria-label="Files read" value={progress.read} max={progress.of} />
              Read {progress.read} of {progress.of}
            </>
          )}
        </div>
        {report && <Sources />}
        {(report ?? progress) && (
          <button type="button" className="button" onClick={clearReport}>
            Clear
          </button>
        )}
        {report && (
          <button type="button" className="button" onClick={() => exportCsv(report)}>
            Export CSV
          </button>
        )}
      </header>
      {report ? <Sidebar report={report} /> : <Invitation />}
      {group && <GroupView key={shown} group={group} />}
      {report && !group && <p className="report-group muted">No game was counted. Drop more saves here.</p>}
    </main>
  );
}
