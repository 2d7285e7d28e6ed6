import { type ReactNode, useEffect, useEffectEvent, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import type { Build, DraftBuild } from '../../../../engine/ironsprue/pack/buildSchema';
import type { Pack as TablePack } from '../../../../engine/ironsprue/pack/pack';
import { EditingContext } from '../../../ironsprue/bench/editing';
import { Editor } from '../../../ironsprue/bench/editor/Editor';
import { createEditing, isLegal } from './benchEditing';
import { EditorDialog } from './EditorDialog';

interface MechBenchProps {
  /** All that may be fitted. */
  table: TablePack;
  build: Build;
  note?: string;
  /** Told of each legal build, and never of a draft. */
  onChange: (build: Build) => void;
  onClose: () => void;
}

/** Ironsprue's bench, for one mech. */
export default function MechBench({ table, build, note, onChange, onClose }: MechBenchProps): ReactNode {
  const [editing] = useState(() => createEditing(build));
  const draft = useStore(editing.view, (view) => view.draft);
  const mechs = useMemo(() => [draft], [draft]);
  const tell = useEffectEvent((changed: DraftBuild) => {
    if (changed !== build && isLegal(table, changed)) onChange(changed);
  });
  useEffect(() => tell(draft), [draft]);
  const status = isLegal(table, draft) ? (
    <p className="muted">{note ?? 'These figures are before the pilot’s mech skills.'}</p>
  ) : (
    <p className="bad">This is a draft. If you leave now, the mech stays as it last was legal.</p>
  );
  return (
    <EditorDialog full title="The bench" fault={null} buttons={status} onClose={onClose}>
      <EditingContext value={editing}>
        <Editor pack={table} mechs={mechs} place={0} build={draft} />
      </EditingContext>
    </EditorDialog>
  );
}
