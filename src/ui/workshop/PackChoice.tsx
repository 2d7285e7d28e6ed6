import type { ReactNode } from 'react';
import { useChosenPack } from '../../store/workshop/chosen';

export function PackChoice(): ReactNode {
  return <span>{useChosenPack().name}</span>;
}
