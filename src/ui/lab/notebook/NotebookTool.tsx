import clsx from 'clsx';
import { type ReactNode, useEffect, useState } from 'react';
import { counted } from '../../../saves/words';
import type { RunFile } from '../../../sim/runFile';
import { type BasicLabParts, systemOf } from '../../../store/lab/labParts';
import { bringBack } from '../../../store/library/deleted';
import { backUp } from '../../../store/library/exporting';
import { hasWords, packOfRun, withRun } from '../../../store/notebook/actions';
import { deleteRun, fetchRun, loadNotebook, useNotebook } from '../../../store/notebook/notebook';
import type { Listing } from '../../../store/storage';
import { Button } from '../../kit/Button';
import { SearchField } from '../../kit/SearchField';
import { RecentlyDeleted } from '../../library/RecentlyDeleted';
import { SharePack } from '../../workshop/SharePack';
import styles from './notebook.module.css';
import { RunComparison } from './RunComparison';
import { RunList } from './RunList';
import { RunReport } from './RunReport';
import { RunRow } from './RunRow';

/** The game's runs, and damaged ones, which name no game. Null until they are read. Another tab may change them. */
function useRuns(system: string): Listing[] | null {
  const { runs } = useNotebook();
  useEffect(() => {
    const load = (): void => void loadNotebook();
    load();
    addEventListener('focus', load);
    return () => removeEventListener('focus', load);
  }, []);
  return runs?.filter((run) => (run.system ?? system) === system) ?? null;
}

export function NotebookTool({ parts }: { parts: BasicLabParts }): ReactNode {
  const { packEditor: editor } = parts;
  const runs = useRuns(systemOf(parts));
  const [sought, setSought] = useState('');
  const [picked, setPicked] = useState<string | null>(null);
  /** The key in Recently deleted of the last run to go. */
  const [deleted, setDeleted] = useState<string>();
  const [dialog, setDialog] = useState<ReactNode>(null);
  const onClose = (): void => setDialog(null);
  if (!runs) return null;
  const first = runs.find(({ key }) => key === picked);

  function compare(one: RunFile, other: RunFile): void {
    const pair: [RunFile, RunFile] = Date.parse(one.begunAt) <= Date.parse(other.begunAt) ? [one, other] : [other, one];
    const changes = editor.description.changes(packOfRun(editor, pair[0]), packOfRun(editor, pair[1]));
    setDialog(<RunComparison runs={pair} changes={changes.map(({ text }) => text)} onClose={onClose} />);
  }
  function pick(key: string): void {
    setPicked(first ? null : key);
    if (first && first.key !== key)
      withRun(key, 'The runs were not compared.', async (run) => compare(await fetchRun(first.key), run));
  }
  const rowOf = (listing: Listing): ReactNode => {
    const { key } = listing;
    const show = (dialogOf: (run: RunFile) => ReactNode): void =>
      withRun(key, 'The run was not opened.', (run) => setDialog(dialogOf(run)));
    return (
      <RunRow
        key={key}
        {...{ editor, listing }}
        picked={key === picked}
        onPick={() => pick(key)}
        onRead={() => show((run) => <RunReport {...{ editor, run, onClose }} />)}
        onShare={() => show((run) => <SharePack store={editor} pack={packOfRun(editor, run)} onClose={onClose} />)}
        onDelete={() => void deleteRun(key).then(setDeleted)}
      />
    );
  };
  const undo = (key: string): void => {
    setDeleted(undefined);
    void bringBack(key).then(loadNotebook);
  };
  const found = runs.filter((run) => hasWords(run, sought));
  const count =
    found.length < runs.length ? `${found.length} of ${counted(runs.length, 'run')}` : counted(runs.length, 'run');
  return (
    <div className={styles.notebook}>
      <div className={clsx('row', styles.bar)}>
        <SearchField label="Find a run" value={sought} onType={setSought} />
        <p role="status">{first ? <b>Now press Compare on another run</b> : count}</p>
        {deleted && <Button onClick={() => undo(deleted)}>Undo the deletion</Button>}
        <Button onClick={() => setDialog(<RecentlyDeleted onClose={onClose} />)}>Recently deleted…</Button>
        <Button onClick={() => void backUp()}>Back up everything</Button>
      </div>
      <div className={styles.pages}>
        {runs.length === 0 && (
          <section className={styles.empty}>
            <h2>No runs yet</h2>
            <p>
              Every batch, search, tournament, sweep and tune is kept here with its packs, seed and result. You can note
              what it showed, go on with it, compare it with another, or get its pack back.
            </p>
          </section>
        )}
        <RunList runs={found} rowOf={rowOf} />
      </div>
      {dialog}
    </div>
  );
}
