import { type ReactNode, useMemo } from 'react';
import type { Types } from '../../engine/core/rules';
import type { Game } from '../../saves/game';
import { useOpenPack } from '../../store/openMatch';
import { useScreen, WITH_A_STORED_GAME } from '../../store/screen';
import type { Books } from './books';
import { Reader } from './Reader';

interface PackReaderProps<T extends Types> {
  game: Game<T>;
  chosen: T['pack'];
  booksOf: (pack: T['pack']) => Books;
  rule: string | null;
}

/** The rules of the match on screen, or else of the chosen pack. */
export function PackReader<T extends Types>({ game, chosen, booksOf, rule }: PackReaderProps<T>): ReactNode {
  const playing = useScreen(({ screen }) => screen === 'learn' || WITH_A_STORED_GAME.includes(screen));
  const inPlay = useOpenPack(game);
  const pack = playing && inPlay ? inPlay : chosen;
  const books = useMemo(() => booksOf(pack), [booksOf, pack]);
  // Translated text cannot be updated, so other numbers need a new reader.
  return <Reader key={JSON.stringify([rule, pack])} books={books} rule={rule} />;
}
