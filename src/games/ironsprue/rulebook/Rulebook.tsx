import { type ReactNode, useMemo } from 'react';
import { useOpenPack } from '../../../store/openMatch';
import { useScreen, WITH_A_STORED_GAME } from '../../../store/screen';
import { Reader } from '../../../ui/rulebook/Reader';
import { useChosenPack } from '../workshop/packs';
import { booksOf } from './books';
import { ironsprue } from '../files/game';

/** The rules of the match on screen, or else of the chosen pack. */
export default function Rulebook({ rule }: { rule: string | null }): ReactNode {
  const playing = useScreen(({ screen }) => screen === 'learn' || WITH_A_STORED_GAME.includes(screen));
  const chosen = useChosenPack();
  const inPlay = useOpenPack(ironsprue);
  const pack = playing && inPlay ? inPlay : chosen;
  const books = useMemo(() => booksOf(pack), [pack]);
  // Translated text cannot be updated, so other numbers need a new reader.
  return <Reader key={JSON.stringify([rule, pack])} books={books} rule={rule} />;
}
