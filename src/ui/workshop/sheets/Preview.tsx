import clsx from 'clsx';
import { type ReactNode, useMemo } from 'react';
import { type BasePack, spaced } from '../../../saves/packs/values';
import type { AppliedSheets } from '../../../saves/sheets/readSheets';
import { counted } from '../../../saves/words';
import { applySheets } from '../../../store/packs/sheetImport';
import { Button } from '../../kit/Button';
import { useWorkshop } from '../context';
import styles from './preview.module.css';

function Lines({ lines, label }: { lines: readonly string[]; label: string }): ReactNode {
  return (
    <ul className={clsx('plain-list', styles.lines)} aria-label={label}>
      {lines.map((line, place) => (
        <li key={place}>{line}</li>
      ))}
    </ul>
  );
}

export function Preview({ pack: after, read, ignored }: AppliedSheets<BasePack>): ReactNode {
  const { editor, description, pack: before } = useWorkshop();
  const changes = useMemo(
    () => description.changes(before, after).map(({ text }) => text),
    [description, before, after],
  );
  const newly = (kind: 'faults' | 'advice'): string[] =>
    description[kind](after)
      .map(({ message }) => message)
      .filter((found) => !description[kind](before).some(({ message }) => message === found));
  const [broken, advice] = [newly('faults'), newly('advice')];
  const target = before === description.standard ? `a new copy of ${before.name}` : before.name;
  return (
    <>
      <header className={clsx('spread', styles.head)}>
        <div>
          <h2>{changes.length > 0 ? counted(changes.length, 'change') : 'No changes'}</h2>
          <p className="muted">
            {changes.length > 0
              ? `Not yet applied. ${changes.length === 1 ? 'It' : 'They'} will go into ${target}.`
              : `The sheets match ${before.name}.`}
          </p>
        </div>
        {changes.length > 0 && (
          <Button primary onClick={() => applySheets(editor, after, changes)}>
            Apply {counted(changes.length, 'change')}
          </Button>
        )}
      </header>
      {broken.length > 0 && (
        <div className={styles.broken}>
          <h3 className="bad">What this breaks</h3>
          <p className="muted">You can apply it, but the pack cannot be played until these are mended.</p>
          <Lines lines={broken} label="What this breaks" />
        </div>
      )}
      {changes.length > 0 && <Lines lines={changes} label="Changes" />}
      {advice.length > 0 && (
        <div>
          <h3>Advice</h3>
          <Lines lines={advice} label="Advice" />
        </div>
      )}
      <h3>What was read</h3>
      <ul className="plain-list">
        {read.map(({ source, sheet, rows, notes }, place) => (
          <li key={place}>
            <b>{spaced(sheet)}</b>, {counted(rows, 'row')} from {source}.{' '}
            <span className="muted">{notes.join(' ')}</span>
          </li>
        ))}
        {ignored.map((sentence, place) => (
          <li key={`ignored ${place}`}>{sentence}</li>
        ))}
      </ul>
    </>
  );
}

export function Applied({ changes }: { changes: readonly string[] }): ReactNode {
  return (
    <>
      <header>
        <h2 className="good">Last import: {counted(changes.length, 'change')} applied</h2>
        <p className="muted">An import is one step to undo.</p>
      </header>
      <Lines lines={changes} label="Changes applied" />
    </>
  );
}

export function Guide({ addingTip }: { addingTip?: string }): ReactNode {
  return (
    <>
      <header>
        <h2>Nothing waiting</h2>
        <p className="muted">What your sheets would change is listed here before anything is applied.</p>
      </header>
      <dl className={styles.guide}>
        <dt>To change an item</dt>
        <dd>Edit its row and keep its ID. The ID column and the columns that you changed are enough.</dd>
        <dt>To add one</dt>
        <dd>Copy a row and give it a new ID and name. {addingTip}</dd>
        <dt>To remove one</dt>
        <dd>Put x in its Remove column. A row that is merely deleted stays in the pack.</dd>
        <dt>Your own notes</dt>
        <dd>Keep notes and sums in columns or tabs of your own, in any order. They are ignored.</dd>
      </dl>
    </>
  );
}
