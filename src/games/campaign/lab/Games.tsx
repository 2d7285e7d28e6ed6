import type { ReactNode } from 'react';
import type { Subject } from '../../../sim/standings';
import { GameList } from '../../../ui/lab/GameList';
import { subjectsIn } from '../trials/subjects';
import type { GameRow } from './lab.worker';
import { type CampaignLab, lab, type PanelProps } from './run';

const nameIn = (subjects: Subject[], id: string): string => subjects.find((each) => each.id === id)?.name ?? '–';

export function Games(shown: PanelProps): ReactNode {
  const { endings, battles } = subjectsIn(shown.pack, shown.run.batch);
  const byEnding = endings.map(
    ({ id, name }) => [`ending ${id}`, { label: name, keeps: ({ ending }: GameRow) => ending === id }] as const,
  );
  const lost = (row: GameRow): string =>
    row.battles.flatMap(({ id, won }) => (won ? [] : nameIn(battles, id))).join(', ') || 'None';
  return (
    <GameList<CampaignLab>
      {...{ lab, shown }}
      filters={{
        ...Object.fromEntries(byEnding),
        deaths: { label: 'With a death', keeps: ({ deaths }) => deaths > 0 },
      }}
      setting={['Ending', 'Battles lost']}
      settingOf={(row) => [nameIn(endings, row.ending), lost(row)]}
      columns={{ Scenes: ({ scenes }) => scenes, Battles: (row) => row.battles.length, Deaths: ({ deaths }) => deaths }}
    />
  );
}
