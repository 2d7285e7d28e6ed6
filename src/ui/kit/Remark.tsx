import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import styles from './remark.module.css';

interface RemarkProps extends ComponentProps<'div'> {
  tone?: 'bad' | 'good' | 'plain' | 'note';
}

/** A message in the page, behind a bar of colour. By default it is a refusal. */
export function Remark({ tone = 'bad', className, ...props }: RemarkProps): ReactNode {
  return <div className={clsx(styles.remark, className)} data-tone={tone} {...props} />;
}
