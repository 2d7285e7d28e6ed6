import { type ReactNode, useMemo } from 'react';
import type { Pack } from '../../../../engine/ironsprue/pack/pack';
import { packChanges } from '../../words/packChanges';
import { counted } from '../../../../saves/words';
import { spelled } from '../../../../saves/sheets/columns';
import type { SheetRead } from '../../../../saves/sheets/readSheets';
import { standardPack } from '../../files/standardPack';
import { adviceOn } from '../advice';
import { faultsOf } from '../packs';
import { applySheets } from './sheetsStore';

function Lines({ lines, label }: { lines: readonly string[]; label: string }): ReactNode {
  return (
    <ul className="plain-list sheets-lines" aria-label={label}>
      {lines.map((line, place) => (
        <li key={place}>{line}</li>
      ))}
    </ul>
  );
}

interface PreviewProps {
  before: Pack;
  after: Pack;
  read: SheetRead[];
  ignored: string[];
}

export function Preview({ before, after, read, ignored }: PreviewProps): ReactNode {
  const changes = useMemo(() => packChanges(before, after).map(({ text }) => text), [before, after]);
  const newly = (find: (pack: Pack) => readonly { message: string }[]): string[] =>
    find(after)
      .map(({ message }) => message)
      .filter((found) => !find(before).some(({ message }) => message === found));
  const [broken, advice] = [newly(faultsOf), newly(adviceOn)];
  const target = before === standardPack ? `a new copy of ${before.name}` : before.name;
  return (
    <>
      <header className="sheets-head">
        <div>
          <h2>{changes.length > 0 ? counted(changes.length, 'change') : 'No changes'}</h2>
          <p className="muted">
            {changes.length > 0 ? `Not yet applied. They will go into ${target}.` : `The sheets match ${before.name}.`}
          </p>
        </div>
        {changes.length > 0 && (
          <button type="button" className="button primary" onClick={() => applySheets(after, changes)}>
            Apply {counted(changes.length, 'change')}
          </button>
        )}
      </header>
      {broken.length > 0 && (
        <div className="sheets-broken">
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
            <b>{spelled(sheet)}</b>, {counted(rows, 'row')} from {source}.{' '}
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

export function Guide(): ReactNode {
  return (
    <>
      <header>
        <h2>Nothing waiting</h2>
        <p className="muted">What your sheets would change is listed here before anything is applied.</p>
      </header>
      <dl className="sheets-guide">
        <dt>To change a part</dt>
        <dd>Edit its row and keep its ID. The ID column and the columns that you changed are enough.</dd>
        <dt>To add one</dt>
        <dd>Copy a row and give it a new ID and name. Under Drawing, name the part whose drawing it borrows.</dd>
        <dt>To remove one</dt>
        <dd>Put x in its Remove column. A row that is merely deleted stays in the pack.</dd>
        <dt>Your own notes</dt>
        <dd>Keep notes and sums in columns or tabs of your own, in any order. They are ignored.</dd>
      </dl>
    </>
  );
}
