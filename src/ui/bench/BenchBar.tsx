import { Tabs } from 'radix-ui';
import { type ReactNode, useState } from 'react';
import { rosterFaults } from '../../engine/build/legality';
import type { Pack } from '../../engine/pack/pack';
import type { Roster } from '../../saves/roster';
import {
  addRoster,
  blankRoster,
  deleteRoster,
  kitRoster,
  openRoster,
  redoEdit,
  renameRoster,
  undoEdit,
  useBench,
} from '../../store/bench/bench';
import { fieldable, useRosters } from '../../store/bench/rosters';
import { exportText } from '../../store/bench/sharing';
import { notify } from '../../store/notice';
import { openRules } from '../../store/rulebook';
import { goTo } from '../../store/screen';
import { Menu } from '../kit/Menu';
import { useKeys } from '../kit/useKeys';
import { NameField } from './NameField';
import { ImportDialog, ShareDialog } from './ShareDialogs';

export const TABS = ['Build', 'Roster', 'Firing range', 'Test drive', 'Record sheets'] as const;

/** A tab's value goes into an element's ID, which may hold no space. */
export const tabId = (tab: string): string => tab.replaceAll(' ', '-');

function RosterMenu({ pack, roster, onImport }: { pack: Pack; roster: Roster; onImport: () => void }): ReactNode {
  const { rosters, damaged } = useRosters();
  const remove = (): void => {
    deleteRoster(pack);
    notify(`${roster.name} is deleted. Undo brings it back.`);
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
        { label: 'Import…', run: onImport },
        { label: 'Delete this roster', run: remove },
        ...(stored.length > 0 ? [null, ...stored] : []),
      ]}
    />
  );
}

export function BenchBar({ pack, roster }: { pack: Pack; roster: Roster }): ReactNode {
  const [dialog, setDialog] = useState<'share' | 'import' | null>(null);
  const canUndo = useBench(({ past }) => past.length > 0);
  const canRedo = useBench(({ future }) => future.length > 0);
  useKeys({ 'mod+z': undoEdit, 'mod+shift+z': redoEdit, 'mod+y': redoEdit, '?': () => openRules() });
  const [fault] = rosterFaults(pack, roster.mechs);
  const field = (): void => {
    if (fault) return notify(`A draft cannot be fielded. ${fault.message}`, fault.rule);
    useRosters.setState({ toField: fieldable(pack, roster) });
    goTo('new');
  };
  return (
    <header className="tab-bar">
      <a className="wordmark" href="#/">
        Ironsprue
      </a>
      <div className="row roster-name">
        <NameField label="Roster name" name={roster.name} onRename={renameRoster} />
        <RosterMenu pack={pack} roster={roster} onImport={() => setDialog('import')} />
      </div>
      <Tabs.List aria-label="Bench">
        {TABS.map((tab) => (
          <Tabs.Trigger key={tab} value={tabId(tab)}>
            {tab}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      <nav className="row">
        <button type="button" className="button" disabled={!canUndo} onClick={undoEdit}>
          Undo
        </button>
        <button type="button" className="button" disabled={!canRedo} onClick={redoEdit}>
          Redo
        </button>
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
    </header>
  );
}
