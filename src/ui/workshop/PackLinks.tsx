import { type ReactNode, useEffect, useState } from 'react';
import type { BasePack } from '../../saves/packs/values';
import { explain } from '../../store/files';
import { importFiles } from '../../store/library/importing';
import { readPackLink, receivePack } from '../../store/packs/sharing';
import { addressOf, packLinkStart } from '../../store/screen';
import { ImportDialog } from '../bench/ShareDialogs';
import { Button } from '../kit/Button';
import { Modal } from '../kit/Modal';
import { useWorkshop } from './context';
import { ChangeList, PackNote } from './PackNote';

const MOST_CHANGES = 8;
const NOT_OPENED = 'The pack was not opened.';

/** Offers the pack in the page's address, now or later, or while `pasting` one whose link is pasted. */
export function PackLinks({ pasting, onPasted }: { pasting: boolean; onPasted: () => void }): ReactNode {
  const { editor, description } = useWorkshop();
  const [offered, offer] = useState<BasePack | null>(null);
  useEffect(() => {
    const follow = (): void => {
      const [address, { system }] = [location.hash, editor.game.rules];
      if (!address.startsWith(packLinkStart(system))) return;
      history.replaceState(null, '', addressOf('workshop', system));
      readPackLink(editor, address).then(offer, (error: unknown) => explain(NOT_OPENED, error));
    };
    follow();
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, [editor]);

  if (pasting) {
    const take = async (source: File | string): Promise<void> =>
      typeof source === 'string' ? offer(await readPackLink(editor, source)) : importFiles([source]);
    return <ImportDialog noun="pack" onImport={take} onClose={onPasted} />;
  }
  if (!offered) return null;
  const accept = (): void => {
    offer(null);
    receivePack(editor, offered).catch((error: unknown) => explain(NOT_OPENED, error));
  };
  const changes = description.changes(description.standard, offered).map(({ text }) => text);
  return (
    <Modal title={offered.name} onClose={() => offer(null)}>
      <p>This pack came by link. It goes beside your own, and replaces none.</p>
      <PackNote pack={offered} />
      <ChangeList title="Changes from the standard" changes={changes} most={MOST_CHANGES} />
      <Button primary side={0} autoFocus onClick={accept}>
        Add it and open it
      </Button>
    </Modal>
  );
}
