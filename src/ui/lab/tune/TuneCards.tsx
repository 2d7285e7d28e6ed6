import { type ReactNode, useMemo } from 'react';
import type { BasePack } from '../../../saves/packs/values';
import { intervalText } from '../../../sim/figures';
import type { AimFound, TunedAim, TuneFindings } from '../../../sim/studies/tune/findings';
import { gamesText, readingText } from '../../../sim/studies/tune/verdict';
import type { PackEditor } from '../../../store/packs/packEditor';
import { Button } from '../../kit/Button';
import { Card } from '../../kit/Card';
import { LabTable } from '../LabTable';
import { useTaking } from '../settings/useTaking';
import styles from './tune.module.css';

interface ChangesCardProps {
  editor: PackEditor;
  played: BasePack;
  findings: TuneFindings;
}

export function ChangesCard({ editor, played, findings: { changes, met } }: ChangesCardProps): ReactNode {
  const offers = useMemo(() => changes.map(({ setting, to }) => ({ setting, value: to })), [changes]);
  const { has, take, remarks } = useTaking(editor, played, offers);
  const isTaken = has(offers);
  return (
    <Card title="Changes">
      <div className={styles.changes}>
        <ul className="plain-list">
          {changes.map(({ setting, name, move }) => (
            <li key={setting}>
              {name} <b>{move}</b>
            </li>
          ))}
        </ul>
        <Button
          primary={met}
          side={0}
          aria-disabled={isTaken}
          onClick={() => isTaken || take(offers, 'The changes are now')}
        >
          {isTaken ? 'In the pack' : met ? 'Accept the changes' : 'Accept them anyway'}
        </Button>
      </div>
      {remarks}
    </Card>
  );
}

const TONES = { met: 'good', missed: 'bad', unclear: 'muted' };

function FoundCell({ figure, found }: { figure: string; found: AimFound | null }): ReactNode {
  if (!found) return <td>–</td>;
  const { worst, reading } = found;
  return (
    <td>
      <b>{found.found}</b> <span className={TONES[reading]}>{readingText(found)}</span>
      <small className="muted">
        {worst.id !== figure && `${worst.name}: `}
        {worst.low !== null && intervalText(worst)}
      </small>
    </td>
  );
}

const doubtOf = (found: AimFound | null): number =>
  !found || found.reading === 'met' ? 0 : found.met ? 1 : found.reading === 'missed' ? 3 : 2;

/** Those that are missed or in doubt, before or after, come first. */
function AimsCard({ title, note, aims }: { title: string; note: string; aims: TunedAim[] }): ReactNode {
  const doubt = ({ before, after }: TunedAim): number => Math.max(doubtOf(before), doubtOf(after));
  return (
    <Card title={title} className={styles.table} note={note}>
      <LabTable prose head={['', 'Before', 'After']}>
        {aims
          .toSorted((a, b) => doubt(b) - doubt(a))
          .map(({ figure, name, aim, before, after }, at) => (
            <tr key={at}>
              <th scope="row">
                {name} <small className="muted">Aim: {aim}</small>
              </th>
              <FoundCell figure={figure} found={before} />
              <FoundCell figure={figure} found={after} />
            </tr>
          ))}
      </LabTable>
    </Card>
  );
}

export const AimsCards = ({ findings }: { findings: TuneFindings }): ReactNode => (
  <>
    <AimsCard
      title="The aims"
      note={`The small figures are 95% intervals. ${gamesText(findings)}`}
      aims={findings.aims}
    />
    {findings.leftOut.length > 0 && (
      <AimsCard title="Aims left out" note="These had no say in the changes or the answer." aims={findings.leftOut} />
    )}
  </>
);
