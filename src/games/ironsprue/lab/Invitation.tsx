import type { ReactNode } from 'react';
import { assemble } from '../../../engine/ironsprue/build/assemble';
import { standardPack } from '../files/standardPack';
import { isSound, useChosenPack } from '../workshop/packs';
import { Portrait } from '../art/Portrait';
import styles from './invitation.module.css';

export function Invitation(): ReactNode {
  const chosen = useChosenPack();
  const pack = isSound(chosen) ? chosen : standardPack;
  return (
    <section className={styles.invitation} data-testid="lab-invitation">
      <div className={styles.lineUp}>
        {pack.kits.map((kit, place) => (
          <Portrait key={place} spec={assemble(pack, kit)} side={place < 2 ? 0 : 1} />
        ))}
      </div>
      <h2>What did that change do?</h2>
      <p>
        Bots play hundreds of games while you watch, and the Lab says which differences are real and which are only
        noise. Choose a question and press <b>Run</b>.
      </p>
      <p className="muted">
        For one click, use <b>Test the edit</b> on the <a href="#/bench">bench</a>, or start from a pack or a map in the{' '}
        <a href="#/workshop">workshop</a>. Bots cannot tell whether a game is fun.
      </p>
    </section>
  );
}
