import clsx from 'clsx';
import type { ReactNode } from 'react';
import { exportRun, restorePack } from '../../../store/notebook/actions';
import { isCurrent, type Reopening, reopenRun, toolOf } from '../../../store/notebook/reopening';
import type { PackEditor } from '../../../store/packs/packEditor';
import type { Listing } from '../../../store/storage';
import { Button } from '../../kit/Button';
import { Card } from '../../kit/Card';
import { Menu } from '../../kit/Menu';
import styles from './notebook.module.css';
import { RunNote } from './RunNote';
import { extentText, OTHER_CODE } from './runWords';

const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });

interface RunRowProps {
  editor: PackEditor;
  listing: Listing;
  picked: boolean;
  onPick: () => void;
  onRead: () => void;
  onShare: () => void;
  onDelete: () => void;
}

function DamagedRow({ listing: { key, title, damage }, onDelete }: RunRowProps): ReactNode {
  return (
    <Card as="li" quiet className={styles.run} aria-label={title}>
      <div className={styles.about}>
        <h3>{title}</h3>
        <p className="bad">It will not open. {damage}</p>
      </div>
      <div className={styles.actions}>
        <Button onClick={() => exportRun(key)}>Export</Button>
        <Button onClick={onDelete}>Delete</Button>
      </div>
    </Card>
  );
}

export function RunRow(props: RunRowProps): ReactNode {
  const { editor, listing, picked, onPick, onRead, onShare, onDelete } = props;
  const { key, title, savedAt, run } = listing;
  if (!run) return <DamagedRow {...props} />;
  const [current, hasTool] = [isCurrent(run), toolOf(run) !== undefined];
  const reopen = (how: Reopening): void => void reopenRun(editor.game, key, how);
  const goesOn = current ? !run.finished || run.tool === 'batch' : hasTool;
  const more = [
    { label: 'Read the report', run: onRead },
    { label: 'Restore the pack', note: run.pack, run: () => restorePack(editor, key) },
    { label: 'Share the pack…', run: onShare },
    { label: 'Export this run', run: () => exportRun(key) },
    { label: 'Delete this run', run: onDelete },
  ];
  return (
    <Card as="li" quiet className={clsx(styles.run, picked && styles.picked)} aria-label={title}>
      <div className={styles.about}>
        <small className="muted">
          {TIME.format(savedAt)} · {extentText(run)}
        </small>
        <h3>{run.headline}</h3>
        <p>{title}</p>
        <ul className={clsx('plain-list', styles.changes)} aria-label="The pack, and its changes from the standard">
          <li>{run.pack}</li>
          {run.changes.map((text, at) => (
            <li key={at}>{text}</li>
          ))}
        </ul>
        {!current && <small className={styles.older}>{OTHER_CODE}</small>}
      </div>
      <div className={styles.actions}>
        <Button onClick={current ? () => reopen('show') : onRead}>Open</Button>
        {goesOn && (
          <Button onClick={() => reopen('continue')}>
            {!current ? 'Play again' : run.finished ? 'Play more' : 'Continue'}
          </Button>
        )}
        <Button aria-pressed={picked} onClick={onPick}>
          Compare
        </Button>
        <Menu label="More" items={more} />
        <RunNote id={key} />
      </div>
    </Card>
  );
}
