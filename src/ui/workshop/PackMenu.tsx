import { type ReactNode, useState } from 'react';
import { useStore } from 'zustand';
import { packContentsOf } from '../../store/library/contents';
import { backUp, exportFile } from '../../store/library/exporting';
import { importFiles } from '../../store/library/importing';
import { notify } from '../../store/notice';
import { choosePackByKey } from '../../store/packs/choosing';
import { copyPack, deletePack } from '../../store/packs/editing';
import { dropPack } from '../../store/packs/saving';
import { chooseFile } from '../kit/chooseFile';
import { Menu } from '../kit/Menu';
import { RecentlyDeleted } from '../library/RecentlyDeleted';
import { useWorkshop } from './context';
import { usePackItems } from './PackChoice';
import { PackLinks } from './PackLinks';
import { SharePack } from './SharePack';

export function PackMenu(): ReactNode {
  const { editor, description, pack, played } = useWorkshop();
  const damaged = useStore(editor.shelf, (shelf) => shelf.damaged);
  const [dialog, setDialog] = useState<'deleted' | 'share' | 'import' | null>(null);
  const close = (): void => setDialog(null);
  const remove = (): void => {
    deletePack(editor);
    notify(`${pack.name} is deleted. Find it in Recently deleted, under Packs.`);
  };
  const actions = [
    { label: 'Copy this pack', run: () => copyPack(editor, pack) },
    ...(played ? [{ label: 'Copy the open game’s pack', note: played.name, run: () => copyPack(editor, played) }] : []),
    { label: 'Share this pack…', run: () => setDialog('share') },
    { label: 'Export this pack', run: () => exportFile(packContentsOf(editor.game, pack), 'packs') },
    { label: 'Import a pack or a map…', run: () => chooseFile((file) => importFiles([file])) },
    { label: 'Paste a pack’s link…', run: () => setDialog('import') },
    { label: 'Back up everything', run: () => void backUp() },
    { label: 'Delete this pack', run: pack === description.standard ? undefined : remove },
    { label: 'Recently deleted…', run: () => setDialog('deleted') },
  ];
  const stored = usePackItems(editor, pack);
  const setAside = damaged.flatMap((file) => [
    { label: `Export ${file.title}, which is damaged`, note: file.damage, run: () => exportFile(file) },
    { label: `Export ${file.title}, and delete it here`, run: () => (exportFile(file), dropPack(editor, file)) },
  ]);
  return (
    <>
      <Menu label="Packs" items={[...actions, null, ...stored, ...setAside]} />
      {dialog === 'share' && <SharePack store={editor} pack={pack} onClose={close} />}
      <PackLinks pasting={dialog === 'import'} onPasted={close} />
      {dialog === 'deleted' && (
        <RecentlyDeleted shelf="packs" onBack={(key) => choosePackByKey(editor, key)} onClose={close} />
      )}
    </>
  );
}
