import type { BattleMech, BattleSetup, BattleSide } from '../../src/engine/ironsprue/battle/setup';
import type { Pack } from '../../src/engine/ironsprue/pack/pack';
import { frozen } from './frozen';
import { Game } from './game';
import { PACK } from './pack';
import { Piece } from './piece';
import { enlist, history, type Letter, LETTERS, type MechSetup, type Setup, survey } from './skirmish';

export interface BattleLayout
  extends
    Partial<Record<Letter, MechSetup & { has?: Omit<BattleMech, 'build'> }>>,
    Partial<Pick<BattleSetup, 'goal' | 'rounds'>>,
    Pick<Setup, 'order' | 'round' | 'options' | 'tune'> {
  first?: Partial<BattleSide>;
  second?: Partial<BattleSide>;
  /** Stops before anything is placed. */
  deploying?: boolean;
}

/** As `skirmish`, but a battle of only the mechs in the layout, whose first hex is column 6 of row 8. Red has the top. */
export function battle(layout: string, given: BattleLayout = {}): Record<Letter, Piece> & { game: Game } {
  const { map, hexes } = survey(layout, [6, 8]);
  const pack: Pack = { ...structuredClone(PACK), options: { ...PACK.options, ...given.options }, maps: [map] };
  given.tune?.(pack);
  const fielded = LETTERS.filter((letter) => hexes.has(letter));
  const mechsOf = (letters: string) =>
    fielded
      .filter((letter) => letters.includes(letter))
      .map((letter) => ({ build: enlist(pack, letter, given[letter]), ...given[letter]?.has }));
  const setup: BattleSetup = {
    sides: [
      { name: 'Red', mechs: mechsOf('RST'), ...given.first },
      { name: 'Blue', mechs: mechsOf('BCD'), ...given.second },
    ],
    end: 'top',
    rounds: given.rounds ?? 7,
    goal: given.goal ?? { kind: 'score' },
  };
  const game = new Game(frozen(pack));
  game.give({ type: 'beginBattle', setup, map: map.id });
  const piece = (letter: Letter) => new Piece(game, fielded.indexOf(letter));
  if (!given.deploying) {
    const order = [...new Set([...(given.order ?? ''), ...fielded])] as Letter[];
    const placements = order.map((letter) => ({ mech: piece(letter).id, hex: hexes.get(letter)! }));
    game.stage({ type: 'place', ...placements[0]! }, [
      ...placements.map((placement) => ({ type: 'mechPlaced' as const, ...placement })),
      ...fielded.flatMap((letter) => [...history(piece(letter).now, given[letter])]),
      { type: 'roundBegan', round: given.round ?? 1, bonus: false },
    ]);
  }
  return { game, R: piece('R'), S: piece('S'), T: piece('T'), B: piece('B'), C: piece('C'), D: piece('D') };
}
