import type { ReactNode } from 'react';
import { rulingRefusal } from '../../../../engine/campaign/flow/gm';
import { pilotOf } from '../../../../engine/campaign/model/lookup';
import { conditionSchema, type PilotId, type Ruling } from '../../../../engine/campaign/model/terms';
import { sheetSchema } from '../../../../engine/campaign/pack/sheet';
import { sentence } from '../../../../engine/campaign/pack/terms';
import type { Scene } from '../../../../engine/campaign/scene';
import { type Choice, Choices } from '../../../../ui/kit/Choices';
import { lazy } from '../../../../ui/kit/lazy';
import { useStory } from '../../table/story';
import { draftHook } from '../draft';
import { Stepper } from '../../fields/Stepper';
import { TextField } from '../../fields/TextField';
import { Panel } from '../Panel';
import { PilotButton, PilotButtons } from '../PilotButton';
import { ConditionFields } from './ConditionFields';

const SheetFields = lazy(() => import('./SheetFields'));

interface OverruleDraft {
  /** The label of what is overruled. */
  subject: string;
  pilot: PilotId;
  /** The ruling as it was edited, and as it was before. It lapses if the pilot or the level has changed since. */
  edited: { from: string; to: Ruling } | null;
  reason: string;
}

const useOverruleDraft = draftHook<OverruleDraft>('ruling', { subject: '', pilot: 0, edited: null, reason: '' });

/** Every ruling that could be made now. Those that are edited begin from how things stand. */
function rulingsNow(scene: Scene, id: PilotId): Choice<Ruling>[] {
  const pilot = pilotOf(scene.state, id);
  const all: Choice<Ruling>[] = [
    { label: 'The check succeeds', value: { kind: 'check', success: true } },
    { label: 'The check fails', value: { kind: 'check', success: false } },
    { label: 'The battle is won', value: { kind: 'battle', won: true } },
    { label: 'The battle is lost', value: { kind: 'battle', won: false } },
    { label: 'Call it off', value: { kind: 'cancel' } },
    { label: 'HP and damage', value: { kind: 'condition', pilot: id, condition: conditionSchema.parse(pilot) } },
    { label: 'A pilot’s sheet', value: { kind: 'sheet', pilot: id, sheet: sheetSchema.parse(pilot) } },
    { label: 'The level', value: { kind: 'level', level: scene.state.level } },
    { label: 'Something else', value: { kind: 'word' } },
  ];
  return all.filter(({ value }) => !['nothingToRule', 'busy'].includes(rulingRefusal(scene, value)?.code ?? ''));
}

const NOTES: Partial<Record<Ruling['kind'], string>> = {
  check: 'It ends now, whatever the dice say. A failure has its consequence.',
  battle: 'It ends now, and the mechs come away as they went in.',
  cancel: 'It is as if it had not been called.',
  level: 'Every pilot has the company’s level. New levels are spent at the next debrief.',
  word: 'Nothing changes here, and the journal keeps your word on it.',
};

/** N25. */
export function OverrulePanel(): ReactNode {
  const { scene } = useStory();
  const { pack, state } = scene;
  const { draft, change, clear } = useOverruleDraft();
  const rulings = rulingsNow(scene, draft.pilot);
  const subject = rulings.find(({ label }) => label === draft.subject) ?? rulings[0];
  if (!subject) return null;
  const from = JSON.stringify(subject.value);
  const ruling = draft.edited?.from === from ? draft.edited.to : subject.value;
  const edit = (to: Ruling): void => change({ edited: { from, to } });
  const reason = draft.reason.trim();
  const isUnchanged = ('pilot' in ruling || ruling.kind === 'level') && JSON.stringify(ruling) === from;
  const wanting = isUnchanged
    ? 'Change something first.'
    : ruling.kind === 'word' && !reason && 'Write your ruling first.';
  return (
    <Panel
      title="Overrule"
      size={ruling.kind === 'sheet' ? 'wide' : undefined}
      action="Overrule"
      command={wanting || { type: 'overrule', ruling, ...(reason && { reason }) }}
      onGiven={clear}
    >
      <Choices
        label="What is overruled"
        choices={rulings.map(({ label }) => ({ label, value: label }))}
        value={subject.label}
        onChoose={(label) => change({ subject: label })}
      />
      {'pilot' in ruling ? (
        <PilotButtons>
          {state.pilots.map((pilot, id) => (
            <PilotButton
              key={id}
              pilot={pilot}
              note={pilot.loadout.mech.name}
              chosen={id === ruling.pilot}
              onChoose={() => change({ pilot: id })}
            />
          ))}
        </PilotButtons>
      ) : (
        <p className="muted">{NOTES[ruling.kind]}</p>
      )}
      {ruling.kind === 'condition' && (
        <ConditionFields
          scene={scene}
          id={ruling.pilot}
          value={ruling.condition}
          onChange={(condition) => edit({ ...ruling, condition })}
        />
      )}
      {ruling.kind === 'sheet' && (
        <SheetFields
          key={ruling.pilot}
          scene={scene}
          id={ruling.pilot}
          value={ruling.sheet}
          onChange={(sheet) => edit({ ...ruling, sheet })}
        />
      )}
      {ruling.kind === 'level' && (
        <Stepper
          label="Level"
          most={pack.numbers.pilot.mostLevel}
          value={ruling.level}
          onChange={(level) => edit({ ...ruling, level })}
        />
      )}
      <TextField
        label={ruling.kind === 'word' ? 'Your ruling' : 'Why, for the journal'}
        limit={sentence}
        value={draft.reason}
        onChange={(typed) => change({ reason: typed })}
      />
    </Panel>
  );
}
