import type { Pack } from '../../../engine/overcharge/pack/pack';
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
import type { FigureGroup, Figures } from '../../../sim/figures';
import { subjectsOf } from '../../../sim/standings';
import { aimsAreFor, STANDARD_AIMS } from './aims';
import { type Batch, contenderNames, MODES } from './batch';
import {
  ACTION_NAMES,
  CAUSE_NAMES,
  DAMAGE_NAMES,
  ENDING_NAMES,
  FIRST_LOSS,
  FIRST_SIDE,
  gearSubjects,
  PER_GAME_NAMES,
  SIGHT_NAMES,
} from './names';

const duelGroups = (pack: Pack, batch?: Batch): FigureGroup[] => [
  winRates({ id: 'frames', title: 'Wins by frame', each: 'Wins for each frame' }, subjectsOf(pack.frames)),
  winRates({ id: 'gear', title: 'Wins by gear', each: 'Wins for each piece of gear' }, gearSubjects(pack)),
  ...courseFigures({
    causes: CAUSE_NAMES,
    rounds: pack.numbers.duel.rounds,
    cells: 'hexes',
    maps: subjectsOf(pack.maps).filter(({ id }) => batch?.maps.includes(id) ?? true),
  }),
];

const sortieGroups = ({ battles, enemies }: Pack): FigureGroup[] => [
  winRates({ id: 'battles', title: 'Battles won', each: 'Wins in each battle' }, subjectsOf(battles), { name: winsIn }),
  damageBy(
    { id: 'enemyDamage', title: 'Damage, by enemy', each: 'Damage of each enemy' },
    'enemies',
    subjectsOf(enemies),
  ),
];

function groups(pack: Pack, batch?: Batch): FigureGroup[] {
  const modes = batch ? [batch.mode] : MODES;
  const frames = subjectsOf(pack.frames);
  const note = 'In one game, for a pilot who has it. This settles far sooner than a win rate.';
  return [
    modeWins(batch && { ...batch, names: contenderNames(batch) }, [FIRST_SIDE, FIRST_LOSS], {
      id: 'sorties',
      name: 'The squad',
      title: 'Sorties completed',
    }),
    winRates({ id: 'squads', title: 'Wins by squad', each: 'Wins for each ready-made squad' }, subjectsOf(pack.squads)),
    damageBy(
      { id: 'weaponDamage', title: 'Damage, by weapon', each: 'Damage of each weapon', note },
      'weapons',
      subjectsOf(pack.weapons),
    ),
    damageBy({ id: 'mechDamage', title: 'Damage, by frame', each: 'Damage of each frame' }, 'frames', frames),
    survivalOf({ id: 'survival', title: 'Survival by frame', each: 'Survival of each frame' }, 'frames', frames),
    ...modes.flatMap((mode) => (mode === 'duel' ? duelGroups(pack, batch) : sortieGroups(pack))),
    perGame(...modes.map((mode) => PER_GAME_NAMES[mode])),
    sharesOf({ id: 'turns', title: 'Mechs’ turns' }, () => 'Mechs’ turns with an Overcharge', {
      overcharge: 'With an Overcharge',
    }),
    sharesOf(
      { id: 'sights', title: 'Turns up in games', note: 'At least once, on either side.' },
      (name) => `Games with ${name.charAt(0).toLowerCase()}${name.slice(1)}`,
      SIGHT_NAMES,
    ),
    actionShares(ACTION_NAMES),
    sharesOf({ id: 'damage', title: 'HP lost to' }, (name) => `Share of damage: ${name}`, DAMAGE_NAMES),
    endings(...modes.map((mode) => ENDING_NAMES[mode])),
  ];
}

export const figures: Figures<Batch> = { groups, standardAims: STANDARD_AIMS, aimsAreFor, modes: MODES };
