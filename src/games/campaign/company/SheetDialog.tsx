import { type ReactNode, useState } from 'react';
import type { PilotId } from '../../../engine/campaign/model/terms';
import { Sheets } from '../../../ui/bench/Paper';
import { Button } from '../../../ui/kit/Button';
import { Choices } from '../../../ui/kit/Choices';
import { Modal } from '../../../ui/kit/Modal';
import { useStory } from '../table/story';
import { PilotSheet } from './sheet/PilotSheet';
import styles from './sheet/sheet.module.css';

/** A pilot's sheet as it stands now, or the whole company's. While it is open, it is all that prints. */
export default function SheetDialog({ pilot, onClose }: { pilot: PilotId; onClose: () => void }): ReactNode {
  const { scene } = useStory();
  const { pilots } = scene.state;
  const [shown, setShown] = useState<PilotId | 'all'>(pilot);
  const choices = [
    ...pilots.map(({ name }, value) => ({ value, label: name })),
    { value: 'all' as const, label: 'Everyone' },
  ];
  return (
    <Modal wide title="Pilot’s sheet" className={styles.dialog} onClose={onClose}>
      <div className="spread">
        <Choices<PilotId | 'all'> label="Whose sheet" choices={choices} value={shown} onChoose={setShown} />
        <Button onClick={() => print()}>Print</Button>
      </div>
      <Sheets>
        {pilots.map((_, id) => (shown === 'all' || shown === id) && <PilotSheet key={id} scene={scene} id={id} />)}
      </Sheets>
    </Modal>
  );
}
