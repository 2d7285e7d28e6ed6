import { type ReactNode, useId } from 'react';
import { MOST_PROSE } from '../../../engine/campaign/pack/terms';
import { notify } from '../../../store/notice';
import { Button } from '../../../ui/kit/Button';
import type { Command } from '../../../engine/campaign/model/commands';
import { useStory } from '../table/story';
import styles from './company.module.css';
import { useDrafts } from './drafts';

/** What has been typed, for the journal. */
export const talkCommands = (talk: string): Command[] =>
  talk.trim() === '' ? [] : [{ type: 'narrate', by: 'players', text: talk.trim() }];

/** N18, N20. The players' own words. */
export function Talk({ title, prompt }: { title: string; prompt: string }): ReactNode {
  const { give } = useStory();
  const [{ talk }, change] = useDrafts();
  const id = useId();
  const write = (): void => {
    if (!give(talkCommands(talk))) return;
    change({ talk: '' });
    notify('It is in the journal.');
  };
  return (
    <section className={`${styles.section} ${styles.talk}`}>
      <h2 id={id}>{title}</h2>
      <textarea
        aria-labelledby={id}
        rows={2}
        maxLength={MOST_PROSE}
        placeholder={prompt}
        value={talk}
        onChange={({ target }) => change({ talk: target.value })}
      />
      {talk.trim() !== '' && <Button onClick={write}>Write it in the journal</Button>}
    </section>
  );
}
