import type { ReactNode } from 'react';
import { resumeGame } from '../../store/resumeGame';
import { addressOf } from '../../store/screen';
import type { Listing } from '../../store/storage';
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

/** A game's latest match that is unfinished, and has `mark` in its line in a list of games. */
export const useUnfinished = (system: string, mark = ''): Listing | undefined =>
  useGames()?.find(
    ({ game, damage, ...stored }) =>
      stored.system === system && damage === undefined && !game?.finished && game?.progress.includes(mark),
  );

export function ContinueButton({
  listing,
  noun,
  mark = '',
}: {
  listing: Listing;
  noun: string;
  mark?: string;
}): ReactNode {
  return (
    <Button className={styles.campaign} onClick={() => void resumeGame(listing.key)}>
      <b>Continue the {noun}</b> <small>{listing.game?.progress.replace(mark, '')}</small>
    </Button>
  );
}

/** Starts a campaign, or goes on with the last that is unfinished. */
export function CampaignLink({ system, noun, note, mark, onNew }: CampaignLinkProps): ReactNode {
  const last = useUnfinished(system, mark);
  const start = { href: addressOf('new'), onClick: onNew };
  if (!last)
    return (
      <ButtonLink className={styles.campaign} {...start}>
        <b>Start a {noun}</b> <small>{note}</small>
      </ButtonLink>
    );
  return (
    <div className={styles.both}>
      <ContinueButton listing={last} noun={noun} mark={mark} />
      <ButtonLink {...start}>New {noun}</ButtonLink>
    </div>
  );
}
