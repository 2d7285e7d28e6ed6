import type { ReactNode } from 'react';
import { BOT_NAMES } from '../bots/names';
import { SIDES } from '../../../engine/core/sides';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { mapBar } from '../../../engine/ironsprue/pack/playableMaps';
import { type Batch, sharedMaps } from '../trials/batch';
import { BOTS } from '../table/bots/seats';
import { askThenRun, KITS_NAME, labFaults, runBatch, useBatch, useIsPackBarred } from './setup';
import { type LabSetup, useSetup } from './form';
import { ButtonRow, type Choice, Choices } from '../../../ui/kit/Choices';
import { Menu } from '../../../ui/kit/Menu';
import { TeamName } from '../../../ui/kit/TeamName';
import { RosterChoice } from '../newMatch/RosterChoice';
import { Button } from '../../../ui/kit/Button';
import { LabField, LabForm, LabInput } from '../../../ui/lab/LabForm';
import { useAllPacks } from '../../../store/packs/choosing';
import { isSound, packStore } from '../workshop/packs';

const KINDS: Choice<LabSetup['kind']>[] = [
  { value: 'kits', label: 'Balance' },
  { value: 'rosters', label: 'Rosters' },
  { value: 'packs', label: 'Packs' },
];
const QUESTIONS: Record<LabSetup['kind'], string> = {
  kits: 'Is anything in one pack too strong or too weak?',
  rosters: 'Which of two rosters is the stronger?',
  packs: 'What does one pack change from another? Both play the same seeds.',
};
const BUILDS: Choice<LabSetup['builds']>[] = [
  { value: 'kits', label: 'The kits' },
  { value: 'random', label: 'Random builds' },
];
const BOT_CHOICES = BOT_NAMES.map((value) => ({ value, ...BOTS[value] }));

const set = useSetup.setState;

function PackField({ label, pack, field }: { label: string; pack: Pack; field: 'pack' | 'before' }): ReactNode {
  const items = useAllPacks(packStore)
    .filter(isSound)
    .map((each) => ({ label: each.name, run: () => set({ [field]: each, maps: null }) }));
  return (
    <LabField>
      <span>{label}</span>
      <Menu label={pack.name} name={`${label}: ${pack.name}`} items={items} />
    </LabField>
  );
}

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
        <LabField key={side}>
          <TeamName side={side}>{side === 0 ? 'First' : 'Second'}</TeamName>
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
          <Choices
            label={`Bot ${side + 1}`}
            choices={BOT_CHOICES}
            value={bots[side]}
            onChoose={(bot) => set({ bots: side === 0 ? [bot, bots[1]] : [bots[0], bot] })}
          />
        </LabField>
      ))}
      {typeof rosters !== 'string' && fielded !== undefined && (
        <small className="muted">{rosters[0].mechs[fielded]?.name} is in every team.</small>
      )}
    </fieldset>
  );
}

function Maps({ batch: { pack, against = pack, maps } }: { batch: Batch }): ReactNode {
  const shared = sharedMaps(against, pack);
  const bars = new Set([pack, against].flatMap((each) => each.maps.flatMap((map) => mapBar(each, map) ?? [])));
  const toggle = (id: string): void =>
    set({ maps: shared.map((map) => map.id).filter((each) => maps.includes(each) !== (each === id)) });
  return (
    <fieldset>
      <legend>Maps</legend>
      <ButtonRow>
        {shared.map(({ id, name }) => (
          <Button key={id} aria-pressed={maps.includes(id)} onClick={() => toggle(id)}>
            <span className="clip">{name}</span>
          </Button>
        ))}
      </ButtonRow>
      {[...bars].map((bar) => (
        <small key={bar} className="muted">
          {bar}
        </small>
      ))}
    </fieldset>
  );
}

export function SetupForm(): ReactNode {
  const { kind, bots, budget, games, seed } = useSetup();
  const batch = useBatch();
  const faults = labFaults(batch);
  const barred = useIsPackBarred();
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
      onRun={barred ? askThenRun : () => runBatch(batch)}
    >
      <fieldset>
        <legend>Question</legend>
        <Choices label="Kind of test" choices={KINDS} value={kind} onChoose={(chosen) => set({ kind: chosen })} />
        <p className="muted">{QUESTIONS[kind]}</p>
        {batch.against && <PackField label="Before" pack={batch.pack} field="before" />}
        <PackField label={batch.against ? 'After' : 'Pack'} pack={batch.against ?? batch.pack} field="pack" />
      </fieldset>
      <Contenders batch={batch} />
      <Maps batch={batch} />
    </LabForm>
  );
}
