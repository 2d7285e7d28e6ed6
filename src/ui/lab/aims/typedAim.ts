import { type Aim, MOST_BOUND } from '../../../engine/core/aims';
import { rounded } from '../../../sim/arithmetic';
import type { FigureKind } from '../../../sim/figures';
import { rangeFault } from '../../../sim/packAims';

const scaleOf = (kind: FigureKind): number => (kind === 'share' ? 100 : 1);

/** A share is typed in percent. */
export const typedBound = (bound: number | undefined, kind: FigureKind): string =>
  bound === undefined ? '' : String(rounded(bound * scaleOf(kind), 4));

function readBound(typed: string, kind: FigureKind): number | string | undefined {
  const text = typed.normalize('NFKC').replace(/\s/g, '');
  if (text === '') return undefined;
  const digits = (kind === 'share' ? text.replace(/%$/, '') : text).replace(',', '.');
  if (/^[1-9]\d{0,2},\d{3}$/.test(text)) return `“${text}” may mean thousands or decimals. Write it without the comma.`;
  if (!/^\+?(\d+\.?\d*|\.\d+)$/.test(digits)) return `“${typed.trim()}” is not a number from 0 up.`;
  return Number(digits) > MOST_BOUND ? `“${text}” is too large.` : rounded(Number(digits) / scaleOf(kind), 6);
}

/** The aim with the range that was typed, or why that is none. With both bounds empty there is no aim. */
export function readAim(
  aim: Omit<Aim, 'least' | 'most'>,
  kind: FigureKind,
  typed: [string, string],
): Aim | string | undefined {
  const [least, most] = [readBound(typed[0], kind), readBound(typed[1], kind)];
  if (typeof least === 'string') return least;
  if (typeof most === 'string') return most;
  if (least === undefined && most === undefined) return undefined;
  const { figure, exclusive, mode } = aim;
  const read: Aim = {
    figure,
    ...(least !== undefined && { least }),
    ...(most !== undefined && { most }),
    ...(exclusive && { exclusive }),
    ...(mode !== undefined && { mode }),
  };
  return rangeFault(read, kind) ?? read;
}
