import type { ReactNode } from 'react';
import type { BasePack } from '../../saves/packs/values';
import { counted } from '../../saves/words';
import { choosePack, isPlayable, useAllPacks } from '../../store/packs/choosing';
import type { PackDescription } from '../../store/packs/description';
import type { PackEditor } from '../../store/packs/packEditor';
import { usePack } from '../../store/packs/packStore';
import { useShippedItems } from '../../store/packs/shipped';
import { goTo } from '../../store/screen';
import { Menu, type MenuItem } from '../kit/Menu';

function packNote(description: PackDescription, pack: BasePack): string {
  if (pack === description.standard) return 'The game as it comes';
  const changes = counted(description.changes(description.standard, pack).length, 'change');
  const [fault] = description.faults(pack);
  return fault ? `${changes}. A draft. ${fault.message}` : changes;
}

/** A menu's item to choose each pack. The one that is `open` says so. */
export const usePackItems = (editor: PackEditor, open?: BasePack): MenuItem[] => [
  ...useAllPacks(editor).map((pack) => ({
    label: pack === open ? `${pack.name} (open)` : pack.name,
    note: packNote(editor.description, pack),
    run: () => choosePack(editor, pack),
  })),
  ...useShippedItems(editor, (pack) => choosePack(editor, pack)),
];

/** Chooses the pack that the game plays by. */
export function PackChoice({ editor, className }: { editor: PackEditor; className?: string }): ReactNode {
  const chosen = usePack(editor);
  const label = isPlayable(editor, chosen) ? chosen.name : `${chosen.name} (a draft)`;
  const edit = { label: 'Edit packs in the workshop', run: () => goTo('workshop', editor.game.rules.system) };
  return <Menu className={className} label={`Pack: ${label}`} items={[...usePackItems(editor), null, edit]} />;
}
