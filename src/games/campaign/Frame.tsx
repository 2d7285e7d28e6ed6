import type { ReactNode } from 'react';
import { watchPacks } from '../../store/packs/loading';
import { type FrameProps, PackGate } from '../../ui/workshop/PackGate';
import { packStore } from './workshop/packs';

/** @public Runs once, before the first of the campaign's screens is shown. */
export const start = (): Promise<void> => watchPacks(packStore);

export default function Frame(props: FrameProps): ReactNode {
  return <PackGate store={packStore} {...props} />;
}
