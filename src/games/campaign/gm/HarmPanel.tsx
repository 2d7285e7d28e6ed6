import type { ReactNode } from 'react';
import { durabilityLeft, fullDurability, fullHp, repairsLeft } from '../../../engine/campaign/company/stats';
import { living, pilotOf } from '../../../engine/campaign/model/lookup';
import type { PilotId } from '../../../engine/campaign/model/terms';
import type { Effect } from '../../../engine/campaign/operation/effects';
import type { Grade } from '../../../engine/campaign/pack/terms';
import type { Location } from '../../../engine/ironsprue/pack/build';
import { counted } from '../../../saves/words';
import { type Choice, Choices } from '../../../ui/kit/Choices';
import { RuleLink } from '../../../ui/kit/RuleLink';
import { useStory } from '../table/story';
import { draftHook, toggled } from './draft';
import { gradeChoices, PART_CHOICES } from '../fields/choices';
import { Labelled } from '../fields/Labelled';
import { Stepper } from '../fields/Stepper';
import { Panel } from './Panel';
import { PilotButton, PilotButtons } from './PilotButton';

type Kind = 'harm' | 'damage' | 'rattle' | 'repairs';

const KINDS: Choice<Kind>[] = [
  { value: 'harm', label: 'Harm a pilot' },
  { value: 'damage', label: 'Damage a mech' },
  { value: 'rattle', label: 'Rattle' },
  { value: 'repairs', label: 'Repairs' },
];

interface HarmDraft {
  kind: Kind;
  pilots: PilotId[];
  grade: Grade;
  part: Location;
  amount: number;
  by: number;
}

const useHarmDraft = draftHook<HarmDraft>('harm', {
  kind: 'harm',
  pilots: [],
  grade: 'slight',
  part: 'core',
  amount: 2,
  by: -1,
});

/** N14, N15. */
export function HarmPanel(): ReactNode {
  const { scene } = useStory();
  const { pack, state } = scene;
  const { draft, change, clear } = useHarmDraft();
  const { kind, grade, part, amount, by } = draft;
  const pilots = living(state).filter((id) => draft.pilots.includes(id));
  const who = 'involved';
  const { effect, action }: { effect: Effect; action: string } = {
    harm: { effect: { kind: 'harm', grade, who } as const, action: `Deal ${grade} harm` },
    damage: { effect: { kind: 'damage', part, amount, who } as const, action: `Deal ${amount} damage` },
    rattle: { effect: { kind: 'rattle', who } as const, action: 'Rattle them' },
    repairs: {
      effect: { kind: 'repairs', by, who } as const,
      action: `${by < 0 ? 'Take' : 'Give'} ${counted(Math.abs(by), 'repair')}`,
    },
  }[kind];
  const noteOn = (id: PilotId): string => {
    const pilot = pilotOf(state, id);
    if (kind === 'damage')
      return `${durabilityLeft(pack, pilot, part)} of ${fullDurability(pack, pilot, part)} · ${pilot.loadout.mech.name}`;
    if (kind === 'repairs') return counted(repairsLeft(scene, id), 'repair');
    return `${pilot.hp} of ${fullHp(pack, state.level)} HP${pilot.loadout.armor ? ', armor' : ''}`;
  };
  return (
    <Panel
      title="Deal harm"
      action={action}
      command={
        pilots.length > 0 ? { type: 'applyEffects', effects: [effect], pilots } : 'Choose whom it befalls first.'
      }
      onGiven={clear}
    >
      <Choices label="What befalls them" choices={KINDS} value={kind} onChoose={(chosen) => change({ kind: chosen })} />
      <Labelled label="Who">
        <PilotButtons>
          {living(state).map((id) => (
            <PilotButton
              key={id}
              pilot={pilotOf(state, id)}
              note={noteOn(id)}
              chosen={pilots.includes(id)}
              onChoose={() => change({ pilots: toggled(pilots, id) })}
            />
          ))}
        </PilotButtons>
      </Labelled>
      {kind === 'harm' && (
        <Labelled label="How badly">
          <Choices
            label="Grade"
            choices={gradeChoices(pack)}
            value={grade}
            onChoose={(chosen) => change({ grade: chosen })}
          />
          <p className="muted">
            Armor takes {pack.numbers.pilot.armor} off. At 0 HP a die decides what becomes of them.{' '}
            <RuleLink rule="N14" />
          </p>
        </Labelled>
      )}
      {kind === 'damage' && (
        <Labelled label="Where">
          <Choices label="Part" choices={PART_CHOICES} value={part} onChoose={(chosen) => change({ part: chosen })} />
          <Stepper
            label="Damage"
            least={1}
            most={999}
            value={amount}
            onChange={(chosen) => change({ amount: chosen })}
          />
          <p className="muted">It never takes a Core’s last point. To wreck a mech, overrule its condition.</p>
        </Labelled>
      )}
      {kind === 'rattle' && <p className="muted">They have 1 Difficulty on their next check.</p>}
      {kind === 'repairs' && (
        <Stepper
          label="Repairs for this mission"
          least={-9}
          most={9}
          value={by}
          onChange={(chosen) => change({ by: chosen || -by })}
        />
      )}
    </Panel>
  );
}
