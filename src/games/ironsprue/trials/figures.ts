import { capitalise } from '../../../engine/core/text';
import { ACTION_NAMES } from '../../../engine/ironsprue/model/names';
import { ACTIONS } from '../../../engine/ironsprue/model/terms';
import { CLASSES } from '../../../engine/ironsprue/pack/catalogue';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { recordOf } from '../../../sim/arithmetic';
import {
  actionShares,
  contenderWins,
  courseFigures,
  damageBy,
  endings,
  NAMED_FIRST,
  perGame,
  sideWins,
  survivalOf,
  winRates,
} from '../../../sim/commonFigures';
import { type FigureGroup, figureGroup, type Figures, type Member } from '../../../sim/figures';
import { subjectsOf } from '../../../sim/standings';
import { keyOf } from '../../../sim/tally';
import { AIM_IDS, aimsAreFor, STANDARD_AIMS } from './aims';
import { type Batch, contenderNames, isDuel } from './batch';
import { CAUSE_NAMES, ENDING_NAMES, FIRST_LOSS, FIRST_PLACER, PER_GAME_NAMES } from './names';
import { mechSubjects, namedWithKind, partSubjects, pilotSubjects, weaponSubjects } from './subjects';

const CLASS_MEMBERS = CLASSES.map((id) => ({ id, name: capitalise(id), title: `Survival of ${id} mechs` }));
const AIMED_AT_CORE = { id: 'aimedCoreShare', name: 'Aimed Shots at the Core', key: keyOf('games', 'aimedAtCore') };

function groups(pack: Pack, batch?: Batch): FigureGroup[] {
  // A roster's mechs are not the pack's, so no aim is meant for them.
  const apart = Array.isArray(batch?.rosters);
  const mechs = (field: 'kits' | 'trios'): Member[] =>
    mechSubjects(batch, pack, field).map((each) => ({ ...each, apart }));
  // A kit's pilot and parts never leave it, so their rows would only repeat its own.
  const loose = (members: Member[]): Member[] => (apart || batch?.rosters === 'kits' ? [] : members);
  const first = contenderWins({ id: '0', name: batch ? contenderNames(batch)[0] : NAMED_FIRST });
  const maps = subjectsOf(pack.maps).filter(({ id }) => batch?.maps.includes(id) ?? true);
  const { rounds } = pack.numbers.game;
  return [
    damageBy(
      {
        id: 'weaponDamage',
        title: 'Damage in a game, by weapon',
        each: 'Damage of each weapon',
        note: 'For a mech that carries it.',
      },
      'weapons',
      weaponSubjects(pack),
    ),
    survivalOf(
      {
        id: 'survival',
        title: 'Survival by class',
        each: 'Survival of each class',
      },
      'classes',
      CLASS_MEMBERS,
    ),
    survivalOf({ id: 'mechSurvival', title: 'Survival by mech', each: 'Survival of each kit' }, 'kits', mechs('kits')),
    winRates(
      {
        id: 'kits',
        title: 'Wins by mech',
        each: 'Wins for each kit',
        note: 'A mech counts only in games where one side alone fields it, so its win rate needs thousands of games.',
      },
      mechs('kits'),
    ),
    sideWins([...(!batch || isDuel(batch) ? [first] : []), FIRST_PLACER, FIRST_LOSS]),
    damageBy(
      { id: 'mechDamage', title: 'Damage in a game, by mech', each: 'Damage of each kit' },
      'kits',
      mechs('kits'),
    ),
    perGame(PER_GAME_NAMES),
    endings(ENDING_NAMES),
    ...courseFigures({
      causes: CAUSE_NAMES,
      rounds,
      mostRounds: rounds + 1,
      cells: 'hexes',
      maps,
      more: { inZone: 'Activations that end in a zone' },
    }),
    actionShares(recordOf(ACTIONS, (action) => ACTION_NAMES[action])),
    figureGroup({ id: 'volleys', title: 'Volleys', kind: 'share', name: (name) => `Volleys that are ${name}` }, [
      AIMED_AT_CORE,
    ]),
    winRates(
      { id: 'firstPlacers', title: 'Placing first, by map', each: 'Wins for placing first on each map', minor: true },
      maps,
      { name: (name) => `Wins for placing first on ${name}` },
    ),
    // A trio only repeats what the kit that it leaves out says.
    winRates({ id: 'trios', title: 'Wins by team', each: 'Wins for each trio of kits', minor: true }, mechs('trios')),
    winRates({ id: 'pilots', title: 'Wins by pilot', each: 'Wins for each pilot' }, loose(pilotSubjects(pack))),
    survivalOf(
      { id: 'chassisSurvival', title: 'Survival by chassis', each: 'Survival of each chassis', minor: true },
      'chassis',
      loose(subjectsOf(pack.chassis)),
    ),
    survivalOf(
      { id: 'pilotSurvival', title: 'Survival by pilot', each: 'Survival of each pilot', minor: true },
      'pilots',
      loose(pilotSubjects(pack)),
    ),
    winRates(
      { id: 'parts', title: 'Wins by part', each: 'Wins for each part' },
      loose(partSubjects(pack).map(namedWithKind)),
    ),
  ];
}

export const figures: Figures<Batch> = { groups, standardAims: STANDARD_AIMS, aimsAreFor, aimIds: AIM_IDS };
