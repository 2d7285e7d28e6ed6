import { seededDice } from '../../engine/core/dice';
import type { Duels } from '../studies/duels';
import type { Study, StudyTools } from '../studies/study';
import { accountOf } from './account';
import { Arena } from './arena';
import { budgetFaults, budgetOf } from './budget';
import { buildUnits, type Unit } from './catalogue';
import { fittingsOf, freshGames, suspects, undo } from './evidence';
import { Field } from './field';
import { type SearchFindings, type SearchQuestion, termsOf, type Undone } from './findings';
import { opponentsText } from './words';

const LONGEST_NAME = 60;

/** Every reason that a search cannot be run, a sentence each. */
export function searchFaults(duels: Duels, question: SearchQuestion): string[] {
  const { pack, opponents, level, games, seed } = question;
  if (opponents.length === 0) return ['Choose a roster to beat.'];
  const illegal = opponents.flatMap((roster) =>
    duels.rosterFaults(pack, roster).map((fault) => `${roster.name} is not legal under ${pack.name}. ${fault}`),
  );
  if (illegal.length > 0) return illegal;
  const batches = opponents.map((roster) => duels.between(termsOf(question, 2, seed), { ...roster, level }, roster));
  return [...new Set(batches.flatMap((batch) => duels.batchFaults(batch))), ...budgetFaults(games, opponents.length)];
}

async function search(
  duels: Duels,
  question: SearchQuestion,
  { play, report }: StudyTools<SearchFindings>,
): Promise<SearchFindings> {
  const { pack, opponents, level, games, seed } = question;
  const [catalogue, budget] = [duels.catalogue(pack, level), budgetOf(games, opponents.length)];
  const dice = seededDice(`${seed}/choices`);
  const arena = (purpose: string): Arena => new Arena(duels, question, play, purpose);
  const name = `${opponents.length > 1 ? 'Strongest against' : 'Counter to'} ${opponentsText(question)}`
    .slice(0, LONGEST_NAME)
    .trim();

  let tried = 0;
  function show(units: readonly Unit[], more?: Partial<SearchFindings>): SearchFindings {
    const [roster, words] = [catalogue.rosterOf(name, units), units.map((unit) => fittingsOf(catalogue, unit))];
    const findings = { roster, units: words, tried, fresh: null, choices: null, ...more };
    report(findings);
    return findings;
  }

  const field = new Field(catalogue, arena('search'), dice, (best, count) => {
    tried = count;
    show(best);
  });
  const given = [...opponents, ...duels.readyMade(pack, level)]
    .map((roster) => catalogue.unitsOf(roster))
    .map((units) => buildUnits(catalogue, dice, ({ length }) => units.slice(length, length + 1)));
  const units = await field.search(budget, given);

  const { roster } = show(units);
  const [bouts = []] = await arena('fresh').bouts([roster], budget.fresh * opponents.length);
  const fresh = freshGames(bouts, roster, opponents);
  show(units, { fresh });

  const test = { catalogue, units, fresh, dice, arena: arena('undone'), pairs: budget.undone.pairs };
  const choices: Undone[] = [];
  for (const item of suspects(catalogue, units, field.model.byChoices(), dice).slice(0, budget.undone.choices))
    choices.push(await undo(item, test));
  return show(units, { fresh, choices: choices.sort((a, b) => b.drop - a.drop) });
}

/** The strongest legal roster against some opponents that a budget of games can find. The question must have no faults. */
export const searchStudy = (duels: Duels): Study<SearchQuestion, SearchFindings> => ({
  kind: 'search',
  gamesIn: ({ games }) => games,
  run: (question, tools) => search(duels, question, tools),
  account: (question, findings) => accountOf(duels, question, findings),
});
