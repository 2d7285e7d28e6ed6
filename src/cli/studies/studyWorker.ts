import { Tinypool } from 'tinypool';
import { gameFor } from '../../saves/systems';
import { portionPlayer } from '../../sim/studies/portionPlayer';
import { DUEL_GAMES } from '../games';

export default portionPlayer(gameFor(DUEL_GAMES, Tinypool.workerData as { system: string }).trials);
