import { create } from 'zustand';
import { capitalise } from '../../engine/core/text';

export type Input = 'mouse' | 'touch' | 'keys';

export const VERBS: Record<Input, string> = { mouse: 'click', touch: 'tap', keys: 'pick' };

/** Hints are written for a mouse. */
export const wordedFor = (input: Input, hint: string): string =>
  hint.replace(/(^|\. )Click\b|\bclick(?= an?(other)? )/g, (_, start?: string) =>
    start === undefined ? VERBS[input] : start + capitalise(VERBS[input]),
  );

/** What the player last used, so that hints can speak of it. */
export const useInput = create<Input>(() => 'mouse');

export const isTouching = (): boolean => useInput.getState() === 'touch';

/** Whether Tab has been pressed since the last click or tap. */
export const useTabbed = create<boolean>(() => false);

export function watchInput(): void {
  if (matchMedia('(hover: none)').matches) useInput.setState('touch', true);
  const point = ({ pointerType }: PointerEvent): void => {
    useInput.setState(pointerType === 'mouse' ? 'mouse' : 'touch', true);
    useTabbed.setState(false, true);
  };
  const press = ({ key }: KeyboardEvent): void => {
    // A hand on the mouse presses keys too, so only those that stand in for a pointer count.
    if (key === 'Tab' || key.startsWith('Arrow')) useInput.setState('keys', true);
    if (key === 'Tab') useTabbed.setState(true, true);
  };
  addEventListener('pointerdown', point, true);
  addEventListener('keydown', press, true);
}
