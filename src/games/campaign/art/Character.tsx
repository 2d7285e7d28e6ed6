import type { ReactNode } from 'react';
import { sum } from '../../../engine/core/sum';
import { own } from '../../../ui/ink/borrowing';
import { Bust } from './people/Bust';
import { CAST } from './people/cast';
import { likenessOf } from './people/likeness';
import { Sketched } from './sketch/Sketched';

const faceOf = (name: string): number => sum(Array.from(name, (letter, at) => letter.charCodeAt(0) * (at + 1)));

/** Someone in the story, in a square. A stranger gets a face from the letters of `who`. Put the name beside it. */
export function Character({ who, className }: { who: string; className?: string }): ReactNode {
  const known = own(CAST, who);
  return (
    <Bust likeness={known ?? likenessOf(faceOf(who))} className={className}>
      {known && <Sketched sketch={known.keepsake} />}
    </Bust>
  );
}
