import { type ReactNode, useState } from 'react';
import type { Refusal } from '../../engine/core/refusal';
import { capitalise } from '../../engine/core/text';
import { notify } from '../../store/notice';
import type { Bench } from '../../store/rosters/bench';
import { exportText, type Sharing } from '../../store/rosters/sharing';
import type { Named } from '../../store/rosters/shelf';
import { openRules } from '../../store/rulebook';
import { AppBar } from '../kit/AppBar';
import { AppBarTabs } from '../kit/AppBarTabs';
import { Button } from '../kit/Button';
import { Menu } from '../kit/Menu';
import { NameField } from '../kit/NameField';
import { UndoButtons } from '../kit/UndoButtons';
import { useKeys } from '../kit/useKeys';
import { useOnReturn } from '../kit/useListener';
import { RecentlyDeleted } from '../library/RecentlyDeleted';
import styles from './bench.module.css';
import { ImportDialog, ShareDialog } from './ShareDialogs';

type Dialog = 'share' | 'import' | 'deleted';

/** What a game calls a roster, the menu of them, and taking one to the table. */
const WORDS = { noun: 'roster', menu: 'Rosters', field: 'Field it' };

interface BenchBarProps<R> {
  words?: typeof WORDS;
  bench: Omit<Bench<R, object>, 'useBench'>;
  sharing: Sharing<R>;
  tabs: readonly string[];
  roster: R;
  /** The ways to begin a roster, by their names in the menu. */
  starters: Record<string, () => R>;
  /** More of them, listed last, each with how it wins. */
  readyMade?: readonly { roster: R; plan: string }[];
  /** The small print under a roster's name in the menu. */
  noteOf: (roster: R) => string;
  /** A link holds the custom items that the roster uses. */
  carriesItems?: boolean;
  /** Why it cannot be fielded. */
  fault: Pick<Refusal, 'message' | 'rule'> | undefined;
  onRename: (name: string) => void;
  onDelete: () => void;
  onField: () => void;
}

function RosterMenu<R extends Named>(props: BenchBarProps<R> & { onOpen: (dialog: Dialog) => void }): ReactNode {
  const { bench, roster, starters, readyMade = [], noteOf, onDelete, onOpen, words = WORDS } = props;
  const { useRosters, loadRosters, addRoster, openRoster } = bench;
  const { rosters, damaged } = useRosters();
  useOnReturn(loadRosters);
  const remove = (): void => {
    onDelete();
    notify(`${roster.name} is deleted. Find it in Recently deleted, under ${words.menu}.`);
  };
  const stored = [
    ...rosters.map((each) => ({ label: each.roster.name, note: noteOf(each.roster), run: () => openRoster(each) })),
    ...damaged.map(({ title, text, reason }) => ({
      label: `${title} (damaged: choose it to export it)`,
      note: reason,
      run: () => exportText(title, text),
    })),
  ];
  const ready = readyMade.map((each) => ({
    label: `Start from ${each.roster.name}`,
    note: each.plan,
    run: () => addRoster(each.roster),
  }));
  return (
    <Menu
      label={words.menu}
      items={[
        ...Object.entries(starters).map(([label, starter]) => ({ label, run: () => addRoster(starter()) })),
        { label: `Duplicate this ${words.noun}`, run: () => addRoster(roster) },
        { label: 'Import…', run: () => onOpen('import') },
        { label: `Delete this ${words.noun}`, run: remove },
        { label: 'Recently deleted…', run: () => onOpen('deleted') },
        ...[stored, ready].flatMap((group) => (group.length > 0 ? [null, ...group] : [])),
      ]}
    />
  );
}

/** The open roster's name, the stored rosters, the tabs, undo and sharing. */
export function BenchBar<R extends Named>(props: BenchBarProps<R>): ReactNode {
  const { bench, sharing, tabs, roster, carriesItems, fault, onRename, onField, words = WORDS } = props;
  const [dialog, setDialog] = useState<Dialog | null>(null);
  const close = (): void => setDialog(null);
  useKeys({ '?': () => openRules() });
  const field = (): void => (fault ? notify(`A draft cannot be fielded. ${fault.message}`, fault.rule) : onField());
  return (
    <AppBar
      className={styles.bar}
      subject={
        <>
          <NameField
            className={styles.rosterName}
            label={`${capitalise(words.noun)} name`}
            name={roster.name}
            onRename={onRename}
          />
          <RosterMenu {...props} onOpen={setDialog} />
        </>
      }
      actions={
        <>
          <UndoButtons stack={bench.benchUndo} />
          <Button onClick={() => openRules()}>Rules</Button>
          <Button onClick={() => setDialog('share')}>Share</Button>
          <Button primary aria-disabled={fault !== undefined} onClick={field}>
            {words.field}
          </Button>
        </>
      }
    >
      <AppBarTabs label="Bench" tabs={tabs} />
      {dialog === 'share' && (
        <ShareDialog
          noun={words.noun}
          link={sharing.linkTo(roster)}
          carriesItems={carriesItems}
          onExport={() => sharing.exportRoster(roster)}
          onClose={close}
        />
      )}
      {dialog === 'import' && <ImportDialog noun={words.noun} onImport={sharing.importRoster} onClose={close} />}
      {dialog === 'deleted' && <RecentlyDeleted shelf="rosters" onBack={bench.openStoredRoster} onClose={close} />}
    </AppBar>
  );
}
