import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import type { Side } from '../../engine/core/sides';
import styles from './button.module.css';

interface Look {
  /** Large and filled, in the colour of `side`, or else of the side that it stands within. */
  primary?: boolean;
  small?: boolean;
  /** It opens a list, and has an arrow to say so. */
  drop?: boolean;
  side?: Side;
  className?: string;
}

export type ButtonProps = Look & ComponentProps<'button'>;

const classOf = ({ primary, small, drop, side, className }: Look): string =>
  clsx(
    styles.button,
    primary && styles.primary,
    small && styles.small,
    drop && styles.drop,
    side !== undefined && `side-${side}`,
    className,
  );

export function Button({ primary, small, drop, side, className, ...props }: ButtonProps): ReactNode {
  return <button type="button" className={classOf({ primary, small, drop, side, className })} {...props} />;
}

export function ButtonLink({ primary, small, drop, side, className, ...props }: Look & ComponentProps<'a'>): ReactNode {
  return <a className={classOf({ primary, small, drop, side, className })} {...props} />;
}
