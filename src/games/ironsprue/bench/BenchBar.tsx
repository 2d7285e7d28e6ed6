import { Tabs } from 'radix-ui';
import { type ReactNode, useState } from 'react';
import { rosterFaults } from '../../../engine/ironsprue/build/legality';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import type { Roster } from '../files/roster';
import {
  addRoster,
  benchUndo,
  blankRoster,
  deleteRoster,
  fieldOpenRoster,
  kitRoster,
  openRoster,
  openStoredRoster,
  renameRoster,
} from './benchStore';
import { asWorn } from './origins';
import { loadRosters, useRosters } from './rosters';
import { exportText } from './sharing';
import { notify } from '../../../store/notice';
import { openRules } from '../../../store/rulebook';
import { Menu } from '../../../ui/kit/Menu';
import { UndoButtons } from '../../../ui/kit/UndoButtons';
import { useKeys } from '../../../ui/kit/useKeys';
import { useOnReturn } from '../../../ui/kit/useOnReturn';
import { RecentlyDeleted } from '../../../ui/library/RecentlyDeleted';
import { NameField } from '../../../ui/kit/NameField';
import { ImportDialog, ShareDialog } from '../../../ui/bench/ShareDialogs';

export const TABS = ['Build', 'Roster', 'Firing range', 'Test drive', 'Record sheets'] as const;

/** A tab's value goes into an element's ID, which may hold no space. */
export const tabId = (tab: string): string => tab.replaceAll(' ', '-');

type Dialog = 'share' | 'import' | 'deleted';

function RosterMenu({
  pack,
  roster,
  onOpen,
}: {
  pack: Pack;
  roster: Roster;
  onOpen: (dialog: Dialog) => void;
}): ReactNode {
  const { rosters, damaged } = useRosters();
  useOnReturn(loadRosters);
  const remove = (): void => {
    deleteRoster(pack);
    notify(`${roster.name} is deleted. Find it in Recently deleted, under Rosters.`);
  };
  const stored = [
    ...rosters.map((each) => ({
      label: each.roster.name,
      note: each.roster.mechs.map(({ name }) => name).join(', '),
      run: () => openRoster(each),
    })),
    ...damaged.map(({ title, text, reason }) => ({
      label: `${title} (damaged: choose it to export it)`,
      note: reason,
      run: () => exportText(title, text),
    })),
  ];
  return (
    <Menu
      label="Rosters"
      items={[
        { label: 'New roster from the kits', run: () => addRoster(kitRoster(pack)) },
        { label: 'New empty roster', run: () => addRoster(blankRoster()) },
        { label: 'Duplicate this roster', run: () => addRoster(roster) },
        { label: 'Import…', run: () => onOpen('import') },
        { label: 'Delete this roster', run: remove },
        { label: 'Recently deleted…', run: () => onOpen('deleted') },
        ...(stored.length > 0 ? [null, ...stored] : []),
      ]}
    />
  );
}

export function BenchBar({ pack, roster }: { pack: Pack; roster: Roster }): ReactNode {
  const [dialog, setDialog] = useState<Dialog | null>(null);
  useKeys({ '?': () => openRules() });
  const [fault] = rosterFaults(pack, asWorn(pack, roster).mechs);
  const field = (): void => {
    if (fault) return notify(`A draft cannot be fielded. ${fault.message}`, fault.rule);
    fieldOpenRoster();
  };
  return (
    <header className="tab-bar">
      <a className="wordmark" href="#/">
        Ironsprue
      </a>
      <div className="row roster-name">
        <NameField label="Roster name" name={roster.name} onRename={renameRoster} />
        <RosterMenu pack={pack} roster={roster} onOpen={setDialog} />
      </div>
      <Tabs.List aria-label="Bench">
        {TABS.map((tab) => (
          <Tabs.Trigger key={tab} value={tabId(tab)}>
            {tab}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      <nav className="row">
        <UndoButtons stack={benchUndo} />
        <button type="button" className="button" onClick={() => openRules()}>
          Rules
        </button>
        <button type="button" className="button" onClick={() => setDialog('share')}>
          Share
        </button>
        <button type="button" className="button primary" aria-disabled={fault !== undefined} onClick={field}>
          Field it
        </button>
      </nav>
      {dialog === 'share' && <ShareDialog roster={roster} onClose={() => setDialog(null)} />}
      {dialog === 'import' && <ImportDialog onClose={() => setDialog(null)} />}
      {dialog === 'deleted' && (
        <RecentlyDeleted shelf="rosters" onBack={openStoredRoster} onClose={() => setDialog(null)} />
      )}
    </header>
  );
}
