import { type ReactNode, useMemo, useState } from 'react';
import { howMany } from '../../../sim/arithmetic';
import { counted } from '../../../saves/words';
import { rangeText } from '../../../sim/aims';
import { batchWith, type Varying } from '../../../sim/studies/settings/tunable';
import { aimsToMeet } from '../../../sim/studies/tune/question';
import type { LabParts } from '../../../store/lab/labParts';
import { Button } from '../../kit/Button';
import { Modal } from '../../kit/Modal';
import { PackAims } from '../aims/PackAims';
import styles from './tune.module.css';

interface AimsToMeetProps {
  parts: LabParts;
  asked: Varying;
  ignored: readonly string[];
  onIgnore: (ignored: string[]) => void;
}

/** The pack's aims that these games can judge, any of which can be left out, and the way to edit them. */
export function AimsToMeet({ parts, asked: { pack, matchup }, ignored, onIgnore }: AimsToMeetProps): ReactNode {
  const { tunable, trials, packEditor } = parts;
  const [editing, setEditing] = useState(false);
  const aims = useMemo(
    () => aimsToMeet(tunable, { ignored: [] }, batchWith(tunable, { pack, matchup, games: 2, seed: 'any' })),
    [tunable, pack, matchup],
  );
  const wanted = howMany(aims, ({ aim }) => !ignored.includes(aim.figure));
  const toggle = (id: string): void =>
    onIgnore(ignored.includes(id) ? ignored.filter((each) => each !== id) : [...ignored, id]);
  return (
    <fieldset>
      <legend>Aims to meet</legend>
      <details className={styles.aims}>
        <summary>
          {wanted < aims.length && `${wanted} of `}
          {counted(aims.length, 'aim')}
        </summary>
        {aims.map(({ aim, name, kind }, at) => (
          <label key={at}>
            <input type="checkbox" checked={!ignored.includes(aim.figure)} onChange={() => toggle(aim.figure)} />
            <span>
              {name} <span className="muted">{rangeText(aim, kind)}</span>
            </span>
          </label>
        ))}
      </details>
      <Button className={styles.whole} onClick={() => setEditing(true)}>
        Add or edit aims
      </Button>
      {editing && (
        <Modal wide title="Aims" onClose={() => setEditing(false)}>
          <PackAims editor={packEditor} figures={trials.figures} pack={pack} />
        </Modal>
      )}
    </fieldset>
  );
}
