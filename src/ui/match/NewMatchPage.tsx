import clsx from 'clsx';
import type { ReactNode, SubmitEvent } from 'react';
import type { PackEditor } from '../../store/packs/packEditor';
import { addressOf } from '../../store/screen';
import { Button, ButtonLink } from '../kit/Button';
import { PackChoice } from '../workshop/PackChoice';
import { MatchPage } from './MatchPage';
import styles from './new-match-page.module.css';

interface NewMatchPageProps {
  editor: PackEditor;
  /** What is begun, such as "match". */
  subject: string;
  /** A choice of what to begin, beside the heading. */
  mode?: ReactNode;
  seed: string;
  onSeed: (seed: string) => void;
  onBegin: () => void;
  /** Two columns of fieldsets. */
  children: ReactNode;
}

/** The form that begins a match, with the choice of pack and seed. */
export function NewMatchPage({ editor, subject, mode, seed, onSeed, onBegin, children }: NewMatchPageProps): ReactNode {
  const begin = (event: SubmitEvent): void => {
    event.preventDefault();
    onBegin();
  };
  const header = (
    <>
      <h1>New {subject}</h1>
      {mode && <div className={styles.mode}>{mode}</div>}
      <div className="row">
        <PackChoice editor={editor} />
        <ButtonLink href={addressOf('home')}>Back</ButtonLink>
      </div>
    </>
  );
  const footer = (
    <>
      <label className={clsx(styles.seed, 'row')}>
        Seed
        <input
          type="text"
          maxLength={200}
          placeholder="Random"
          value={seed}
          onChange={({ target }) => onSeed(target.value)}
        />
        <small className="muted">The same seed and the same choices give the same dice.</small>
      </label>
      <Button type="submit" primary side={0}>
        Begin the {subject}
      </Button>
    </>
  );
  return (
    <main>
      <MatchPage
        as="form"
        className={styles.form}
        data-testid="new-match"
        header={header}
        footer={footer}
        onSubmit={begin}
      >
        {children}
      </MatchPage>
    </main>
  );
}
