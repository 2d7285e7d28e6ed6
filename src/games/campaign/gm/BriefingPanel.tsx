import type { ReactNode } from 'react';
import { missionTitle } from '../../../engine/campaign/model/lookup';
import { prose, sentence, title } from '../../../engine/campaign/pack/terms';
import { useStory } from '../table/story';
import { draftHook, pageText, typedOr } from './draft';
import { DrawingField } from '../fields/DrawingField';
import { TextField } from '../fields/TextField';
import { Panel } from './Panel';

/** What is not typed stays as the briefing has it. A null `drawing` is none. */
type Typed = Partial<Record<'title' | 'text' | 'goal' | 'stakes', string>> & { drawing?: string | null };

const useBriefingDraft = draftHook<Typed>('briefing', {});

const UNSAID = { goal: 'See the job through.', stakes: 'Will they all come home?' };

/** N18. Once the company has set out, the briefing's text has been told, and only the rest changes. */
export function BriefingPanel(): ReactNode {
  const { state } = useStory().scene;
  const { briefing } = state;
  const { draft, change, clear } = useBriefingDraft();
  const isTold = briefing !== null && state.phase !== 'briefing';
  const typed = {
    title: draft.title ?? briefing?.title ?? '',
    text: draft.text ?? (isTold ? '' : (briefing?.text.join('\n\n') ?? '')),
    goal: draft.goal ?? briefing?.goal ?? '',
    stakes: draft.stakes ?? briefing?.stakes ?? '',
  };
  const drawing = (draft.drawing === undefined && !isTold ? briefing?.drawing : draft.drawing) ?? undefined;
  const field = (key: keyof typeof typed): { value: string; onChange: (text: string) => void } => ({
    value: typed[key],
    onChange: (text) => change({ [key]: text }),
  });
  return (
    <Panel
      title={isTold ? 'Change the goal and the stakes' : 'The briefing'}
      action={briefing ? 'Change the briefing' : 'Give the briefing'}
      command={{
        type: 'brief',
        title: typedOr(typed.title, missionTitle(state)),
        text: pageText(typed.text),
        goal: typedOr(typed.goal, UNSAID.goal),
        stakes: typedOr(typed.stakes, UNSAID.stakes),
        ...(drawing && { drawing }),
      }}
      aside={<DrawingField value={drawing} onChange={(chosen) => change({ drawing: chosen ?? null })} />}
      onGiven={clear}
    >
      <div data-first>
        <TextField label="Title" limit={title} placeholder={missionTitle(state)} {...field('title')} />
      </div>
      <TextField
        label={isTold ? 'What has changed' : 'What the pilots are told'}
        rows={isTold ? 2 : 4}
        limit={prose}
        placeholder={isTold ? undefined : 'Who is asking, and why now?'}
        {...field('text')}
      />
      <TextField label="The goal" limit={sentence} placeholder={UNSAID.goal} {...field('goal')} />
      <TextField label="The stakes, as a question" limit={sentence} placeholder={UNSAID.stakes} {...field('stakes')} />
    </Panel>
  );
}
