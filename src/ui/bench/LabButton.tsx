import type { ReactNode } from 'react';
import { notify } from '../../store/notice';
import { Button } from '../kit/Button';
import { Tip } from '../kit/Tip';

/** `bar` is why the roster cannot be tested, if it cannot. */
export function LabButton({ tip, bar, onTest }: { tip: string; bar?: string; onTest: () => void }): ReactNode {
  return (
    <Tip text={bar ?? tip}>
      <Button aria-disabled={bar !== undefined} onClick={() => (bar ? notify(bar) : onTest())}>
        Test in the Lab
      </Button>
    </Tip>
  );
}
