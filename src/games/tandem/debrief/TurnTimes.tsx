import type { ReactNode } from 'react';
import { grouped } from '../../../sim/arithmetic';
import { Pace, type TimedRow, Times } from '../../../ui/debrief/Pace';
import type { Fight, Played } from '../words/figures/played';

/** The crews' characters, and any enemy whose turns a person played. */
const rowsOf = ({ declared }: Fight): TimedRow[] =>
  [...grouped(declared, ({ unit, seat }) => `${unit} ${seat}`).values()]
    .filter((all) => all.some(({ crew, ms }) => crew !== null || ms !== null))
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
  return (
    <Pace ms={ms} ended={result !== null} battles={fights.length}>
      {fights.map((fight, place) => (
        <Times key={place} heading={fights.length > 1 ? fight.name : 'Turn'} rows={rowsOf(fight)} />
      ))}
    </Pace>
  );
}
