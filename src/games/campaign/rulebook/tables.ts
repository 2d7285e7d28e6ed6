import { checkOdds } from '../../../engine/campaign/checks/odds';
import type { Reserve } from '../../../engine/campaign/pack/catalogue';
import type { Pack } from '../../../engine/campaign/pack/pack';
import { capitalise } from '../../../engine/core/text';
import { percent, signed } from '../../../saves/words';
import { table } from '../../../ui/rulebook/markdown';
import { nameIn } from '../words/sentences/sentence';

const described = (header: string[], entries: readonly { name: string; text: string }[]): string =>
  table(
    header,
    entries.map(({ name, text }) => [name, text]),
  );

const reserves =
  (kind: Reserve['kind']) =>
  (pack: Pack): string =>
    described(
      ['Reserve', 'What it does'],
      pack.reserves.filter((reserve) => reserve.kind === kind),
    );

function oddsTable({ numbers: { check } }: Pack): string {
  const row = (bonus: number): string[] => [
    signed(bonus),
    ...[-1, 0, 1].map((dice) => percent(checkOdds(check, bonus, dice, 'normal').success)),
  ];
  return table(['Bonus', 'Difficult', 'Plain', 'With help'], [0, 2, 4, 6].map(row));
}

/** The tables that the rules draw from a pack, as Markdown. */
export const TABLES: Record<string, (pack: Pack) => string> = {
  odds: oddsTable,
  triggers: ({ triggers }) => described(['Trigger', 'It fits when you'], triggers),
  backgrounds: ({ backgrounds }) => described(['Background', 'What it was'], backgrounds),
  kit: ({ kit }) =>
    table(
      ['Kit', 'Kind', 'What it is'],
      kit.map(({ name, kind, text }) => [name, capitalise(kind), text]),
    ),
  resources: reserves('resource'),
  mechReserves: reserves('mech'),
  tacticalReserves: reserves('tactical'),
  downtime: (pack) =>
    table(
      ['Action', 'What it is', 'Triggers', 'It can win'],
      pack.downtime.map((action) => [
        action.name,
        action.text,
        ...(['triggers', 'reserves'] as const).map(
          (list) => action[list].map((id) => nameIn(pack[list], id)).join(', ') || '–',
        ),
      ]),
    ),
};
