import { type ReactNode, useState } from 'react';
import { standardPack } from '../files/standardPack';
import { dropPack, packContents, usePackShelf } from './packs';
import { backUp, exportFile } from '../../../store/library/exporting';
import { importFiles } from '../../../store/library/importing';
import { useOpenPack } from '../../../store/openMatch';
import { notify } from '../../../store/notice';
import { choosePack, choosePackKept } from './chosen';
import { copyPack, deletePack, useEditedPack } from './editing';
import { chooseFile } from '../../../ui/kit/chooseFile';
import { Menu } from '../../../ui/kit/Menu';
import { RecentlyDeleted } from '../../../ui/library/RecentlyDeleted';
import { packNote } from './PackChoice';
import { ironsprue } from '../files/game';

export function PackMenu(): ReactNode {
  const pack = useEditedPack();
  const { packs, damaged } = usePackShelf();
  const [recalling, setRecalling] = useState(false);
  const played = useOpenPack(ironsprue);
  const remove = (): void => {
    deletePack();
    notify(`${pack.name} is deleted. Find it in Recently deleted, under Packs.`);
  };
  const actions = [
    { label: 'Copy this pack', run: () => copyPack(pack) },
    ...(played ? [{ label: 'Copy the open game’s pack', note: played.name, run: () => copyPack(played) }] : []),
    { label: 'Export this pack', run: () => exportFile(packContents(pack), 'packs') },
    { label: 'Import a pack or a map…', run: () => chooseFile((file) => importFiles([file])) },
    { label: 'Back up everything', run: () => void backUp() },
    { label: 'Delete this pack', run: pack === standardPack ? undefined : remove },
    { label: 'Recently deleted…', run: () => setRecalling(true) },
  ];
  const stored = [standardPack, ...packs.map((each) => each.pack)].map((each) => ({
    label: each === pack ? `${each.name} (open)` : each.name,
    note: packNote(each),
    run: () => choosePack(each),
  }));
  const setAside = damaged.flatMap((file) => [
    { label: `Export ${file.title}, which is damaged`, note: file.damage, run: () => exportFile(file) },
    { label: `Export ${file.title}, and delete it here`, run: () => (exportFile(file), dropPack(file)) },
  ]);
  return (
    <>
      <Menu label="Packs" items={[...actions, null, ...stored, ...setAside]} />
      {recalling && <RecentlyDeleted shelf="packs" onBack={choosePackKept} onClose={() => setRecalling(false)} />}
    </>
  );
}
