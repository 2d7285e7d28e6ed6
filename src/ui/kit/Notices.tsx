import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { dismissNotice, useNotices } from '../../store/notice';
import { RuleLink } from './RuleLink';
import { Button } from './Button';
import styles from './notices.module.css';

export function NoticeBox({ className, ...props }: ComponentProps<'div'>): ReactNode {
  return <div className={clsx(styles.notice, 'row', className)} role="alert" {...props} />;
}

/** Every notice, and those of `children`, in one column, so that none covers another. */
export function Notices({ children }: { children: ReactNode }): ReactNode {
  const { notices } = useNotices();
  return (
    <div className={styles.notices}>
      {notices.map((notice) => (
        <NoticeBox key={notice.message}>
          <p>
            {notice.message} {notice.rule && <RuleLink rule={notice.rule} />}
          </p>
          <Button onClick={() => dismissNotice(notice)}>OK</Button>
        </NoticeBox>
      ))}
      {children}
    </div>
  );
}
