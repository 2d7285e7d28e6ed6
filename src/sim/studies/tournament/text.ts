import { percent } from '../../../saves/words';
import { percentage } from '../../standings';
import { csvOf } from '../../tables/csv';
import { columnLines, oneLine } from '../../tables/text';
import type { TournamentFindings } from './findings';
import { counterText, mixText, rangeText, readingOf, settingText, tournamentVerdict } from './words';

const MARKS = { ahead: '+', behind: '-', noise: ' ' };

export function tournamentText(findings: TournamentFindings): string {
  const { rosters, cells, overall, counters, mix } = findings;
  const { headline, detail } = tournamentVerdict(findings);
  const numbered = rosters.map((name, place) => `${place + 1} ${name}`);
  const matrix = cells.map((line, row) => [
    numbered[row] ?? '',
    ...line.map((cell, column) =>
      !cell || cell.winRate === null
        ? ''
        : `${percent(cell.winRate)} (${rangeText(cell)})${MARKS[readingOf(findings, row, column)]}`,
    ),
  ]);
  const standings = overall.map((all, place) => {
    const [share, counter] = [mix.shares[place], counters[place]];
    return [
      ...[numbered[place] ?? '', percentage(all.winRate), rangeText(all), String(all.draws)],
      ...(share ? [percent(share.share), rangeText(share)] : []),
      counter ? counterText(findings, counter) : '',
    ];
  });
  const lines = [
    oneLine(settingText(findings)),
    oneLine(`${headline}. ${detail}`),
    '',
    'Wins of each row against each column, with 95% intervals. + and - mark a lead that is more than noise.',
    ...columnLines(['Roster', ...rosters.map((_, place) => `${place + 1} `)], matrix),
    '',
    ...columnLines(['Roster', 'Wins', 'Interval', 'Draws', 'Best mix', 'Range', 'Beaten by'], standings),
    '',
    `The best mix is the one that is hardest to beat. ${mixText(findings)}`,
  ];
  return `${lines.join('\n')}\n`;
}

const FIELDS = [
  ...['roster', 'against', 'games', 'wins', 'losses', 'draws', 'winRate', 'low', 'high', 'reading'],
  ...['mixShare', 'mixLow', 'mixHigh', 'counter'],
];

/** A line for each cell, and then one for each roster against all, with no `against`. */
export function tournamentCsv(findings: TournamentFindings): string {
  const { rosters, cells, overall, counters, mix } = findings;
  const ofCells = cells.flatMap((line, row) =>
    line.flatMap((cell, column) =>
      cell
        ? {
            ...cell,
            noise: null,
            roster: cell.name,
            against: rosters[column],
            reading: readingOf(findings, row, column),
          }
        : [],
    ),
  );
  const ofRosters = overall.map((all, place) => {
    const { share: mixShare, low: mixLow, high: mixHigh } = mix.shares[place] ?? {};
    return { ...all, noise: null, roster: all.name, mixShare, mixLow, mixHigh, counter: counters[place]?.reading };
  });
  return csvOf(FIELDS, [...ofCells, ...ofRosters]);
}
