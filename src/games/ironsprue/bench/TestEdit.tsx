import { type ReactNode, useMemo } from 'react';
import { useStore } from 'zustand';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { notify } from '../../../store/notice';
import { Button } from '../../../ui/kit/Button';
import { Tip } from '../../../ui/kit/Tip';
import type { Roster } from '../files/roster';
import { editTrial } from '../lab/edit';
import { openLab } from '../lab/open';
import { benchUndo, useBench } from './benchStore';

export function TestEdit({ pack, roster }: { pack: Pack; roster: Roster }): ReactNode {
  const { past } = useStore(benchUndo);
  const storageKey = useBench(({ open }) => open?.storageKey);
  const trial = useMemo(() => {
    const own = past.filter(({ from }) => from.storageKey === storageKey).map(({ from }) => from.roster);
    return editTrial(pack, roster, own);
  }, [pack, roster, past, storageKey]);
  const barred = typeof trial === 'string';
  return (
    <Tip text={barred ? trial : 'Bots play this build against the one before the edit, in the Lab.'}>
      <Button aria-disabled={barred} onClick={() => (barred ? notify(trial) : openLab(trial))}>
        Test the edit
      </Button>
    </Tip>
  );
}
