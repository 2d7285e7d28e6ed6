import type { ReactNode } from 'react';
import { sum } from '../../../engine/core/sum';
import { Bust } from './people/Bust';
import { likenessOf } from './people/likeness';

const faceOf = (name: string): number => sum(Array.from(name, (letter, at) => letter.charCodeAt(0) * (at + 1)));

/** Someone in the story, in a square. A stranger gets a face from the letters of `who`. Put the name beside it. */
export function Character({ who, className }: { who: string; className?: string }): ReactNode {
  return <Bust likeness={likenessOf(faceOf(who))} className={className} />;
}
