import type { ReactNode } from 'react';
import { openSearch } from '../../store/lab/searchRequest';
import { Menu } from '../kit/Menu';

interface SearchMenuProps {
  system: string;
  bench: { storedKey: () => string | undefined };
  /** The open roster's, in a game with levels. */
  level?: number;
  /** Why the open roster cannot play a duel, if it cannot. */
  bar: string | undefined;
}

/** The bench's way into the Lab's search. */
export function SearchMenu({ system, bench, level, bar }: SearchMenuProps): ReactNode {
  const counter = (): void => openSearch(system, { beat: [bench.storedKey() ?? ''], level });
  const items = [
    {
      label: 'Find the strongest roster',
      note: 'Bots search for the best against the ready-made rosters.',
      run: () => openSearch(system, { beat: null, level }),
    },
    {
      label: 'Find a counter to this one',
      note: bar ?? 'Bots search for the best against this roster.',
      run: bar === undefined ? counter : undefined,
    },
  ];
  return <Menu label="Search" items={items} />;
}
