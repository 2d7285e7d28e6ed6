import { type RefObject, useLayoutEffect, useRef } from 'react';
import { useStory } from './story';

/** What a page marks with `data-latest`. Where only one can be in sight, it is the last of these. */
const MARKS = ['told', 'check', 'dice'];

/** Keeps the newest thing in sight as the story moves, and opens a new page at its top. Gives the ref for what scrolls. */
export function useFollowing(): RefObject<HTMLDivElement | null> {
  const { scene, decision } = useStory();
  const desk = useRef<HTMLDivElement>(null);
  const kind = decision?.kind;
  // Other pages take many small decisions, and stay where they are through them.
  const moment = kind === 'scene' || kind === 'check' || kind === 'push' ? scene.state.decisions : 0;
  useLayoutEffect(() => {
    desk.current?.scrollTo({ top: 0 });
    if (moment === 0 && kind) return;
    for (const mark of MARKS) desk.current?.querySelector(`[data-latest=${mark}]`)?.scrollIntoView({ block: 'start' });
  }, [kind, moment]);
  return desk;
}
