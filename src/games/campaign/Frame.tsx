import type { ReactNode } from 'react';
import { watchPacks } from '../../store/packs/loading';
import { type FrameProps, PackGate } from '../../ui/workshop/PackGate';
import { startLabForm } from './lab/form';
import { packStore } from './workshop/packs';

/** @public Runs once, before the first of the campaign's screens is shown. */
export function start(): Promise<void> {
  startLabForm();
  return watchPacks(packStore);
}

export default function Frame(props: FrameProps): ReactNode {
  return <PackGate store={packStore} {...props} />;
}
