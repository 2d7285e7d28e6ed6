import type { ReactNode } from 'react';
import type { Side } from '../../../engine/core/sides';
import { mapBar } from '../../../engine/ironsprue/pack/playableMaps';
import { type Choice, Choices } from '../../../ui/kit/Choices';
import { LabInput } from '../../../ui/lab/LabForm';
import { QuestionForm } from '../../../ui/lab/QuestionForm';
import type { Fieldable } from '../bench/rosters';
import { BOT_NAMES } from '../bots/names';
import { RosterChoice } from '../newMatch/RosterChoice';
import { BOTS } from '../table/bots/seats';
import { type Batch, sharedMaps } from '../trials/batch';
import { type LabSetup, useSetup } from './form';
import { KITS_NAME, takesRosters, useForm } from './setup';

const BUILDS: Choice<LabSetup['builds']>[] = [
  { value: 'kits', label: 'The kits' },
  { value: 'random', label: 'Random builds' },
  { value: 'mixed', label: 'Both', tip: 'Random builds for the pilots and parts, and the kits for every other aim.' },
];
const BOT_CHOICES = BOT_NAMES.map((value) => ({ value, ...BOTS[value] }));

const set = useSetup.setState;

function RosterField({ batch: { pack, against = pack, rosters }, side }: { batch: Batch; side: Side }): ReactNode {
  const kits = { name: KITS_NAME, mechs: pack.kits };
  const choose = (roster: Fieldable): void =>
    set(({ rosters: [first, second] }) => {
      const chosen = roster === kits ? null : roster;
      return { rosters: side === 0 ? [chosen, second] : [first, chosen], fielded: undefined };
    });
  const value = typeof rosters === 'string' ? kits : rosters[side];
  return <RosterChoice pack={against} label={`Roster ${side + 1}`} kits={kits} value={value} onChoose={choose} />;
}

export function SetupForm(): ReactNode {
  const form = useForm();
  const setup = useSetup();
  const { kind, bots, budget, fielded } = setup;
  const { batch } = form;
  const { pack, against = pack, rosters } = batch;
  const bars = [pack, against].flatMap((each) => each.maps.flatMap((map) => mapBar(each, map) ?? []));
  const forAce = (
    <>
      <LabInput label="Ace’s budget" min={1} value={budget} onType={(text) => set({ budget: text })} />
      <small className="muted">Activations that it imagines for each that it plays. More is slower.</small>
    </>
  );
  return (
    <QuestionForm
      form={form}
      question={kind === 'balance' ? 'Is anything in one pack too strong or too weak?' : undefined}
      modes={null}
      bots={BOT_CHOICES}
      rosterField={(side) => takesRosters(setup) && <RosterField batch={batch} side={side} />}
      maps={{ offered: sharedMaps(against, pack), bars }}
      numbers={bots.includes('ace') && forAce}
    >
      {typeof rosters === 'string' ? (
        <Choices label="Mechs" choices={BUILDS} value={rosters} onChoose={(builds) => set({ builds })} />
      ) : (
        fielded !== undefined && <small className="muted">{rosters[0].mechs[fielded]?.name} is in every team.</small>
      )}
    </QuestionForm>
  );
}
