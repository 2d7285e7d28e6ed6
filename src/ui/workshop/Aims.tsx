import type { ReactNode } from 'react';
import type { Figures } from '../../sim/figures';
import { PackAims } from '../lab/aims/PackAims';
import { useWorkshop } from './context';
import { PackPage } from './PackPage';

/** What the open pack is meant to achieve. */
export function Aims({ figures }: { figures: Figures }): ReactNode {
  const { editor, pack } = useWorkshop();
  return (
    <PackPage>
      <PackAims {...{ editor, figures, pack }} />
    </PackPage>
  );
}
