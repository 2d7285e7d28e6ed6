import type { ReactNode } from 'react';
import { COMPANY_NAMES, countText, leftOutText, type Report } from '../words/playtests/report';
import { counted } from '../../../saves/words';
import { countBranches, showGroup, useReportView } from './reportStore';
import { Choices } from '../../../ui/kit/Choices';

const BRANCHES = [
  { value: false, label: 'Leave out' },
  { value: true, label: 'Count' },
];

/** What was counted and what was not, and the groups to choose among. */
export function Sidebar({ report }: { report: Report }): ReactNode {
  const { shown, branches } = useReportView();
  const { refused } = report.leftOut;
  return (
    <aside className="report-side">
      <h2 className="minor">Counted</h2>
      <p>{countText(report)}</p>
      <div className="report-groups" role="group" aria-label="Games kept apart">
        {report.groups.map(({ company, rules, games, notes }, place) => (
          <button
            key={place}
            type="button"
            className="button"
            aria-pressed={place === shown}
            onClick={() => showGroup(place)}
          >
            <span className="spread">
              {COMPANY_NAMES[company]} <small>{counted(games, 'game')}</small>
            </span>
            {notes.length > 0 && <small>{counted(notes.length, 'note')}</small>}
            <small>{rules}</small>
          </button>
        ))}
      </div>
      <h2 className="minor">Branches</h2>
      <Choices label="Branches" choices={BRANCHES} value={branches} onChoose={countBranches} />
      <h2 className="minor">Files</h2>
      <p>{leftOutText(report)}</p>
      {refused.map(({ file, reason }, place) => (
        <p key={place} className="report-refused">
          <b className="bad">{file}</b> {reason}
        </p>
      ))}
    </aside>
  );
}
