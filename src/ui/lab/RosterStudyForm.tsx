import type { ReactNode } from 'react';
import type { LabParts } from '../../store/lab/labParts';
import type { RosterForm } from '../../store/lab/rosterForm';
import { BotChoices, PackFields } from './LabFields';
import { LabForm } from './LabForm';

interface RosterStudyFormProps {
  parts: LabParts;
  form: RosterForm & { faults: string[] };
  question: string;
  /** What the number of games counts. */
  counts: string;
  onRun: () => void;
  /** The fieldsets that choose the rosters. */
  children: ReactNode;
}

/** The form of a study in which one bot plays some rosters under one pack. */
export function RosterStudyForm({ parts, form, question, counts, onRun, children }: RosterStudyFormProps): ReactNode {
  const { typed, set, pack, choosePack, faults } = form;
  const bots = Object.entries(parts.bots).map(([value, words]) => ({ value, ...words }));
  return (
    <LabForm
      {...{ games: typed.games, seed: typed.seed, faults, onRun }}
      onChange={set}
      numbers={<small className="muted">{counts}</small>}
      disabled={faults.length > 0}
    >
      <fieldset>
        <legend>Question</legend>
        <p className="muted">{question}</p>
        <PackFields
          store={parts.packStore}
          batch={{ pack }}
          onChoose={(picked) => 'pack' in picked && choosePack(picked.pack)}
        />
      </fieldset>
      {children}
      <fieldset>
        <legend>Bot for both sides</legend>
        <BotChoices label="Bot" choices={bots} value={typed.bot} onChoose={(bot) => set({ bot })} />
      </fieldset>
    </LabForm>
  );
}
