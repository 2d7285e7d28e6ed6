import { type ReactNode, useState } from 'react';
import { rosterFaults } from '../../../engine/ironsprue/build/legality';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { notify } from '../../../store/notice';
import { openRules } from '../../../store/rulebook';
import { ImportDialog, ShareDialog } from '../../../ui/bench/ShareDialogs';
import { AppBar } from '../../../ui/kit/AppBar';
import { AppBarTabs } from '../../../ui/kit/AppBarTabs';
import { Button } from '../../../ui/kit/Button';
import { Menu } from '../../../ui/kit/Menu';
import { NameField } from '../../../ui/kit/NameField';
import { UndoButtons } from '../../../ui/kit/UndoButtons';
import { useKeys } from '../../../ui/kit/useKeys';
import { useOnReturn } from '../../../ui/kit/useListener';
import { RecentlyDeleted } from '../../../ui/library/RecentlyDeleted';
import type { Roster } from '../files/roster';
import styles from './bench.module.css';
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
import { resolveRoster } from './itemOrigins';
import { loadRosters, useRosters } from './rosters';
import { exportRoster, exportText, importRoster, linkTo } from './sharing';

export const TABS = ['Build', 'Roster', 'Firing range', 'Test drive', 'Record sheets'] as const;

type Dialog = 'share' | 'import' | 'deleted';

interface BenchBarProps {
  pack: Pack;
  roster: Roster;
}

function RosterMenu({ pack, roster, onOpen }: BenchBarProps & { onOpen: (dialog: Dialog) => void }): ReactNode {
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

export function BenchBar({ pack, roster }: BenchBarProps): ReactNode {
  const [dialog, setDialog] = useState<Dialog | null>(null);
  const close = (): void => setDialog(null);
  useKeys({ '?': () => openRules() });
  const [fault] = rosterFaults(pack, resolveRoster(pack, roster).mechs);
  const field = (): void => {
    if (fault) return notify(`A draft cannot be fielded. ${fault.message}`, fault.rule);
    fieldOpenRoster();
  };
  return (
    <AppBar
      className={styles.bar}
      subject={
        <>
          <NameField className={styles.rosterName} label="Roster name" name={roster.name} onRename={renameRoster} />
          <RosterMenu pack={pack} roster={roster} onOpen={setDialog} />
        </>
      }
      actions={
        <>
          <UndoButtons stack={benchUndo} />
          <Button onClick={() => openRules()}>Rules</Button>
          <Button onClick={() => setDialog('share')}>Share</Button>
          <Button primary aria-disabled={fault !== undefined} onClick={field}>
            Field it
          </Button>
        </>
      }
    >
      <AppBarTabs label="Bench" tabs={TABS} />
      {dialog === 'share' && (
        <ShareDialog noun="roster" link={linkTo(roster)} onExport={() => exportRoster(roster)} onClose={close} />
      )}
      {dialog === 'import' && <ImportDialog noun="roster" onImport={importRoster} onClose={close} />}
      {dialog === 'deleted' && <RecentlyDeleted shelf="rosters" onBack={openStoredRoster} onClose={close} />}
    </AppBar>
  );
}
