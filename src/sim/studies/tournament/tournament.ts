import { counted, firstFew } from '../../../saves/words';
import type { AccountFigure } from '../../account';
import type { Standing } from '../../standings';
import type { Duels } from '../duels';
import { type FixedStudy, fixedStudy } from '../fixed';
import { findingsOf, type TournamentFindings } from './findings';
import { pairingsOf, winsOnly } from './pairings';
import { batchOfPairing, questionSchemaOf, type TournamentQuestion } from './question';
import { tournamentCsv, tournamentText } from './text';
import { tournamentVerdict } from './words';

const MOST_NAMED = 6;

const namesOf = (rosters: TournamentQuestion['rosters']): string =>
  firstFew(
    rosters.map(({ name }) => name),
    MOST_NAMED,
  ).join(', ');

function figuresOf({ rosters, cells, overall }: TournamentFindings): AccountFigure[] {
  const figure = ({ name, winRate: value, low, high }: Standing, against: string): AccountFigure => ({
    ...{ id: `tournament ${JSON.stringify([name, against])}`, name: `Wins for ${name} against ${against}` },
    ...{ kind: 'share', value, low, high },
  });
  const ofCells = pairingsOf(rosters.length).flatMap(([row, column]) => {
    const cell = cells[row]?.[column];
    return cell ? figure(cell, rosters[column] ?? '') : [];
  });
  return [...overall.map((all) => figure(all, 'all the others')), ...ofCells];
}

/** Every two rosters meet. The question must have no `tournamentFaults`. */
export const tournamentOf = (duels: Duels): FixedStudy<TournamentQuestion, TournamentFindings> =>
  fixedStudy({
    kind: 'tournament',
    questionSchema: questionSchemaOf(duels),
    batches: (question) =>
      pairingsOf(question.rosters.length).map((pairing) => batchOfPairing(duels, question, pairing)),
    trim: winsOnly,
    findings: findingsOf,
    csv: (_, findings) => tournamentCsv(findings),
    account: ({ pack, rosters, bot, games, seed }, findings) => ({
      asked: `${namesOf(rosters)}: ${counted(games, 'game')} for each pair, by ${bot}`,
      seed,
      packs: [pack],
      headline: findings ? tournamentVerdict(findings).headline : 'No round was finished',
      text: findings ? tournamentText(findings) : '',
      figures: findings ? figuresOf(findings) : [],
    }),
  });
