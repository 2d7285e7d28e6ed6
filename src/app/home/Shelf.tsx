import type { ReactNode } from 'react';
import { addressOf } from '../../store/screen';
import { accentOf, type GameEntry, GAMES } from '../games';
import styles from './shelf.module.css';

/** Every game's box, which leads to its Home. A box is a picture, so that it costs none of the game's script. */
export function Shelf({ open }: { open: GameEntry }): ReactNode {
  return (
    <nav className={styles.shelf} aria-label="Games">
      {GAMES.map((game) => (
        <a
          key={game.system}
          className={styles.box}
          style={accentOf(game)}
          href={addressOf('home', game.system)}
          aria-current={game === open ? 'page' : undefined}
        >
          <img src={`boxes/${game.system}.svg`} alt="" width={120} height={72} />
          <b>{game.name}</b> <small>{game.tagline}</small>
        </a>
      ))}
    </nav>
  );
}
