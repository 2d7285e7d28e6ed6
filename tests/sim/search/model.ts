import { seededDice } from '../../../src/engine/core/dice';
import type { Catalogue, Unit } from '../../../src/sim/search/catalogue';
import type { SearchFindings, SearchQuestion } from '../../../src/sim/search/findings';
import { searchStudy } from '../../../src/sim/search/search';
import { moments } from '../../../src/sim/statistics';
import type { Duels } from '../../../src/sim/studies/duels';
import { Cancelled, type Portion } from '../../../src/sim/studies/study';
import { addTally, emptyTally, keyOf } from '../../../src/sim/tally';

/** A cheap model of a game: two units of five slots, whose chance of winning is a given function. */
export interface Toy {
  name: string;
  units: Unit[];
}

const slot = (key: string, kind = key) => ({
  ...{ key, kind, mayBeEmpty: false, leads: kind === 'tool' },
  items: [0, 1, 2, 3, 4, 5].map((at) => ({ id: `${kind}${at}`, name: `${kind} ${at}` })),
});

/** The last hat and the last boots may not be worn together. */
export const catalogue: Catalogue<Toy> = {
  size: 2,
  slots: [slot('hat'), slot('coat'), slot('boots'), slot('right', 'tool'), slot('left', 'tool')],
  canFinish: ({ hat, boots }) => hat !== 'hat5' || boots !== 'boots5',
  rosterOf: (name, units) => ({ name, units: [...units] }),
  unitsOf: ({ units }) => units,
};

const plain = { hat: 'hat0', coat: 'coat0', boots: 'boots0', right: 'tool0', left: 'tool0' };
export const opponent = (name: string): Toy => ({ name, units: [plain, plain] });

const duels = {
  catalogue: () => catalogue,
  readyMade: () => [],
  between: (terms: object, first: Toy, second: Toy) => ({ ...terms, first, second }),
  writeRoster: JSON.stringify,
} as unknown as Duels;

export const study = searchStudy(duels);
export const questionOf = (more: Partial<SearchQuestion>): SearchQuestion => ({
  ...{ pack: { id: 'toy', name: 'Toy' }, opponents: [opponent('The plain')] },
  ...{ level: 0, bot: 'veteran', games: 2000, seed: 'toy', ...more },
});

export type Played = Portion<{ seed: string; first: Toy; second: Toy }>;

/** `chance` is a unit's, and a roster has the mean of its units'. The study is cancelled once `cancelAt` holds. */
export async function searched(
  chance: (unit: Unit, against: string) => number,
  more: Partial<SearchQuestion> = {},
  cancelAt: (next: Played) => boolean = () => false,
) {
  const [played, reports]: [Played[], SearchFindings[]] = [[], []];
  function tallyOf(portion: Played) {
    if (cancelAt(portion)) throw new Cancelled();
    played.push(portion);
    const { batch, pairs } = portion;
    const [first, second] = batch.first.units.map((unit) => chance(unit, batch.second.name));
    const tally = emptyTally();
    for (let pair = pairs[0]; pair < pairs[1]; pair++) {
      const dice = seededDice(`${batch.seed}/${pair}`);
      const game = () => Number(dice.roll(1000, 'game') <= 500 * (first + second));
      const sums = moments([game() + game(), 2]);
      const ratios = { [keyOf('contenders', 'won', 0)]: sums, [keyOf('contenders', 'decided', 0)]: sums };
      addTally(tally, { ...emptyTally(), pairs: 1, ratios });
    }
    return tally;
  }
  await study
    .run(questionOf(more), {
      play: async (portions) => (portions as unknown as Played[]).map(tallyOf),
      report: (findings) => reports.push(findings),
    })
    .catch((error) => {
      if (!(error instanceof Cancelled)) throw error;
    });
  const findings = reports.at(-1)!;
  return { played, reports, findings, units: (findings.roster as Toy).units };
}
