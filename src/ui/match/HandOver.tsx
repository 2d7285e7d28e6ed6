import { type ReactNode, useState } from 'react';
import type { Side } from '../../engine/core/sides';
import { Button } from '../kit/Button';
import { Splash } from '../kit/Splash';

interface HandOverProps {
  side: Side;
  name: string;
  /** What both players may see meanwhile, beginning with why the other should look away. */
  waiting: ReactNode;
  menu: ReactNode;
  children: ReactNode;
}

/** Hides its children until their player says that they alone are looking. */
export function HandOver({ side, name, waiting, menu, children }: HandOverProps): ReactNode {
  const [alone, setAlone] = useState(false);
  if (alone) return children;
  return (
    <Splash side={side}>
      <h1>
        Hand the screen to <span>{name}</span>
      </h1>
      {waiting}
      <Button primary onClick={({ detail }) => detail < 2 && setAlone(true)}>
        I am {name}
      </Button>
      {menu}
    </Splash>
  );
}
