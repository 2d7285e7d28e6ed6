import type { ReactNode } from 'react';
import { PackReader } from '../../../ui/rulebook/PackReader';
import { campaign } from '../files/game';
import { useChosenPack } from '../workshop/packs';
import { booksOf } from './books';

export default function Rulebook({ rule }: { rule: string | null }): ReactNode {
  return <PackReader game={campaign} chosen={useChosenPack()} booksOf={booksOf} rule={rule} />;
}
