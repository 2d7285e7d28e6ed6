import type { ReactNode } from 'react';
import type { Campaign } from '../../../engine/campaign/types';
import { Answer, type AnswerProps } from '../../../ui/story/Answer';
import { campaign } from '../files/game';

/** A page's main button, which Enter presses. */
export function Go({ children, ...props }: Omit<AnswerProps<Campaign>, 'game'>): ReactNode {
  return (
    <Answer primary game={campaign} shortcut="Enter" {...props}>
      {children} <kbd aria-hidden>Enter</kbd>
    </Answer>
  );
}
