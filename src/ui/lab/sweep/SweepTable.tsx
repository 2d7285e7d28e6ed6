import { type ReactNode, useMemo } from 'react';
import type { BasePack } from '../../../saves/packs/values';
import type { SweepFindings, SweepRow, SweptFigure } from '../../../sim/studies/sweep/findings';
import { cellsOf } from '../../../sim/studies/sweep/text';
import type { PackEditor } from '../../../store/packs/packEditor';
import { Button } from '../../kit/Button';
import { Card } from '../../kit/Card';
import { LabTable } from '../LabTable';
import { useTaking } from '../settings/useTaking';
import styles from './sweep.module.css';

interface SweepTableProps {
  editor: PackEditor;
  played: BasePack;
  findings: SweepFindings;
  shown: readonly SweptFigure[];
}

const AimsCell = ({ aims: { met, unclear, missed } }: Pick<SweepRow, 'aims'>): ReactNode => (
  <td data-label="Aims" className={styles.aims}>
    {missed.length > 0 && <b className="bad">Missed: {missed.join('; ')}</b>}
    <small className="muted" title={unclear.join('\n') || undefined}>
      {met.length} met{unclear.length > 0 && `, ${unclear.length} with too few games to tell`}
    </small>
  </td>
);

/** A row for each value, with the button that takes it. */
export function SweepTable({ editor, played, findings, shown }: SweepTableProps): ReactNode {
  const { setting, name, rows } = findings;
  const anyValue = rows[0]?.value ?? 0;
  const varied = useMemo(() => [{ setting, value: anyValue }], [setting, anyValue]);
  const { has, take, remarks } = useTaking(editor, played, varied);
  return (
    <Card title={name} className={styles.values}>
      <LabTable prose head={['Value', ...shown.map((figure) => figure.name), 'Aims', '']}>
        {rows.map((row) => {
          const offers = [{ setting, value: row.value }];
          const isTaken = has(offers);
          return (
            <tr key={String(row.value)}>
              <th scope="row">{row.label}</th>
              {shown.map((figure) => {
                const [value, interval] = cellsOf(row, figure);
                return (
                  <td key={figure.id} data-label={figure.name}>
                    <b>{value}</b> <small className="muted">{interval}</small>
                  </td>
                );
              })}
              <AimsCell aims={row.aims} />
              <td className={styles.take}>
                <Button
                  small
                  aria-disabled={isTaken}
                  onClick={() => isTaken || take(offers, `${name} is now ${row.label}`)}
                >
                  {isTaken ? 'In the pack' : `Take ${row.label}`}
                </Button>
              </td>
            </tr>
          );
        })}
      </LabTable>
      {remarks}
    </Card>
  );
}
