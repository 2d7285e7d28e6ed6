import type { ReactNode } from 'react';
import type { Seat } from '../../../engine/tandem/pack/terms';
import { Face as Bust, type FaceProps } from '../../../ui/ink/Face';

/** A Pilot in a helmet, or an Operator in a headset. */
export function Face({ seat, ...face }: Omit<FaceProps, 'wears'> & { seat: Seat }): ReactNode {
  return <Bust {...face} wears={seat === 'pilot' ? 'helmet' : 'headset'} />;
}
