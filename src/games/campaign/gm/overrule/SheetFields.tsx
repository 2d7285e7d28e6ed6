import type { ReactNode } from 'react';
import { othersThan } from '../../../../engine/campaign/company/loadouts';
import type { PilotId } from '../../../../engine/campaign/model/terms';
import type { Sheet } from '../../../../engine/campaign/pack/sheet';
import type { Scene } from '../../../../engine/campaign/scene';
import { NO_LIMITS } from '../../company/editor/limits';
import { SheetEditor } from '../../company/editor/SheetEditor';

interface SheetFieldsProps {
  scene: Scene;
  id: PilotId;
  value: Sheet;
  onChange: (sheet: Sheet) => void;
}

/** N25. A pilot's whole sheet, which neither the level nor the stock holds back. */
export default function SheetFields({ scene: { pack, state }, id, value, onChange }: SheetFieldsProps): ReactNode {
  return (
    <SheetEditor pack={pack} sheet={value} others={othersThan(state, id)} limits={NO_LIMITS} onChange={onChange} />
  );
}
