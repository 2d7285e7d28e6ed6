import type { Account } from '../account';
import { percentage } from '../standings';
import type { Duels } from '../studies/duels';
import { columnLines, oneLine } from '../tables/text';
import type { FreshGames, SearchFindings, SearchQuestion, Undone } from './findings';
import {
  choiceName,
  detailOf,
  headlineOf,
  HOW_CHOICES_ARE_TESTED,
  opponentsText,
  points,
  readingOf,
  restsOnText,
} from './words';

const opponentLines = ({ opponents }: FreshGames): string[] =>
  columnLines(
    ['Against', 'Wins', '95% interval', 'Games'],
    opponents.map(({ name, winRate, low, high, games }) => [
      ...[name, percentage(winRate)],
      ...[`${percentage(low)} to ${percentage(high)}`, `${games}`],
    ]),
  );

const choiceLines = (choices: readonly Undone[]): string[] => [
  oneLine(restsOnText(choices)),
  ...(choices.length > 0 ? [HOW_CHOICES_ARE_TESTED] : []),
  ...columnLines(
    ['Without', 'Wins', 'Drop', '95% interval', 'Games', 'Reading'],
    choices.map((choice) => [
      ...[choiceName(choice), percentage(choice.winRate), points(choice.drop)],
      ...[`${points(choice.low)} to ${points(choice.high)}`, `${choice.games}`, readingOf(choice)],
    ]),
  ),
];

export function searchText(question: SearchQuestion, findings: SearchFindings): string {
  const { units, fresh, choices } = findings;
  const unitLines = units.map((fittings, at) =>
    oneLine(`  ${at + 1}. ${fittings.map(({ kind, items }) => `${kind}: ${items}.`).join(' ')}`),
  );
  const sections = [
    [oneLine(`${headlineOf(question, findings)}.`), detailOf(findings)],
    unitLines,
    fresh && fresh.opponents.length > 1 ? opponentLines(fresh) : [],
    choices ? choiceLines(choices) : [],
  ];
  return `${sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')}\n`;
}

export function accountOf(duels: Duels, question: SearchQuestion, findings: SearchFindings | null): Account {
  const fresh = findings?.fresh;
  return {
    asked: `The strongest roster against ${opponentsText(question)}`,
    seed: question.seed,
    packs: [question.pack],
    headline: headlineOf(question, findings),
    text: findings ? searchText(question, findings) : '',
    figures: fresh
      ? [
          {
            id: 'search.winRate',
            name: 'Wins for the best roster found',
            kind: 'share',
            value: fresh.winRate,
            low: fresh.low,
            high: fresh.high,
          },
        ]
      : [],
    ...(findings && { roster: duels.writeRoster(findings.roster) }),
  };
}
