import { createStore, type StoreApi } from 'zustand';
import { isComplete } from '../../../../engine/ironsprue/build/assemble';
import { buildFaults } from '../../../../engine/ironsprue/build/legality';
import { fit } from '../../../../engine/ironsprue/build/fitting';
import type { Build, DraftBuild } from '../../../../engine/ironsprue/pack/buildSchema';
import type { Pack as TablePack } from '../../../../engine/ironsprue/pack/pack';
import type { Editing, EditorView } from '../../../ironsprue/bench/editing';

type View = EditorView & { draft: DraftBuild };

export const isLegal = (table: TablePack, draft: DraftBuild): draft is Build =>
  isComplete(table, draft) && buildFaults(table, draft).length === 0;

/** One mech on Ironsprue's bench. A kit that is started from keeps the mech's pilot. */
export function createEditing(build: Build): Editing & { view: StoreApi<View> } {
  const view = createStore<View>(() => ({ slot: 'chassis', preview: null, draft: build }));
  const edit = (change: (draft: DraftBuild) => DraftBuild): void =>
    view.setState(({ draft }) => ({ draft: change(draft), preview: null }));
  return {
    view,
    selectSlot: (slot) => view.setState({ slot, preview: null }),
    previewSwap: (preview) => view.setState({ preview }),
    makeSwap: (table, { slot, item }) => edit((draft) => fit(table, draft, slot, item?.id ?? null)),
    restyle: (change) => edit((draft) => ({ ...draft, ...change })),
    replaceMech: (_, other) => edit(({ pilot }) => ({ ...other, pilot })),
  };
}
