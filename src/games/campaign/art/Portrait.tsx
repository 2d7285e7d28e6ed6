import { memo, type ReactNode } from 'react';
import { Bust, type Health } from './people/Bust';
import { likenessOf } from './people/likeness';

interface PortraitProps {
  face: number;
  /** `down` is Down and Out. */
  health?: Health;
  className?: string;
}

/** A pilot's head and shoulders, in a square. It is decoration: put the pilot's name beside it. */
export const Portrait = memo(function Portrait({ face, ...rest }: PortraitProps): ReactNode {
  return <Bust likeness={likenessOf(face)} {...rest} />;
});
