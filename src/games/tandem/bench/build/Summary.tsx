import { type ReactNode, useMemo } from 'react';
import { SEATS } from '../../../../engine/tandem/pack/terms';
import { counted } from '../../../../saves/words';
import { Changed, useEarlierRoster } from '../../../../ui/bench/Changes';
import { Card } from '../../../../ui/kit/Card';
import { NumberTable } from '../../../../ui/kit/NumberTable';
import { Stats } from '../../../../ui/kit/Stats';
import { SEAT_NAMES } from '../../words/labels';
import { bench, type CrewOnBench } from '../benchStore';
import { useRolled } from '../figures/settings';
import { DISTANCES, summaryOf } from '../figures/summary';
import styles from './build.module.css';

/** The roster before the last edit, if that edit was to the crew on the bench or to the level. */
function useBefore(): Omit<CrewOnBench, 'pack'> | null {
  const { open } = bench.useBench();
  const earlier = useEarlierRoster(bench);
  return useMemo(() => {
    if (!open || earlier?.crews.length !== open.roster.crews.length) return null;
    const crew = earlier.crews[open.place];
    return crew ? { crew, level: earlier.level } : null;
  }, [open, earlier]);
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
          <Changed key={stat} now={now[stat]} before={before?.[stat]} />,
        ])}
      />
      <NumberTable className={styles.summary} columns={['Squares away', ...DISTANCES]}>
        {SEATS.map((seat) => (
          <tr key={seat}>
            <th scope="row">{SEAT_NAMES[seat]}</th>
            {now.damage[seat].map((damage, column) => (
              <td key={column}>
                <Changed now={damage} before={before?.damage[seat][column]} digits={1} />
              </td>
            ))}
          </tr>
        ))}
      </NumberTable>
    </Card>
  );
}
