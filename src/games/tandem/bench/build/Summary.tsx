import { type ReactNode, useMemo } from 'react';
import { useStore } from 'zustand';
import { SEATS } from '../../../../engine/tandem/pack/terms';
import { counted, signed } from '../../../../saves/words';
import { Card } from '../../../../ui/kit/Card';
import { NumberTable } from '../../../../ui/kit/NumberTable';
import { Stats } from '../../../../ui/kit/Stats';
import { SEAT_NAMES } from '../../words/labels';
import { bench, type CrewOnBench } from '../benchStore';
import { useRolled } from '../figures/settings';
import { DISTANCES, summaryOf } from '../figures/summary';
import styles from './build.module.css';

function Figure({ now, before = now, digits = 0 }: { now: number; before?: number; digits?: number }): ReactNode {
  const change = Number((now - before).toFixed(digits));
  return (
    <>
      {now === 0 ? '–' : now.toFixed(digits)}
      {change !== 0 && <small className={change > 0 ? 'good' : 'bad'}> {signed(change)}</small>}
    </>
  );
}

/** The roster before the last edit, if that edit was to the crew on the bench or to the level. */
function useBefore(): Omit<CrewOnBench, 'pack'> | null {
  const { open } = bench.useBench();
  const step = useStore(bench.benchUndo, ({ past }) => past.at(-1));
  return useMemo(() => {
    if (!open || step?.to.roster !== open.roster) return null;
    const { crews, level } = step.from.roster;
    const crew = crews[open.place];
    return crew && crews.length === open.roster.crews.length ? { crew, level } : null;
  }, [open, step]);
}

/** A few figures of the crew, each with what the last edit did to it. */
export function Summary({ pack, level, crew }: CrewOnBench): ReactNode {
  const rolled = useRolled(pack);
  const earlier = useBefore();
  const now = useMemo(() => summaryOf({ pack, level, crew }, rolled), [pack, level, crew, rolled]);
  const before = useMemo(() => earlier && summaryOf({ pack, ...earlier }, rolled), [pack, earlier, rolled]);
  if (!now) return null;
  return (
    <Card
      quiet
      title="Figures"
      note={`The mean damage of each seat's best weapon, on a rolled stat of ${rolled}, averaged over ${counted(pack.chassis.length, 'chassis', 'chassis')}. Green and red show what the last edit did.`}
    >
      <Stats
        items={(['metal', 'heat', 'move'] as const).map((stat) => [
          { metal: 'Metal', heat: 'Heat', move: 'Move' }[stat],
          <Figure key={stat} now={now[stat]} before={before?.[stat]} />,
        ])}
      />
      <NumberTable className={styles.summary} columns={['Squares away', ...DISTANCES]}>
        {SEATS.map((seat) => (
          <tr key={seat}>
            <th scope="row">{SEAT_NAMES[seat]}</th>
            {now.damage[seat].map((damage, column) => (
              <td key={column}>
                <Figure now={damage} before={before?.damage[seat][column]} digits={1} />
              </td>
            ))}
          </tr>
        ))}
      </NumberTable>
    </Card>
  );
}
