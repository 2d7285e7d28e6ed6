import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { COMPANY_NAMES, countText, leftOutText, type Report } from '../../sim/report/report';
import { counted } from '../../saves/words';
import type { ReportSession } from '../../store/report/session';
import { Choices } from '../kit/Choices';
import { Button } from '../kit/Button';
import styles from './sidebar.module.css';

const BRANCHES = [
  { value: false, label: 'Leave out' },
  { value: true, label: 'Count' },
];

/** What was counted and what was not, and the groups to choose among. */
export function Sidebar({ session, report }: { session: ReportSession; report: Report }): ReactNode {
  const { shown, branches } = useStore(session.view);
  const { refused } = report.leftOut;
  return (
    <aside className={styles.sidebar}>
      <h2 className="minor">Counted</h2>
      <p>{countText(report)}</p>
      <div className={styles.groups} role="group" aria-label="Games kept apart">
        {report.groups.map(({ company, rules, games, notes }, place) => (
          <Button key={place} aria-pressed={place === shown} onClick={() => session.showGroup(place)}>
            <span className="spread">
              {COMPANY_NAMES[company]} <small>{counted(games, 'game')}</small>
            </span>
            {notes.length > 0 && <small>{counted(notes.length, 'note')}</small>}
            <small>{rules}</small>
          </Button>
        ))}
      </div>
      <h2 className="minor">Branches</h2>
      <Choices
        label="Branches"
        choices={BRANCHES}
        value={branches}
        onChoose={(count) => session.countBranches(count)}
      />
      <h2 className="minor">Files</h2>
      <p>{leftOutText(report)}</p>
      {refused.map(({ file, reason }, place) => (
        <p key={place} className={styles.refused}>
          <b className="bad">{file}</b> {reason}
        </p>
      ))}
    </aside>
  );
}
