import { type ReactNode, useEffect, useEffectEvent } from 'react';
import type { SearchQuestion } from '../../../sim/search/findings';
import type { LabParts } from '../../../store/lab/labParts';
import { useSearchForm } from '../../../store/lab/searchForm';
import { useSearchWanted } from '../../../store/lab/searchRequest';
import { Choices } from '../../kit/Choices';
import { RosterPicker } from '../RosterPicker';
import { RosterStudyForm } from '../RosterStudyForm';

export function SearchForm({
  parts,
  onRun,
}: {
  parts: LabParts;
  onRun: (question: SearchQuestion) => void;
}): ReactNode {
  const form = useSearchForm(parts);
  const { typed, set, entries, chosen, question, faults } = form;
  const takeRequest = useEffectEvent(() => {
    if (useSearchWanted.getState() && faults.length === 0) onRun(question);
    useSearchWanted.setState(false);
  });
  useEffect(() => takeRequest(), []);
  const levels = Array.from({ length: parts.duels.topLevel + 1 }, (_, value) => ({ value, label: `${value}` }));
  return (
    <RosterStudyForm
      {...{ parts, form }}
      question="What is the strongest legal roster against these?"
      counts="The most games to play in all."
      onRun={() => onRun(question)}
    >
      {levels.length > 1 && (
        <fieldset>
          <legend>Level</legend>
          <Choices label="Level" choices={levels} value={typed.level ?? 0} onChoose={(level) => set({ level })} />
          {question.level > (typed.level ?? 0) && (
            <small className="muted">A roster to beat is at level {question.level}, so the duels are too.</small>
          )}
        </fieldset>
      )}
      <RosterPicker legend="Rosters to beat" entries={entries} chosen={chosen} onChoose={(beat) => set({ beat })} />
    </RosterStudyForm>
  );
}
