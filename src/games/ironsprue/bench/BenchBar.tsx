import { type ReactNode, useMemo } from 'react';
import { rosterFaults } from '../../../engine/ironsprue/build/legality';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { BenchBar as SharedBar } from '../../../ui/bench/BenchBar';
import { withRecords } from '../files/customItems';
import { type Roster, rosterOf } from '../files/roster';
import { bench, blankRoster, deleteRoster, fieldOpenRoster, kitRoster, renameRoster } from './benchStore';
import { resolveRoster } from './itemOrigins';
import { sharing } from './sharing';

export const TABS = ['Build', 'Roster', 'Firing range', 'Test drive', 'Record sheets'] as const;

export function BenchBar({ pack, roster }: { pack: Pack; roster: Roster }): ReactNode {
  const readyMade = useMemo(
    () => pack.rosters.map(({ name, plan, mechs }) => ({ roster: withRecords(pack, rosterOf(name, mechs)), plan })),
    [pack],
  );
  return (
    <SharedBar
      bench={bench}
      sharing={sharing}
      tabs={TABS}
      roster={roster}
      starters={{ 'New roster from the kits': () => kitRoster(pack), 'New empty roster': blankRoster }}
      readyMade={readyMade}
      noteOf={({ mechs }) => mechs.map(({ name }) => name).join(', ')}
      carriesItems
      fault={rosterFaults(pack, resolveRoster(pack, roster).mechs)[0]}
      onRename={renameRoster}
      onDelete={() => deleteRoster(pack)}
      onField={fieldOpenRoster}
    />
  );
}
