import { type ReactNode, useMemo, useState } from 'react';
import type { Aim } from '../../../engine/core/aims';
import type { Figures } from '../../../sim/figures';
import { type AimedPack, editAims } from '../../../store/lab/aims';
import type { PackEditor } from '../../../store/packs/packEditor';
import { AimDialog } from './AimDialog';
import { AimsContext, type AimsInView, type Measured } from './context';

interface AimsProviderProps {
  editor: PackEditor;
  figures: Figures;
  pack: AimedPack;
  measured?: Measured;
  children: ReactNode;
}

/** Lets whatever is within it show and edit a pack's aims. */
export function AimsProvider({ editor, figures, pack, measured, children }: AimsProviderProps): ReactNode {
  const [opened, setOpened] = useState<{ figure: string; aim?: Aim } | null>(null);
  const known = useMemo(() => figures.groups(pack), [figures, pack]);
  const inView: AimsInView = {
    ...{ pack, known, measured },
    aims: pack.aims ?? figures.standardAims,
    open: (figure, aim) => setOpened({ figure, aim }),
    edit: (edit) => editAims(editor, figures, pack, edit),
  };
  return (
    <AimsContext value={inView}>
      {children}
      {opened && <AimDialog {...opened} modes={figures.modes} onClose={() => setOpened(null)} />}
    </AimsContext>
  );
}
