import { type ReactNode, useState } from 'react';
import { useStore } from 'zustand';
import { COMPANY_NAMES, countText, momentText, type ReportGroup } from '../../sim/report/report';
import type { PinnedNote } from '../../sim/report/summary';
import type { ReportSession } from '../../store/report/session';
import { FigureTable } from './FigureTable';
import { Card } from '../kit/Card';
import { Button } from '../kit/Button';
import styles from './group-view.module.css';

const NOTES_AT_ONCE = 100;

function returnTo(button: HTMLElement | null): void {
  button?.scrollIntoView({ block: 'center' });
  button?.focus({ preventScroll: true });
}

function Notes({ session, notes }: { session: ReportSession; notes: readonly PinnedNote[] }): ReactNode {
  const watched = useStore(session.results, (results) => results.watched);
  const [shown, setShown] = useState(watched && notes.indexOf(watched) >= NOTES_AT_ONCE ? notes.length : NOTES_AT_ONCE);
  return (
    <Card className={styles.notes} title="Notes">
      {notes.length === 0 && <p className="muted">Nobody pinned one.</p>}
      <ul className="plain-list" hidden={notes.length === 0}>
        {notes.slice(0, shown).map((note, place) => (
          <li key={place} className="row" aria-current={note === watched}>
            <div>
              <p>{note.text}</p>
              <small className="muted">
                {!note.file.includes(note.players) && (
                  <>
                    <bdi>{note.players}</bdi> ·{' '}
                  </>
                )}
                <bdi>{note.file}</bdi>
              </small>
            </div>
            <Button ref={note === watched ? returnTo : null} onClick={() => void session.openNote(note)}>
              Watch {momentText(note)}
            </Button>
          </li>
        ))}
      </ul>
      {notes.length > shown && <Button onClick={() => setShown(notes.length)}>Show all {notes.length} notes</Button>}
    </Card>
  );
}

export function GroupView({ session, group }: { session: ReportSession; group: ReportGroup }): ReactNode {
  const { company, rules, differences, tables, notes } = group;
  return (
    <div className={styles.group} tabIndex={0}>
      <header>
        <h2>
          {COMPANY_NAMES[company]} <small>{rules}</small>
        </h2>
        <p>
          {countText(group)} {company === 'bots' && 'No person played these, so they are not playtests.'}
        </p>
        {differences.length > 0 && <p className="muted">Against Rules 1: {differences.join('; ')}.</p>}
      </header>
      {tables.map((table) => (
        <FigureTable key={table.id} table={table} />
      ))}
      <Notes session={session} notes={notes} />
    </div>
  );
}
