import type { ReactNode } from 'react';
import { prose } from '../../../engine/campaign/pack/terms';
import { draftHook } from './draft';
import { DrawingField } from '../fields/DrawingField';
import { TextField } from '../fields/TextField';
import { Order, type OrderProps } from './Order';
import { Panel } from './Panel';

const useTellDraft = draftHook<{ text: string; drawing?: string }>('telling', { text: '' });

function useTelling(rows: number): OrderProps {
  const { draft, change, clear } = useTellDraft();
  const [text, { drawing }] = [draft.text.trim(), draft];
  return {
    action: 'Tell it',
    command: text ? { type: 'narrate', by: 'gm', text, ...(drawing && { drawing }) } : 'Write what happens first.',
    aside: <DrawingField value={drawing} onChange={(chosen) => change({ drawing: chosen })} />,
    onGiven: clear,
    children: (
      <div data-first>
        <TextField
          label="What happens next?"
          rows={rows}
          limit={prose}
          placeholder="Say it aloud, and write here what the journal should keep."
          value={draft.text}
          onChange={(typed) => change({ text: typed })}
        />
      </div>
    ),
  };
}

/** The next lines of the story, written at its foot. */
export function Telling(): ReactNode {
  return <Order {...useTelling(2)} />;
}

export function TellPanel(): ReactNode {
  return <Panel title="Tell the story" {...useTelling(6)} />;
}
