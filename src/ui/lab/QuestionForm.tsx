import type { ReactNode } from 'react';
import { type Side, SIDES } from '../../engine/core/sides';
import type { BasePack } from '../../saves/packs/values';
import type { Subject } from '../../sim/standings';
import type { FormState } from '../../store/lab/form';
import type { SetupOf } from '../../store/lab/setup';
import { useIsPackBarred } from '../../store/lab/packs';
import { type Choice, Choices } from '../kit/Choices';
import { BotField, MapFields, PackFields } from './LabFields';
import { LabForm } from './LabForm';

const KINDS: Choice<SetupOf['kind']>[] = [
  { value: 'balance', label: 'Balance' },
  { value: 'rosters', label: 'Rosters' },
  { value: 'packs', label: 'Packs' },
];
const QUESTIONS = {
  balance: 'Is anything in one pack too strong, too weak or too hard?',
  rosters: 'Which of two rosters is the stronger?',
  packs: 'What does one pack change from another? Both play the same seeds.',
};

interface QuestionFormProps<P extends BasePack, Mode, Bot> {
  form: FormState<P, Mode, Bot, { pack: P; against?: P; mode?: string; maps?: string[] }>;
  /** In place of the usual one for its kind. */
  question?: string;
  /** Null where there is no choice. */
  modes: Choice<Mode>[] | null;
  bots: Choice<Bot>[];
  /** What the sides are called outside a duel. */
  seats?: readonly [string, string];
  /** A game without these has no duels. */
  rosterField?: (side: Side) => ReactNode;
  maps?: { offered: readonly Subject[]; bars: string[] };
  /** To follow the games and the seed. */
  numbers?: ReactNode;
  /** The game's own fields, under the way to play. */
  children?: ReactNode;
}

/** What to ask of a batch, in any game. */
export function QuestionForm<P extends BasePack, Mode extends string, Bot>(
  props: QuestionFormProps<P, Mode, Bot>,
): ReactNode {
  const { form, question, modes, bots, seats, rosterField, maps, numbers, children } = props;
  const { setup, batch, faults, packStore, set } = form;
  const { kind, games, seed } = setup;
  const barred = useIsPackBarred(packStore, setup.pack);
  const isDuel = maps !== undefined && (batch.mode ?? 'duel') === 'duel';
  const kinds = KINDS.filter(({ value }) => value !== 'rosters' || rosterField !== undefined);
  return (
    <LabForm
      {...{ games, seed, faults, numbers }}
      onChange={set}
      disabled={faults.length > 0 && !barred}
      onRun={barred ? form.askThenRun : form.run}
    >
      <fieldset>
        <legend>Question</legend>
        <Choices label="Kind of test" choices={kinds} value={kind} onChoose={(kind) => set({ kind })} />
        <p className="muted">{question ?? QUESTIONS[kind]}</p>
        <PackFields store={packStore} batch={batch} onChoose={set} />
      </fieldset>
      {(modes ?? children) && (
        <fieldset>
          <legend>Play</legend>
          {modes && <Choices label="Way to play" choices={modes} value={setup.mode} onChoose={form.chooseMode} />}
          {children}
        </fieldset>
      )}
      <fieldset>
        <legend>Sides</legend>
        {SIDES.map((side) => (
          <BotField
            key={side}
            side={side}
            label={isDuel ? undefined : seats?.[side]}
            choices={bots}
            bots={setup.bots}
            onChoose={set}
          >
            {kind !== 'balance' && rosterField?.(side)}
          </BotField>
        ))}
      </fieldset>
      {isDuel && <MapFields {...maps} maps={batch.maps ?? []} onChoose={set} />}
    </LabForm>
  );
}
