import type { ReactNode } from 'react';
import type { BasePack } from '../../saves/packs/values';
import { counted } from '../../saves/words';
import { choosePack, isPlayable, useAllPacks } from '../../store/packs/choosing';
import type { PackDescription } from '../../store/packs/description';
import type { PackEditor } from '../../store/packs/packEditor';
import { usePack } from '../../store/packs/packStore';
import { goTo } from '../../store/screen';
import { Menu } from '../kit/Menu';

export function packNote(description: PackDescription, pack: BasePack): string {
  if (pack === description.standard) return 'The game as it comes';
  const changes = counted(description.changes(description.standard, pack).length, 'change');
  const [fault] = description.faults(pack);
  return fault ? `${changes}. A draft. ${fault.message}` : changes;
}

/** Chooses the pack that the game plays by. */
export function PackChoice({ editor, className }: { editor: PackEditor; className?: string }): ReactNode {
  const chosen = usePack(editor);
  const items = useAllPacks(editor).map((pack) => ({
    label: pack.name,
    note: packNote(editor.description, pack),
    run: () => choosePack(editor, pack),
  }));
  const label = isPlayable(editor, chosen) ? chosen.name : `${chosen.name} (a draft)`;
  return (
    <Menu
      className={className}
      label={`Pack: ${label}`}
      items={[...items, null, { label: 'Edit packs in the workshop', run: () => goTo('workshop') }]}
    />
  );
}
