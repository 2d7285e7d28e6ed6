import type { ReactNode } from 'react';
import { GM } from '../../../engine/tandem/model/state';
import { grouped } from '../../../sim/arithmetic';
import { useSeats } from '../../../store/match/hooks';
import { Pace, type TimedRow, Times } from '../../../ui/debrief/Pace';
import type { Fight, Played } from '../words/figures/played';

/** The crews' characters, and the GM's too if a person plays them. */
const rowsOf = ({ declared }: Fight, withGm: boolean): TimedRow[] =>
  [...grouped(declared, ({ unit, seat }) => `${unit} ${seat}`).values()]
    .filter((all) => all.some(({ crew }) => crew !== null || withGm))
    .flatMap((all) =>
      all.slice(-1).map(({ name, side, unit }) => ({
        name,
        side,
        unit,
        turns: all.flatMap(({ round, at, ms }) => (at === null ? [] : [{ round, at, ms }])),
      })),
    )
    .sort((a, b) => a.unit - b.unit);

export function TurnTimes({ game: { ms, result, fights } }: { game: Played }): ReactNode {
  const withGm = useSeats()[GM].kind === 'person';
  return (
    <Pace ms={ms} ended={result !== null} battles={fights.length}>
      {fights.map((fight, place) => (
        <Times key={place} heading={fights.length > 1 ? fight.name : 'Turn'} rows={rowsOf(fight, withGm)} />
      ))}
    </Pace>
  );
}
