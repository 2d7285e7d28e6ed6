import type { ReactNode } from 'react';
import { SIDES } from '../../../engine/core/sides';
import { MOST_CREWS, TOP_LEVEL } from '../../../engine/tandem/pack/crewPlan';
import { useIsPackBarred } from '../../../store/lab/packs';
import { type Choice, Choices } from '../../../ui/kit/Choices';
import { BotField, MapFields, PackFields, PACKS_QUESTION, ROSTERS_QUESTION } from '../../../ui/lab/LabFields';
import { LabField, LabForm } from '../../../ui/lab/LabForm';
import { BOT_NAMES } from '../bots/names';
import { BOTS } from '../newMatch/seats';
import { type Batch, FEWEST_CREWS, mapBars, type Mode, sharedMaps } from '../trials/batch';
import { packStore } from '../workshop/packs';
import { type LabSetup, useSetup } from './form';
import { RosterField } from './RosterField';
import { lab } from './run';
import { askThenRun, chooseMode, useBatch } from './setup';

const KINDS: (Choice<LabSetup['kind']> & { question: string })[] = [
  { value: 'balance', label: 'Balance', question: 'Is anything in one pack too strong, too weak or too hard?' },
  { value: 'rosters', label: 'Rosters', question: ROSTERS_QUESTION },
  { value: 'packs', label: 'Packs', question: PACKS_QUESTION },
];
const MODES: Choice<Mode>[] = [
  { value: 'duel', label: 'Duels' },
  { value: 'career', label: 'Careers' },
];
const BOT_CHOICES = BOT_NAMES.map((value) => ({ value, ...BOTS[value] }));
const CAREER_SIDES = ['Crews', 'GM'] as const;

const numbers = (least: number, most: number): Choice<number>[] =>
  Array.from({ length: most - least + 1 }, (_, at) => ({ value: least + at, label: String(least + at) }));

const set = useSetup.setState;

function Play({ batch: { mode, level, crews } }: { batch: Batch }): ReactNode {
  const { kind } = useSetup();
  return (
    <fieldset>
      <legend>Play</legend>
      {kind !== 'rosters' && <Choices label="Way to play" choices={MODES} value={mode} onChoose={chooseMode} />}
      <LabField>
        <span>{mode === 'duel' ? 'Level' : 'Crews'}</span>
        {mode === 'duel' ? (
          <Choices label="Level" choices={numbers(0, TOP_LEVEL)} value={level} onChoose={(level) => set({ level })} />
        ) : (
          <Choices
            label="Crews"
            choices={numbers(FEWEST_CREWS, MOST_CREWS)}
            value={crews}
            onChoose={(crews) => set({ crews })}
          />
        )}
      </LabField>
    </fieldset>
  );
}

export function SetupForm(): ReactNode {
  const { kind, pack, bots, games, seed } = useSetup();
  const batch = useBatch();
  const { against = batch.pack, mode, maps } = batch;
  const faults = lab.faults(batch);
  const barred = useIsPackBarred(packStore, pack);
  return (
    <LabForm
      {...{ games, seed, faults }}
      onChange={set}
      disabled={faults.length > 0 && !barred}
      onRun={barred ? askThenRun : () => lab.run(batch)}
    >
      <fieldset>
        <legend>Question</legend>
        <Choices label="Kind of test" choices={KINDS} value={kind} onChoose={(kind) => set({ kind })} />
        <p className="muted">{KINDS.find(({ value }) => value === kind)?.question}</p>
        <PackFields store={packStore} batch={batch} onChoose={set} />
      </fieldset>
      <Play batch={batch} />
      <fieldset>
        <legend>Sides</legend>
        {SIDES.map((side) => (
          <BotField
            key={side}
            side={side}
            label={mode === 'career' ? CAREER_SIDES[side] : undefined}
            choices={BOT_CHOICES}
            bots={bots}
            onChoose={set}
          >
            {kind === 'rosters' && <RosterField batch={batch} side={side} />}
          </BotField>
        ))}
      </fieldset>
      {mode === 'duel' && (
        <MapFields offered={sharedMaps(against, batch.pack)} maps={maps} bars={mapBars(batch)} onChoose={set} />
      )}
    </LabForm>
  );
}
