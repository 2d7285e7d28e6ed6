import type { Pack } from '../../../engine/tandem/pack/pack';
import { counted } from '../../../saves/words';
import {
  actionShares,
  courseFigures,
  damageBy,
  endings,
  modeWins,
  perGame,
  sharesOf,
  survivalOf,
  winRates,
  winsIn,
} from '../../../sim/commonFigures';
import { type FigureGroup, figureGroup, type Figures } from '../../../sim/figures';
import { subjectsOf } from '../../../sim/standings';
import { SPEED_NAMES } from '../words/labels';
import { aimsAreFor, STANDARD_AIMS } from './aims';
import { type Batch, contenderNames, MODES } from './batch';
import { inGoodLoadouts } from './loadouts';
import {
  ACTION_NAMES,
  additionSubjects,
  battleSubjects,
  DAMAGE_NAMES,
  ENDING_NAMES,
  FIRST_LOSS,
  FIRST_SIDE,
  PER_GAME_NAMES,
} from './names';

function duelGroups(pack: Pack, batch?: Batch): FigureGroup[] {
  const maps = subjectsOf(pack.maps).filter(({ id }) => batch?.maps.includes(id) ?? true);
  const orders = subjectsOf(pack.orders);
  return [
    winRates({ id: 'chassis', title: 'Wins by chassis', each: 'Wins for each chassis' }, subjectsOf(pack.chassis)),
    winRates(
      { id: 'orders', title: 'Wins for the side with more of an Order', each: 'Wins with more of each Order' },
      orders,
      { name: (name) => `Wins with more of ${name}` },
    ),
    winRates({ id: 'additions', title: 'Wins by addition', each: 'Wins for each addition' }, additionSubjects(pack)),
    figureGroup(
      {
        id: 'goodLoadouts',
        title: 'Good loadouts that hold an Order',
        each: 'Good loadouts that hold each Order',
        kind: 'share',
        minor: true,
        name: (name) => `Good loadouts that hold ${name}`,
      },
      orders.map((order) => ({
        ...order,
        sums: (tally) => (batch ? inGoodLoadouts(batch, tally, order.id) : undefined),
      })),
    ),
    ...courseFigures({ causes: DAMAGE_NAMES, rounds: pack.numbers.duel.rounds, cells: 'squares', maps }),
  ];
}

const careerGroups = (pack: Pack): FigureGroup[] => [
  winRates(
    { id: 'missions', title: 'Missions won', each: 'Wins in each mission after the first' },
    // The first is meant to be gentle.
    subjectsOf(pack.missions).map((mission, at) => ({ ...mission, apart: at === 0 })),
    { name: winsIn },
  ),
  figureGroup(
    {
      id: 'missionsLost',
      title: 'Missions lost in a career',
      kind: 'share',
      minor: true,
      name: (name) => `Careers that lose ${name.toLowerCase()}`,
    },
    Array.from({ length: pack.missions.length + 1 }, (_, lost) => ({
      id: String(lost),
      name: lost === 0 ? 'None' : counted(lost, 'mission'),
    })),
  ),
  winRates({ id: 'battles', title: 'Battles won', each: 'Wins in each battle', minor: true }, battleSubjects(pack), {
    name: winsIn,
  }),
  damageBy(
    { id: 'enemyDamage', title: 'Damage, by enemy', each: 'Damage of each enemy' },
    'enemies',
    subjectsOf(pack.enemies.filter(({ rank }) => rank !== 'structure')),
  ),
];

function groups(pack: Pack, batch?: Batch): FigureGroup[] {
  const modes = batch ? [batch.mode] : MODES;
  const chassis = subjectsOf(pack.chassis);
  const note = 'In a duel or a mission, for a crew that has it. This settles far sooner than a win rate.';
  return [
    modeWins(batch && { ...batch, names: contenderNames(batch) }, [FIRST_SIDE, FIRST_LOSS], {
      id: 'careers',
      name: 'The crews',
      title: 'Careers won',
    }),
    damageBy(
      { id: 'weaponDamage', title: 'Damage, by weapon', each: 'Damage of each weapon', note },
      'weapons',
      subjectsOf(pack.weapons),
    ),
    damageBy(
      { id: 'orderDamage', title: 'Damage, by Order', each: 'Damage of each Order' },
      'orders',
      subjectsOf(pack.orders.filter(({ effect }) => effect === 'strike')),
    ),
    damageBy({ id: 'mechDamage', title: 'Damage, by chassis', each: 'Damage of each chassis' }, 'chassis', chassis),
    survivalOf({ id: 'survival', title: 'Survival by chassis', each: 'Survival of each chassis' }, 'chassis', chassis),
    ...modes.flatMap((mode) => (mode === 'duel' ? duelGroups(pack, batch) : careerGroups(pack))),
    perGame(...modes.map((mode) => PER_GAME_NAMES[mode])),
    sharesOf(
      { id: 'speeds', title: 'Speeds declared', each: 'The share of each speed' },
      (name) => `${name} declarations`,
      SPEED_NAMES,
    ),
    actionShares(ACTION_NAMES),
    sharesOf({ id: 'damage', title: 'Metal lost to' }, (name) => `Share of damage: ${name}`, DAMAGE_NAMES),
    endings(...modes.map((mode) => ENDING_NAMES[mode])),
  ];
}

export const figures: Figures<Batch> = { groups, standardAims: STANDARD_AIMS, aimsAreFor, modes: MODES };
