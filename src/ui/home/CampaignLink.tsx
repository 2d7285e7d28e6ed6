import type { ReactNode } from 'react';
import { resumeGame } from '../../store/resumeGame';
import { addressOf } from '../../store/screen';
import { Button, ButtonLink } from '../kit/Button';
import { useGames } from '../library/useGames';
import styles from './campaign-link.module.css';

interface CampaignLinkProps {
  system: string;
  /** What the game calls one, such as "career". */
  noun: string;
  note: string;
  /** Begins its line in a list of games. */
  mark: string;
  /** Called as the link to New match is followed. */
  onNew: () => void;
}

/** Starts a campaign, or goes on with the last that is unfinished. */
export function CampaignLink({ system, noun, note, mark, onNew }: CampaignLinkProps): ReactNode {
  const last = useGames()?.find(
    ({ game, damage, ...stored }) =>
      stored.system === system && damage === undefined && !game?.finished && game?.progress.includes(mark),
  );
  const start = { href: addressOf('new'), onClick: onNew };
  if (!last)
    return (
      <ButtonLink className={styles.campaign} {...start}>
        <b>Start a {noun}</b> <small>{note}</small>
      </ButtonLink>
    );
  return (
    <div className={styles.both}>
      <Button className={styles.campaign} onClick={() => void resumeGame(last.key)}>
        <b>Continue the {noun}</b> <small>{last.game?.progress.replace(mark, '')}</small>
      </Button>
      <ButtonLink {...start}>New {noun}</ButtonLink>
    </div>
  );
}
