import type { ReactNode } from 'react';
import { pairingsOf } from '../../../sim/studies/tournament/pairings';
import type { TournamentQuestion } from '../../../sim/studies/tournament/question';
import type { LabParts } from '../../../store/lab/labParts';
import { useTournamentForm } from '../../../store/lab/tournamentForm';
import { BotChoices, PackFields } from '../LabFields';
import { LabForm } from '../LabForm';
import { RosterPicker } from '../RosterPicker';

interface TournamentFormProps {
  parts: LabParts;
  onRun: (question: TournamentQuestion) => void;
}

export function TournamentForm({ parts, onRun }: TournamentFormProps): ReactNode {
  const { entries, chosen, question, faults, bot, games, seed, set, choosePack, chooseRosters } =
    useTournamentForm(parts);
  const bots = Object.entries(parts.bots).map(([value, words]) => ({ value, ...words }));
  const inAll = (pairingsOf(chosen.length).length * question.games).toLocaleString('en-GB');
  const isSound = faults.length === 0;
  return (
    <LabForm
      {...{ games, seed, faults }}
      onChange={set}
      numbers={<small className="muted">Games are for each pair{isSound && `: ${inAll} in all`}</small>}
      disabled={!isSound}
      onRun={() => onRun(question)}
    >
      <fieldset>
        <legend>Question</legend>
        <p className="muted">Which rosters beat which, and does any have no counter?</p>
        <PackFields
          store={parts.packStore}
          batch={question}
          onChoose={(picked) => 'pack' in picked && choosePack(picked.pack)}
        />
      </fieldset>
      <RosterPicker legend="Rosters" entries={entries} chosen={chosen} onChoose={chooseRosters} />
      <fieldset>
        <legend>Bot for both sides</legend>
        <BotChoices label="Bot" choices={bots} value={bot} onChoose={(chosenBot) => set({ bot: chosenBot })} />
      </fieldset>
    </LabForm>
  );
}
