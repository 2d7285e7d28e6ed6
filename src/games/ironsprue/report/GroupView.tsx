import { type ReactNode, useState } from 'react';
import { COMPANY_NAMES, countText, type Group, momentText } from '../words/playtests/report';
import type { PinnedNote } from '../words/playtests/summary';
import { openNote, usePlaytests } from './reportStore';
import { FigureTable } from './FigureTable';

const NOTES_AT_ONCE = 100;

function takeUp(button: HTMLElement | null): void {
  button?.scrollIntoView({ block: 'center' });
  button?.focus({ preventScroll: true });
}

function Notes({ notes }: { notes: readonly PinnedNote[] }): ReactNode {
  const watched = usePlaytests((playtests) => playtests.watched);
  const [shown, setShown] = useState(watched && notes.indexOf(watched) >= NOTES_AT_ONCE ? notes.length : NOTES_AT_ONCE);
  return (
    <section className="report-card report-notes" aria-label="Notes">
      <h3>Notes</h3>
      {notes.length === 0 && <p className="muted">Nobody pinned one.</p>}
      <ul className="plain-list">
        {notes.slice(0, shown).map((note, place) => (
          <li key={place} aria-current={note === watched}>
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
            <button
              type="button"
              className="button"
              ref={note === watched ? takeUp : null}
              onClick={() => void openNote(note)}
            >
              Watch {momentText(note)}
            </button>
          </li>
        ))}
      </ul>
      {notes.length > shown && (
        <button type="button" className="button" onClick={() => setShown(notes.length)}>
          Show all {notes.length} notes
        </button>
      )}
    </section>
  );
}

export function GroupView({ group }: { group: Group }): ReactNode {
  const { company, rules, differences, tables, notes } = group;
  return (
    <div className="report-group" tabIndex={0}>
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
      <Notes notes={notes} />
    </div>
  );
}
