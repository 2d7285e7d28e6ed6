import type { ReactNode } from 'react';
import { useLatePress } from './latePress';
import { Button, type ButtonProps } from './Button';

/** A button whose act cannot be taken back. A late press, meant for what was in its place, does not press it. */
export function FinalButton({ onClick, ...props }: ButtonProps): ReactNode {
  const [ref, waiting] = useLatePress();
  return <Button {...props} ref={ref} aria-disabled={waiting} onClick={waiting ? undefined : onClick} />;
}
