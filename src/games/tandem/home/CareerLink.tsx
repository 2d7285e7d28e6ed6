import type { ReactNode } from 'react';
import { resumeGame } from '../../../store/resumeGame';
import { addressOf } from '../../../store/screen';
import { Button, ButtonLink } from '../../../ui/kit/Button';
import { useGames } from '../../../ui/library/useGames';
import { tandem } from '../files/game';
import { chooseMode } from '../newMatch/matchForm';
import { CAREER_MARK } from '../words/progress';
import styles from './career-link.module.css';

/** Starts a career, or goes on with the last that is unfinished. */
export function CareerLink(): ReactNode {
  const career = useGames()?.find(
    ({ system, game, damage }) =>
      system === tandem.rules.system && damage === undefined && !game?.finished && game?.progress.includes(CAREER_MARK),
  );
  const start = { href: addressOf('new'), onClick: () => chooseMode('career') };
  if (!career)
    return (
      <ButtonLink className={styles.career} {...start}>
        <b>Start a career</b> <small>Written missions, against the GM</small>
      </ButtonLink>
    );
  return (
    <div className={styles.both}>
      <Button className={styles.career} onClick={() => void resumeGame(career.key)}>
        <b>Continue the career</b> <small className="clip">{career.game?.progress.replace(CAREER_MARK, '')}</small>
      </Button>
      <ButtonLink {...start}>New career</ButtonLink>
    </div>
  );
}
