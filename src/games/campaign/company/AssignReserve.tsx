import type { ReactNode } from 'react';
import type { Held } from '../../../engine/campaign/model/terms';

export default function AssignReserve({ held }: { held: Held }): ReactNode {
  return held.name;
}
