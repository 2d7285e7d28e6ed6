import type { ReactNode } from 'react';
import { counted } from '../../../saves/words';
import { pairingsOf } from '../../../sim/studies/tournament/pairings';
import type { TournamentQuestion } from '../../../sim/studies/tournament/question';
import type { LabParts } from '../../../store/lab/labParts';
import { useTournamentForm } from '../../../store/lab/tournamentForm';
import { RosterPicker } from '../RosterPicker';
import { RosterStudyForm } from '../RosterStudyForm';

interface TournamentFormProps {
  parts: LabParts;
  onRun: (question: TournamentQuestion) => void;
}

export function TournamentForm({ parts, onRun }: TournamentFormProps): ReactNode {
  const form = useTournamentForm(parts);
  const { entries, chosen, question, faults, chooseRosters } = form;
  const inAll = counted(pairingsOf(chosen.length).length * question.games, 'game');
  return (
    <RosterStudyForm
      {...{ parts, form }}
      question="Which rosters beat which, and does any have no counter?"
      counts={`For each pair${faults.length === 0 ? `: ${inAll} in all` : ''}.`}
      onRun={() => onRun(question)}
    >
      <RosterPicker legend="Rosters" entries={entries} chosen={chosen} onChoose={chooseRosters} />
    </RosterStudyForm>
  );
}
