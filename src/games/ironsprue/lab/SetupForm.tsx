import type { ReactNode } from 'react';
import { BOT_NAMES } from '../bots/names';
import { SIDES } from '../../../engine/core/sides';
import { mapBar } from '../../../engine/ironsprue/pack/playableMaps';
import { type Batch, sharedMaps } from '../trials/batch';
import { BOTS } from '../table/bots/seats';
import { askThenRun, KITS_NAME, useBatch } from './setup';
import { type LabSetup, useSetup } from './form';
import { type Choice, Choices } from '../../../ui/kit/Choices';
import { RosterChoice } from '../newMatch/RosterChoice';
import { LabForm, LabInput } from '../../../ui/lab/LabForm';
import { packStore } from '../workshop/packs';
import { useIsPackBarred } from '../../../store/lab/packs';
import { BotField, MapFields, PackFields, PACKS_QUESTION, ROSTERS_QUESTION } from '../../../ui/lab/LabFields';
import { lab } from './run';

const KINDS: Choice<LabSetup['kind']>[] = [
  { value: 'kits', label: 'Balance' },
  { value: 'rosters', label: 'Rosters' },
  { value: 'packs', label: 'Packs' },
];
const QUESTIONS: Record<LabSetup['kind'], string> = {
  kits: 'Is anything in one pack too strong or too weak?',
  rosters: ROSTERS_QUESTION,
  packs: PACKS_QUESTION,
};
const BUILDS: Choice<LabSetup['builds']>[] = [
  { value: 'kits', label: 'The kits' },
  { value: 'random', label: 'Random builds' },
];
const BOT_CHOICES = BOT_NAMES.map((value) => ({ value, ...BOTS[value] }));

const set = useSetup.setState;

function Contenders({ batch: { pack, rosters } }: { batch: Batch }): ReactNode {
  const setup = useSetup();
  const { bots, fielded } = setup;
  const kits = { name: KITS_NAME, mechs: pack.kits };
  return (
    <fieldset>
      <legend>Sides</legend>
      {typeof rosters === 'string' && (
        <Choices label="Mechs" choices={BUILDS} value={rosters} onChoose={(builds) => set({ builds })} />
      )}
      {SIDES.map((side) => (
        <BotField key={side} side={side} choices={BOT_CHOICES} bots={bots} onChoose={set}>
          {typeof rosters !== 'string' && (
            <RosterChoice
              pack={pack}
              label={`Roster ${side + 1}`}
              kits={kits}
              value={rosters[side]}
              onChoose={(roster) =>
                set({ rosters: setup.rosters.with(side, roster === kits ? null : roster), fielded: undefined })
              }
            />
          )}
        </BotField>
      ))}
      {typeof rosters !== 'string' && fielded !== undefined && (
        <small className="muted">{rosters[0].mechs[fielded]?.name} is in every team.</small>
      )}
    </fieldset>
  );
}

function Maps({ batch: { pack, against = pack, maps } }: { batch: Batch }): ReactNode {
  const bars = [pack, against].flatMap((each) => each.maps.flatMap((map) => mapBar(each, map) ?? []));
  return <MapFields offered={sharedMaps(against, pack)} maps={maps} bars={bars} onChoose={set} />;
}

export function SetupForm(): ReactNode {
  const { kind, pack, bots, budget, games, seed } = useSetup();
  const batch = useBatch();
  const faults = lab.faults(batch);
  const barred = useIsPackBarred(packStore, pack);
  const forAce = (
    <>
      <LabInput label="Ace’s budget" min={1} value={budget} onType={(text) => set({ budget: text })} />
      <small className="muted">Activations that it imagines for each that it plays. More is slower.</small>
    </>
  );
  return (
    <LabForm
      games={games}
      seed={seed}
      onChange={set}
      numbers={bots.includes('ace') && forAce}
      faults={faults}
      disabled={faults.length > 0 && !barred}
      onRun={barred ? askThenRun : () => lab.run(batch)}
    >
      <fieldset>
        <legend>Question</legend>
        <Choices label="Kind of test" choices={KINDS} value={kind} onChoose={(chosen) => set({ kind: chosen })} />
        <p className="muted">{QUESTIONS[kind]}</p>
        <PackFields store={packStore} batch={batch} onChoose={set} />
      </fieldset>
      <Contenders batch={batch} />
      <Maps batch={batch} />
    </LabForm>
  );
}
