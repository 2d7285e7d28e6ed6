import type { ReactNode } from 'react';
import type { RunFile } from '../../../sim/runFile';
import { importFiles } from '../../../store/library/importing';
import { restorePack } from '../../../store/notebook/actions';
import type { PackEditor } from '../../../store/packs/packEditor';
import { Button } from '../../kit/Button';
import { ButtonRow } from '../../kit/Choices';
import { Modal } from '../../kit/Modal';
import { ChangeList } from '../../workshop/PackNote';
import styles from './notebook.module.css';
import { RunHead } from './RunHead';
import { RunNote } from './RunNote';

interface RunReportProps {
  editor: PackEditor;
  run: RunFile;
  onClose: () => void;
}

/** A run as it was written down when it was played, which needs none of the code that played it. */
export function RunReport({ editor, run, onClose }: RunReportProps): ReactNode {
  const { id, packs, changes, text, roster } = run;
  const addRoster = (file: string): void => {
    onClose();
    void importFiles([new File([file], 'The roster')]);
  };
  return (
    <Modal wide title="Report" onClose={onClose}>
      <RunHead run={run} />
      <div className="row">
        <RunNote id={id} />
      </div>
      <ButtonRow>
        {packs.map(({ name }, place) => (
          <Button key={place} onClick={() => restorePack(editor, id, place)}>
            Restore {name}
            {packs.length > 1 && (place === 0 ? ' (before)' : ' (after)')}
          </Button>
        ))}
        {roster !== undefined && <Button onClick={() => addRoster(roster)}>Add its roster to the bench</Button>}
      </ButtonRow>
      {changes.length > 0 && <ChangeList title="Changes from the standard of its day" changes={changes} />}
      <pre className={styles.report} tabIndex={0} role="region" aria-label="Results">
        {text.split('\n').map((line, at) => (
          // A table's lines are indented, and keep their columns. Sentences wrap.
          <span key={at} className={line.startsWith('  ') ? undefined : styles.sentence}>
            {line}
            {'\n'}
          </span>
        ))}
      </pre>
    </Modal>
  );
}
