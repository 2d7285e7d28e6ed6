import type { Square } from '../../core/square';
import { dealRoll, rollDice, type Source } from '../attack/damage';
import { groundIn, isBurning } from '../board/ground';
import { battleOf } from '../model/state';
import { isStanding, type Unit } from '../model/unit';
import { boardIn, emit, type Play } from '../scene';

/** T20. Thicket burns until it is put out. Other squares burn for the rest of this round and some whole ones. */
export function lightFire(play: Play, squares: Square[]): void {
  const until = battleOf(play.state).round + play.pack.numbers.fire.rounds;
  const { terrain } = boardIn(play);
  emit(play, { type: 'fireLit', squares, until, lasting: squares.filter((square) => terrain[square] === 'thicket') });
}

/** T20. At the end of its Pilot's turn. */
export function burn(play: Play, unit: Unit): void {
  if (!isStanding(unit) || !isBurning(play, unit.square)) return;
  const source: Source = { cause: 'fire', by: null, item: null };
  dealRoll(play, unit, rollDice(play, source, play.pack.numbers.fire.damage), source);
}

/** T20. As a round ends. */
export function clearSmokeAndFire(play: Play): void {
  const { round } = battleOf(play.state);
  const spent = (things: { square: Square; until: number | null }[]): Square[] =>
    things.filter(({ until }) => until !== null && until <= round).map(({ square }) => square);
  const [smoke, fire] = [spent(groundIn(play).smoke), spent(groundIn(play).fires)];
  if (smoke.length + fire.length > 0) emit(play, { type: 'cleared', smoke, fire });
}
