import type { Pack } from '../../../engine/campaign/pack/pack';
import type { Aim } from '../../../engine/core/aims';
import { perGame, sharesOf, winRates, winsIn } from '../../../sim/commonFigures';
import { figureGroup, type FigureGroup, type Figures } from '../../../sim/figures';
import { subjectsOf } from '../../../sim/standings';
import type { Batch } from './batch';
import { subjectsIn } from './subjects';

/** The means that are taken over whole operations. */
export const PER_GAME_NAMES = {
  scenes: 'Scenes',
  checks: 'Checks',
  pushes: 'Pushes',
  battles: 'Battles',
  mechsLost: 'Mechs lost',
  falls: 'Pilots down',
  deaths: 'Deaths',
  decisions: 'Decisions',
};

const OVERALL = { battles: 'Battles won', checks: 'Checks passed', deaths: 'Games with a death' };

const STANDARD_AIMS: Aim[] = [
  { figure: 'overall.battles', least: 0.5, most: 0.8 },
  { figure: 'battles', least: 0.4, most: 0.9 },
  { figure: 'endings', least: 0, most: 0.7, exclusive: true },
  { figure: 'scenes', least: 0, exclusive: true },
];

function groups(pack: Pack, batch?: Batch): FigureGroup[] {
  const { endings, missions, battles, scenes } = subjectsIn(pack, batch);
  const kind = 'share';
  return [
    sharesOf({ id: 'overall', title: 'Overall' }, (name) => name, OVERALL),
    figureGroup(
      { id: 'endings', title: 'Endings', each: 'The share of each ending', kind, name: (name) => `Ending: ${name}` },
      endings,
    ),
    winRates(
      {
        id: 'battles',
        title: 'Battles',
        each: 'Wins in each battle',
        note: 'A battle counts in the games that reached it.',
      },
      battles,
      { name: winsIn },
    ),
    winRates({ id: 'missions', title: 'Missions', each: 'Wins in each mission' }, missions, {
      name: (name) => `Wins in the mission ${name}`,
    }),
    perGame(PER_GAME_NAMES),
    figureGroup(
      {
        id: 'scenes',
        title: 'Scenes reached',
        each: 'Games that reach each scene',
        kind,
        name: (name) => `Games that reach ${name}`,
      },
      scenes,
    ),
    figureGroup(
      {
        id: 'reserves',
        title: 'Reserves won',
        each: 'Games that win each reserve',
        note: 'At least once in a game.',
        kind,
        minor: true,
        name: (name) => `Games that win ${name}`,
      },
      subjectsOf(pack.reserves),
    ),
  ];
}

export const figures: Figures<Batch> = {
  groups,
  standardAims: STANDARD_AIMS,
  aimsAreFor: ({ bots }) => (bots.every(({ name }) => name === 'veteran') ? undefined : 'Veteran on both sides'),
};
