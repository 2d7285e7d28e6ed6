import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import { useStore } from 'zustand';
import { fileStem } from '../../../saves/words';
import { download } from '../../../store/files';
import { useNotes, usePlaybackOf, useStoreOf } from '../../../store/match/hooks';
import { useOpenedFrom } from '../../../store/matchScreens';
import { exportGame } from '../../../store/resumeGame';
import { openRules } from '../../../store/rulebook';
import { addressOf } from '../../../store/screen';
import { AppBar } from '../../../ui/kit/AppBar';
import { Button, ButtonLink } from '../../../ui/kit/Button';
import { Menu } from '../../../ui/kit/Menu';
import { NoteDialog } from '../../../ui/replay/NoteDialog';
import { campaign } from '../files/game';
import { type Chapter, journalOf } from '../words/journal';
import { Contents } from './Contents';
import styles from './journal.module.css';
import { journalMarkdown } from './markdown';
import { turnTo, useJournalPlace } from './place';
import { SectionView } from './SectionView';

/** The campaign's replay: its story so far, a chapter at a time. */
export default function Journal(): ReactNode {
  const store = useStoreOf(campaign);
  const { pack, state, save } = useStore(store, ({ match }) => match);
  const [{ events }, notes] = [usePlaybackOf(campaign), useNotes()];
  const chapters = useMemo(() => journalOf(pack, events, notes), [pack, events, notes]);
  const at = useJournalPlace(store);
  const chapter = chapters.findLast(({ from }) => from <= at);
  const section = chapter?.sections.find(({ to }) => at <= to) ?? chapter?.sections.at(-1);
  const next = chapter && chapters[chapters.indexOf(chapter) + 1];
  const turn = ({ from }: Chapter): void => turnTo(store, from);

  const book = useRef<HTMLElement>(null);
  const place = section ? (chapter?.sections.indexOf(section) ?? 0) : 0;
  useEffect(() => {
    // After a new screen has been put at its top.
    const frame = requestAnimationFrame(() => {
      const target = book.current?.querySelectorAll('section')[place];
      if (place > 0) target?.scrollIntoView();
      else scrollTo(0, 0);
    });
    return () => cancelAnimationFrame(frame);
  }, [chapter?.kicker, place]);

  const title = save.title ?? state.company;
  const exportMarkdown = (): void =>
    download(`${fileStem(title)}-journal.md`, journalMarkdown(title, chapters), 'text/markdown');
  const from = useOpenedFrom();
  const back = (
    <ButtonLink primary href={addressOf(from ?? 'table')}>
      Back to the {from ?? 'story'}
    </ButtonLink>
  );
  const actions = (
    <>
      <ButtonLink href={addressOf('debrief')}>Debrief</ButtonLink>
      <Button onClick={() => openRules()}>Rules</Button>
      <Menu
        label="Export"
        items={[
          { label: 'The journal, as Markdown', note: 'To read, print or post.', run: exportMarkdown },
          { label: 'The save', note: 'The whole campaign with its battles, to play on.', run: exportGame },
        ]}
      />
      {back}
    </>
  );
  return (
    <main className={styles.journal} data-testid="journal">
      <AppBar className={styles.bar} title="Journal" actions={actions} />
      <div className={styles.desk}>
        <Contents title={title} chapters={chapters} open={chapter} onTurn={turn} />
        {chapter && (
          <article ref={book} key={chapter.kicker} className={styles.book} aria-label={chapter.kicker}>
            <header>
              <small className="kicker">{chapter.kicker}</small>
              <h2>{chapter.title || 'Not yet briefed'}</h2>
            </header>
            {chapter.sections.map((each, index) => (
              <SectionView key={index} section={each} />
            ))}
            <footer>
              {next ? (
                <Button primary onClick={() => turn(next)}>
                  Read on: {next.title || next.kicker}
                </Button>
              ) : (
                <p className="muted">{state.ending ? 'Here the journal ends.' : 'The rest is still to be played.'}</p>
              )}
            </footer>
          </article>
        )}
      </div>
      <NoteDialog title="Pin a note to the journal" />
    </main>
  );
}
