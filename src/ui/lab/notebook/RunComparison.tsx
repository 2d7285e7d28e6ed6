import { type ReactNode, useMemo, useState } from 'react';
import { counted } from '../../../saves/words';
import type { AccountFigure } from '../../../sim/account';
import { type FigurePair, pairFigures } from '../../../sim/compareRuns';
import { figureText } from '../../../sim/figures';
import type { RunFile } from '../../../sim/runFile';
import { Card } from '../../kit/Card';
import { Modal } from '../../kit/Modal';
import { SearchField } from '../../kit/SearchField';
import { ChangeList } from '../../workshop/PackNote';
import { LabTable } from '../LabTable';
import styles from './notebook.module.css';
import { RunHead } from './RunHead';
import { boundsText } from './runWords';

export interface Compared {
  /** The earlier first. */
  runs: [RunFile, RunFile];
  /** From the pack that the earlier is about to the later one's. */
  changes: string[];
}

const NAMES = ['Earlier', 'Later'];

const isClear = ({ clearness }: FigurePair): boolean => clearness !== null && clearness > 1;

const FigureCell = ({ figure }: { figure: AccountFigure }): ReactNode => (
  <td>
    <b>{figureText(figure.kind, figure.value)}</b> <small className="muted">({boundsText(figure)})</small>
  </td>
);

function FigureRow({ pair }: { pair: FigurePair }): ReactNode {
  const { first, second, difference, clearness } = pair;
  const noise = difference === 0 ? 'Level' : clearness === null ? 'Too few games' : 'May be noise';
  return (
    <tr>
      <th scope="row">{second.name}</th>
      <FigureCell figure={first} />
      <FigureCell figure={second} />
      <td>{isClear(pair) ? <b>{difference > 0 ? 'Up' : 'Down'}</b> : <span className="muted">{noise}</span>}</td>
    </tr>
  );
}

function FigureTable({ pairs }: { pairs: FigurePair[] }): ReactNode {
  const [sought, setSought] = useState('');
  if (pairs.length === 0) return <p>These two runs have no figure in common.</p>;
  const shown = pairs.filter(({ second }) => second.name.toLowerCase().includes(sought.trim().toLowerCase()));
  return (
    <section className={styles.figures} aria-label="Figures">
      <div className="spread">
        <h3>Figures, with 95% intervals</h3>
        <SearchField label="Find a figure" value={sought} onType={setSought} />
      </div>
      <p className="muted">
        Of {counted(pairs.length, 'figure')}, {pairs.filter(isClear).length} moved by more than noise, and the clearest
        come first. Luck alone can mark one in twenty. A batch of two packs can tell smaller changes.
      </p>
      <LabTable prose head={['', ...NAMES, 'Reading']}>
        {shown.map((pair) => (
          <FigureRow key={pair.first.id} pair={pair} />
        ))}
      </LabTable>
    </section>
  );
}

export function RunComparison({ runs, changes, onClose }: Compared & { onClose: () => void }): ReactNode {
  const [first, second] = runs;
  const pairs = useMemo(() => pairFigures(first.figures, second.figures), [first, second]);
  return (
    <Modal wide title="Two runs" onClose={onClose}>
      <div className={styles.pair}>
        {runs.map((run, at) => (
          <Card as="div" quiet key={run.id}>
            <RunHead run={run} name={NAMES[at]} />
            <p className="muted">Pack: {run.packs.at(-1)?.name}</p>
            {run.note && <p className={styles.said}>{run.note}</p>}
          </Card>
        ))}
      </div>
      <ChangeList title="Changes to the pack" changes={changes} />
      <FigureTable pairs={pairs} />
    </Modal>
  );
}
